package dev.badak.stdlib.intl.time;

import static dev.badak.stdlib.intl.time.Component.DAY;
import static dev.badak.stdlib.intl.time.Component.DAY_PERIOD;
import static dev.badak.stdlib.intl.time.Component.ERA;
import static dev.badak.stdlib.intl.time.Component.FRACTION;
import static dev.badak.stdlib.intl.time.Component.HOUR;
import static dev.badak.stdlib.intl.time.Component.MINUTE;
import static dev.badak.stdlib.intl.time.Component.MONTH;
import static dev.badak.stdlib.intl.time.Component.SECOND;
import static dev.badak.stdlib.intl.time.Component.WEEKDAY;
import static dev.badak.stdlib.intl.time.Component.YEAR;
import static dev.badak.stdlib.intl.time.Component.ZONE;

import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsObject;
import dev.badak.stdlib.temporal.object.JsInstant;
import dev.badak.stdlib.temporal.object.JsPlainDate;
import dev.badak.stdlib.temporal.object.JsPlainDateTime;
import dev.badak.stdlib.temporal.object.JsPlainMonthDay;
import dev.badak.stdlib.temporal.object.JsPlainTime;
import dev.badak.stdlib.temporal.object.JsPlainYearMonth;
import dev.badak.stdlib.temporal.object.JsZonedDateTime;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What is being written, which decides the components that can be shown and those by default. */
@SuppressWarnings("ImmutableEnumChecker") // The sets never change.
public enum Subject {
  /** A time value given to a {@code DateTimeFormat}. */
  TIME_VALUE(true, EnumSet.range(WEEKDAY, FRACTION), EnumSet.range(YEAR, DAY)),
  /** {@code toLocaleDateString} */
  DATE(true, EnumSet.range(WEEKDAY, DAY), EnumSet.range(YEAR, DAY)),
  /** {@code toLocaleTimeString} */
  TIME(true, EnumSet.range(DAY_PERIOD, FRACTION), EnumSet.range(HOUR, SECOND)),
  /** An instant, and the {@code toLocaleString} of a date. */
  INSTANT(
      true, EnumSet.range(WEEKDAY, FRACTION), EnumSet.of(YEAR, MONTH, DAY, HOUR, MINUTE, SECOND)),
  ZONED_DATE_TIME(
      true,
      EnumSet.range(WEEKDAY, FRACTION),
      EnumSet.of(YEAR, MONTH, DAY, HOUR, MINUTE, SECOND, ZONE)),
  PLAIN_DATE_TIME(
      false, EnumSet.range(WEEKDAY, FRACTION), EnumSet.of(YEAR, MONTH, DAY, HOUR, MINUTE, SECOND)),
  PLAIN_DATE(false, EnumSet.range(WEEKDAY, DAY), EnumSet.range(YEAR, DAY)),
  PLAIN_YEAR_MONTH(false, EnumSet.range(ERA, MONTH), EnumSet.of(YEAR, MONTH)),
  PLAIN_MONTH_DAY(false, EnumSet.of(MONTH, DAY), EnumSet.of(MONTH, DAY)),
  PLAIN_TIME(false, EnumSet.range(DAY_PERIOD, FRACTION), EnumSet.range(HOUR, SECOND));

  /** An exact time has every component; a plain one has only its {@link #own}. */
  final boolean exact;

  private final Set<Component> own;
  private final Set<Component> defaults;

  Subject(boolean exact, Set<Component> own, Set<Component> defaults) {
    this.exact = exact;
    this.own = own;
    this.defaults = defaults;
  }

  /** Null for anything but a Temporal date or time. */
  static @Nullable Subject of(Object value) {
    if (!(value instanceof JsObject object) || "Date".equals(object.builtinTag())) {
      return null;
    }
    return switch (object) {
      case JsInstant _ -> INSTANT;
      case JsZonedDateTime _ -> ZONED_DATE_TIME;
      case JsPlainDateTime _ -> PLAIN_DATE_TIME;
      case JsPlainDate _ -> PLAIN_DATE;
      case JsPlainYearMonth _ -> PLAIN_YEAR_MONTH;
      case JsPlainMonthDay _ -> PLAIN_MONTH_DAY;
      case JsPlainTime _ -> PLAIN_TIME;
      default -> null;
    };
  }

  boolean concernsDate() {
    return own.contains(MONTH);
  }

  boolean concernsTime() {
    return own.contains(HOUR);
  }

  boolean has(Component component) {
    return exact || own.contains(component);
  }

  /** ECMA-402 #sec-getdatetimeformat. An era or a zone alone does not displace the defaults. */
  Map<Component, String> select(Map<Component, String> asked) {
    Map<Component, String> shown = new EnumMap<>(Component.class);
    shown.putAll(asked);
    shown.keySet().removeIf(component -> !has(component));
    List<Component> decisive =
        asked.keySet().stream().filter(component -> component != ERA && component != ZONE).toList();
    if (Collections.disjoint(decisive, own)) {
      if (!exact && !decisive.isEmpty()) {
        throw nothingToShow();
      }
      defaults.forEach(component -> shown.putIfAbsent(component, component.usual()));
    }
    return shown;
  }

  static JsException nothingToShow() {
    return Errors.typeError("The options ask only for fields that this Temporal object lacks");
  }
}
