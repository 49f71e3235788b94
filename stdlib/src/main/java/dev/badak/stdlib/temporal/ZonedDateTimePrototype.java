package dev.badak.stdlib.temporal;

import static dev.badak.runtime.value.Oddball.NULL;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;
import dev.badak.stdlib.temporal.argument.DurationArguments;
import dev.badak.stdlib.temporal.argument.ExactArguments;
import dev.badak.stdlib.temporal.argument.Identifiers;
import dev.badak.stdlib.temporal.argument.OptionBag;
import dev.badak.stdlib.temporal.argument.PlainArguments;
import dev.badak.stdlib.temporal.argument.RoundingOptions;
import dev.badak.stdlib.temporal.arithmetic.Measure;
import dev.badak.stdlib.temporal.object.JsDuration;
import dev.badak.stdlib.temporal.object.JsInstant;
import dev.badak.stdlib.temporal.object.JsPlainDate;
import dev.badak.stdlib.temporal.object.JsPlainDateTime;
import dev.badak.stdlib.temporal.object.JsPlainTime;
import dev.badak.stdlib.temporal.object.JsZonedDateTime;
import dev.badak.stdlib.temporal.text.IsoWriter;
import dev.badak.stdlib.temporal.text.Precision;
import dev.badak.stdlib.temporal.text.Showing;
import dev.badak.stdlib.temporal.time.Disambiguation;
import dev.badak.stdlib.temporal.time.DurationFields;
import dev.badak.stdlib.temporal.time.Exact;
import dev.badak.stdlib.temporal.time.Limits;
import dev.badak.stdlib.temporal.time.Offset;
import dev.badak.stdlib.temporal.time.OffsetPolicy;
import dev.badak.stdlib.temporal.time.Rounding;
import dev.badak.stdlib.temporal.time.RoundingMode;
import dev.badak.stdlib.temporal.time.Span;
import dev.badak.stdlib.temporal.time.Unit;
import dev.badak.stdlib.temporal.time.WallClock;
import java.time.Instant;

/** ECMA-262 #sec-properties-of-the-temporal-zoneddatetime-prototype-object */
final class ZonedDateTimePrototype {
  private ZonedDateTimePrototype() {}

  @Builtin(name = "timeZoneId", kind = Builtin.Kind.GETTER)
  static String timeZoneId(Realm realm, Object self) {
    return cast(self, "timeZoneId").zone().id();
  }

  @Builtin(name = "hoursInDay", kind = Builtin.Kind.GETTER)
  static double hoursInDay(Realm realm, Object self) {
    JsZonedDateTime zoned = cast(self, "hoursInDay");
    return Exact.total(Exact.between(dayStart(zoned, 0), dayStart(zoned, 1)), Unit.HOUR);
  }

  @Builtin(name = "offsetNanoseconds", kind = Builtin.Kind.GETTER)
  static long offsetNanoseconds(Realm realm, Object self) {
    return Offset.ofSeconds(cast(self, "offsetNanoseconds").offsetSeconds()).nanos();
  }

  @Builtin(name = "offset", kind = Builtin.Kind.GETTER)
  static String offset(Realm realm, Object self) {
    return new IsoWriter().exactOffset(cast(self, "offset").offsetSeconds()).toString();
  }

  @Builtin(name = "with", length = 1)
  static Object with(Realm realm, Object self, Object changes, Object options) {
    JsZonedDateTime zoned = cast(self, "with");
    return zoned.at(realm, ExactArguments.change(zoned, changes, options));
  }

  @Builtin(name = "withPlainTime")
  static Object withPlainTime(Realm realm, Object self, Object time) {
    JsZonedDateTime zoned = cast(self, "withPlainTime");
    return zoned.at(realm, ExactArguments.onDate(zoned.isoDate(), time, zoned.zone()));
  }

  @Builtin(name = "withTimeZone", length = 1)
  static Object withTimeZone(Realm realm, Object self, Object zone) {
    JsZonedDateTime zoned = cast(self, "withTimeZone");
    return JsZonedDateTime.of(realm, zoned.instant(), Identifiers.toZone(zone), zoned.calendar());
  }

  @Builtin(name = "withCalendar", length = 1)
  static Object withCalendar(Realm realm, Object self, Object calendar) {
    JsZonedDateTime zoned = cast(self, "withCalendar");
    return JsZonedDateTime.of(
        realm, zoned.instant(), zoned.zone(), Identifiers.toCalendar(calendar));
  }

  @Builtin(name = "add", length = 1)
  static Object add(Realm realm, Object self, Object duration, Object options) {
    return moved(realm, cast(self, "add"), DurationArguments.toSpan(duration, false), options);
  }

  @Builtin(name = "subtract", length = 1)
  static Object subtract(Realm realm, Object self, Object duration, Object options) {
    return moved(realm, cast(self, "subtract"), DurationArguments.toSpan(duration, true), options);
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
    JsZonedDateTime zoned = cast(self, "round");
    Rounding rounding = RoundingOptions.ofRound(roundTo).forClock(Unit.DAY);
    if (rounding.changesNothing()) {
      return zoned.at(realm, zoned.instant());
    } else if (rounding.unit() == Unit.DAY) {
      return zoned.at(realm, roundToDay(zoned, rounding.mode()));
    }
    return zoned.at(
        realm,
        WallClock.resolve(
            rounding.apply(zoned.dateTime()),
            zoned.zone(),
            Disambiguation.COMPATIBLE,
            Offset.ofSeconds(zoned.offsetSeconds()),
            OffsetPolicy.PREFER));
  }

