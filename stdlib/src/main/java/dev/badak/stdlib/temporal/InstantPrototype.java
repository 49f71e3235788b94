package dev.badak.stdlib.temporal;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;
import dev.badak.stdlib.temporal.argument.DurationArguments;
import dev.badak.stdlib.temporal.argument.ExactArguments;
import dev.badak.stdlib.temporal.argument.Identifiers;
import dev.badak.stdlib.temporal.argument.OptionBag;
import dev.badak.stdlib.temporal.argument.RoundingOptions;
import dev.badak.stdlib.temporal.arithmetic.Measure;
import dev.badak.stdlib.temporal.calendar.Calendar;
import dev.badak.stdlib.temporal.object.JsDuration;
import dev.badak.stdlib.temporal.object.JsInstant;
import dev.badak.stdlib.temporal.object.JsZonedDateTime;
import dev.badak.stdlib.temporal.text.IsoWriter;
import dev.badak.stdlib.temporal.text.Precision;
import dev.badak.stdlib.temporal.text.Showing;
import dev.badak.stdlib.temporal.time.Exact;
import dev.badak.stdlib.temporal.time.Limits;
import dev.badak.stdlib.temporal.time.Span;
import dev.badak.stdlib.temporal.time.Unit;
import dev.badak.stdlib.temporal.time.WallClock;
import java.time.Instant;

/** ECMA-262 #sec-properties-of-the-temporal-instant-prototype-object */
final class InstantPrototype {
  private InstantPrototype() {}

  @Builtin(name = "add", length = 1)
  static Object add(Realm realm, Object self, Object duration) {
    return moved(realm, cast(self, "add"), DurationArguments.toSpan(duration, false));
  }

  @Builtin(name = "subtract", length = 1)
  static Object subtract(Realm realm, Object self, Object duration) {
    return moved(realm, cast(self, "subtract"), DurationArguments.toSpan(duration, true));
  }

  @Builtin(name = "until", length = 1)
  static Object until(Realm realm, Object self, Object other, Object options) {
    return distance(realm, cast(self, "until"), other, options, false);
  }

  @Builtin(name = "since", length = 1)
  static Object since(Realm realm, Object self, Object other, Object options) {
    return distance(realm, cast(self, "since"), other, options, true);
  }

  @Builtin(name = "round", length = 1)
  static Object round(Realm realm, Object self, Object roundTo) {
    Instant instant = cast(self, "round").instant();
    return JsInstant.of(realm, RoundingOptions.ofRound(roundTo).forInstant().apply(instant));
  }

  @Builtin(name = "equals", length = 1)
  static boolean isEqual(Realm realm, Object self, Object other) {
    return cast(self, "equals").instant().equals(ExactArguments.toInstant(other));
  }

  @Builtin(name = "toString")
  static String toText(Realm realm, Object self, Object value) {
    Instant instant = cast(self, "toString").instant();
    OptionBag options = OptionBag.of(value);
    int digits = options.fractionalSecondDigits();
    RoundingOptions rounding = RoundingOptions.ofText(options);
    Object zone = options.get("timeZone");
    Precision precision = rounding.toPrecision(digits, Unit.MINUTE);
    Instant rounded = precision.rounding().apply(instant);
    if (zone == UNDEFINED) {
      return inUtc(rounded, precision);
    }
    int offset = Identifiers.toZone(zone).offsetAt(rounded);
    return new IsoWriter()
        .dateTime(WallClock.at(rounded, offset), precision)
        .offset(offset, Showing.AUTO)
        .toString();
  }

  @Builtin(name = "toJSON")
  static String toJson(Realm realm, Object self) {
    return inUtc(cast(self, "toJSON").instant(), Precision.FULL);
  }

  @Builtin(name = "toZonedDateTimeISO", length = 1)
  static Object toZoned(Realm realm, Object self, Object zone) {
    return JsZonedDateTime.of(
        realm, cast(self, "toZonedDateTimeISO").instant(), Identifiers.toZone(zone), Calendar.ISO);
  }

  private static Object moved(Realm realm, JsInstant start, Span span) {
    if (span.date().sign() != 0) {
      throw Errors.rangeError("An instant has no calendar, so it cannot move by days or more");
    }
    return JsInstant.of(realm, Limits.add(start.instant(), span.time()));
  }

  private static Object distance(
      Realm realm, JsInstant start, Object other, Object options, boolean since) {
    Instant end = ExactArguments.toInstant(other);
    Measure measure =
        RoundingOptions.readMeasure(options, since, Unit.HOUR, Unit.SECOND, Unit.NANOSECOND);
    return JsDuration.of(realm, measure.of(Exact.between(start.instant(), end)));
  }

  private static String inUtc(Instant instant, Precision precision) {
    return new IsoWriter().dateTime(WallClock.at(instant, 0), precision).add('Z').toString();
  }

  private static JsInstant cast(Object self, String method) {
    if (self instanceof JsInstant receiver) {
      return receiver;
    }
    throw Family.incompatible(self, "Temporal.Instant.prototype." + method);
  }
}
