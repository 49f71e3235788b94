package dev.badak.stdlib.temporal;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;
import dev.badak.stdlib.temporal.argument.DurationArguments;
import dev.badak.stdlib.temporal.argument.FieldBag;
import dev.badak.stdlib.temporal.argument.Identifiers;
import dev.badak.stdlib.temporal.argument.OptionBag;
import dev.badak.stdlib.temporal.argument.PlainArguments;
import dev.badak.stdlib.temporal.argument.RoundingOptions;
import dev.badak.stdlib.temporal.arithmetic.Anchor;
import dev.badak.stdlib.temporal.arithmetic.Measure;
import dev.badak.stdlib.temporal.object.JsDuration;
import dev.badak.stdlib.temporal.object.JsPlainDate;
import dev.badak.stdlib.temporal.object.JsPlainDateTime;
import dev.badak.stdlib.temporal.object.JsPlainTime;
import dev.badak.stdlib.temporal.object.JsZonedDateTime;
import dev.badak.stdlib.temporal.text.IsoWriter;
import dev.badak.stdlib.temporal.text.Precision;
import dev.badak.stdlib.temporal.text.Showing;
import dev.badak.stdlib.temporal.time.Limits;
import dev.badak.stdlib.temporal.time.Rounding;
import dev.badak.stdlib.temporal.time.Span;
import dev.badak.stdlib.temporal.time.Unit;
import dev.badak.stdlib.temporal.time.WallClock;
import dev.badak.stdlib.zone.Zone;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;

/** ECMA-262 #sec-properties-of-the-temporal-plaindatetime-prototype-object */
final class PlainDateTimePrototype {
  private PlainDateTimePrototype() {}

  @Builtin(name = "with", length = 1)
  static Object with(Realm realm, Object self, Object changes, Object options) {
    JsPlainDateTime plain = cast(self, "with");
    FieldBag fields = FieldBag.ofChanges(changes, plain.calendar(), FieldBag.DATE | FieldBag.TIME);
    fields.date.defaults(plain.calendarDate());
    return JsPlainDateTime.of(
        realm, fields.dateTime(plain.time(), OptionBag.of(options).overflow()), plain.calendar());
  }

  @Builtin(name = "withPlainTime")
  static Object withPlainTime(Realm realm, Object self, Object time) {
    JsPlainDateTime plain = cast(self, "withPlainTime");
    return JsPlainDateTime.of(
        realm, plain.isoDate().atTime(PlainArguments.toTimeOrMidnight(time)), plain.calendar());
  }

  @Builtin(name = "withCalendar", length = 1)
  static Object withCalendar(Realm realm, Object self, Object calendar) {
    return JsPlainDateTime.of(
        realm, cast(self, "withCalendar").dateTime(), Identifiers.toCalendar(calendar));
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
    JsPlainDateTime plain = cast(self, "round");
    Rounding rounding = RoundingOptions.ofRound(roundTo).forClock(Unit.DAY);
    return JsPlainDateTime.of(realm, rounding.apply(plain.dateTime()), plain.calendar());
  }

  @Builtin(name = "equals", length = 1)
  static boolean isEqual(Realm realm, Object self, Object other) {
    JsPlainDateTime one = cast(self, "equals");
    JsPlainDateTime two = PlainArguments.toDateTime(realm, other, UNDEFINED);
    return one.hasSameDate(two) && one.time().equals(two.time());
  }

  @Builtin(name = "toString")
  static String toText(Realm realm, Object self, Object value) {
    JsPlainDateTime plain = cast(self, "toString");
    OptionBag options = OptionBag.of(value);
    return text(plain, options.calendarName(), RoundingOptions.readPrecision(options, Unit.MINUTE));
  }

  @Builtin(name = "toJSON")
  static String toJson(Realm realm, Object self) {
    return text(cast(self, "toJSON"), Showing.AUTO, Precision.FULL);
  }

  @Builtin(name = "toZonedDateTime", length = 1)
  static Object toZonedDateTime(Realm realm, Object self, Object zoneLike, Object options) {
    JsPlainDateTime plain = cast(self, "toZonedDateTime");
    Zone zone = Identifiers.toZone(zoneLike);
    Instant instant =
        WallClock.resolve(plain.dateTime(), zone, OptionBag.of(options).disambiguation());
    return JsZonedDateTime.of(realm, instant, zone, plain.calendar());
  }

  @Builtin(name = "toPlainDate")
  static Object toPlainDate(Realm realm, Object self) {
    JsPlainDateTime plain = cast(self, "toPlainDate");
    return JsPlainDate.of(realm, plain.isoDate(), plain.calendar());
  }

  @Builtin(name = "toPlainTime")
  static Object toPlainTime(Realm realm, Object self) {
    return JsPlainTime.of(realm, cast(self, "toPlainTime").time());
  }

  private static Object moved(Realm realm, JsPlainDateTime start, Span span, Object options) {
    Anchor anchor = Anchor.plain(start.dateTime(), start.calendar());
    return JsPlainDateTime.of(
        realm, anchor.plainPlus(span, OptionBag.of(options).overflow()), start.calendar());
  }

  private static Object distance(
      Realm realm, JsPlainDateTime start, Object other, Object options, boolean since) {
    JsPlainDateTime end = PlainArguments.toDateTime(realm, other, UNDEFINED);
    PlainArguments.requireSameCalendar(start, end);
    Measure measure =
        RoundingOptions.readMeasure(options, since, Unit.YEAR, Unit.DAY, Unit.NANOSECOND);
    Anchor anchor = Anchor.plain(start.dateTime(), start.calendar());
    return JsDuration.of(realm, measure.of(anchor, end.dateTime().toInstant(ZoneOffset.UTC)));
  }

  private static String text(JsPlainDateTime plain, Showing showing, Precision precision) {
    LocalDateTime rounded = Limits.check(precision.rounding().apply(plain.dateTime()));
    return new IsoWriter()
        .dateTime(rounded, precision)
        .calendar(plain.calendar(), showing)
        .toString();
  }

  private static JsPlainDateTime cast(Object self, String method) {
    if (self instanceof JsPlainDateTime receiver) {
      return receiver;
    }
    throw Family.incompatible(self, "Temporal.PlainDateTime.prototype." + method);
  }
}