  @Builtin(name = "equals", length = 1)
  static boolean isEqual(Realm realm, Object self, Object other) {
    JsZonedDateTime one = cast(self, "equals");
    JsZonedDateTime two = ExactArguments.toZoned(realm, other);
    return one.instant().equals(two.instant())
        && one.calendar().isSameAs(two.calendar())
        && one.zone().isSameAs(two.zone());
  }

  @Builtin(name = "toString")
  static String toText(Realm realm, Object self, Object options) {
    return text(cast(self, "toString"), OptionBag.of(options));
  }

  @Builtin(name = "toJSON")
  static String toJson(Realm realm, Object self) {
    return text(cast(self, "toJSON"), OptionBag.of(UNDEFINED));
  }

  @Builtin(name = "startOfDay")
  static Object startOfDay(Realm realm, Object self) {
    JsZonedDateTime zoned = cast(self, "startOfDay");
    return zoned.at(realm, dayStart(zoned, 0));
  }

  @Builtin(name = "getTimeZoneTransition", length = 1)
  static Object getTimeZoneTransition(Realm realm, Object self, Object value) {
    JsZonedDateTime zoned = cast(self, "getTimeZoneTransition");
    String direction = OptionBag.withShorthand(value, "direction").text("direction");
    Instant change;
    if ("next".equals(direction)) {
      change = zoned.zone().changeAfter(zoned.instant());
    } else if ("previous".equals(direction)) {
      change = zoned.zone().changeBefore(zoned.instant());
    } else {
      throw OptionBag.invalid("direction", direction);
    }
    return change == null || !Limits.allows(change) ? NULL : zoned.at(realm, change);
  }

  @Builtin(name = "toInstant")
  static Object toInstant(Realm realm, Object self) {
    return JsInstant.of(realm, cast(self, "toInstant").instant());
  }

  @Builtin(name = "toPlainDate")
  static Object toPlainDate(Realm realm, Object self) {
    JsZonedDateTime zoned = cast(self, "toPlainDate");
    return JsPlainDate.of(realm, zoned.isoDate(), zoned.calendar());
  }

  @Builtin(name = "toPlainTime")
  static Object toPlainTime(Realm realm, Object self) {
    return JsPlainTime.of(realm, cast(self, "toPlainTime").time());
  }

  @Builtin(name = "toPlainDateTime")
  static Object toPlainDateTime(Realm realm, Object self) {
    JsZonedDateTime zoned = cast(self, "toPlainDateTime");
    return JsPlainDateTime.of(realm, zoned.dateTime(), zoned.calendar());
  }

  private static Object moved(Realm realm, JsZonedDateTime start, Span span, Object options) {
    return start.at(
        realm, ExactArguments.anchorOf(start).plus(span, OptionBag.of(options).overflow()));
  }

  private static Object distance(
      Realm realm, JsZonedDateTime start, Object other, Object options, boolean since) {
    JsZonedDateTime end = ExactArguments.toZoned(realm, other);
    PlainArguments.requireSameCalendar(start, end);
    Measure measure =
        RoundingOptions.readMeasure(options, since, Unit.YEAR, Unit.HOUR, Unit.NANOSECOND);
    if (measure.largest().isDate() && !start.zone().isSameAs(end.zone())) {
      throw Errors.rangeError("Days can be counted only within one time zone");
    }
    return JsDuration.of(
        realm,
        start.instant().equals(end.instant())
            ? DurationFields.ZERO
            : measure.of(ExactArguments.anchorOf(start), end.instant()));
  }

  private static Instant dayStart(JsZonedDateTime zoned, int daysLater) {
    return WallClock.startOfDay(zoned.isoDate().plusDays(daysLater), zoned.zone());
  }

  /** Clocks that go back over midnight show the end of a day again after the next has begun. */
  private static Instant roundToDay(JsZonedDateTime zoned, RoundingMode mode) {
    Instant start = dayStart(zoned, 0);
    long length = Exact.between(start, dayStart(zoned, 1)).toNanos();
    long passed = Math.min(Exact.between(start, zoned.instant()).toNanos(), length - 1);
    return start.plusNanos(mode.round(passed, length));
  }

  private static String text(JsZonedDateTime zoned, OptionBag options) {
    Showing calendar = options.calendarName();
    int digits = options.fractionalSecondDigits();
    Showing offset = options.showing("offset", Showing.NEVER);
    RoundingOptions rounding = RoundingOptions.ofText(options);
    Showing zone = options.showing("timeZoneName", Showing.CRITICAL);
    Precision precision = rounding.toPrecision(digits, Unit.MINUTE);
    Instant rounded = precision.rounding().apply(zoned.instant());
    int seconds = zoned.zone().offsetAt(rounded);
    return new IsoWriter()
        .dateTime(WallClock.at(rounded, seconds), precision)
        .offset(seconds, offset)
        .zone(zoned.zone(), zone)
        .calendar(zoned.calendar(), calendar)
        .toString();
  }

  private static JsZonedDateTime cast(Object self, String method) {
    if (self instanceof JsZonedDateTime receiver) {
      return receiver;
    }
    throw Family.incompatible(self, "Temporal.ZonedDateTime.prototype." + method);
  }
}
