package dev.badak.stdlib.temporal;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;
import dev.badak.stdlib.temporal.argument.DurationArguments;
import dev.badak.stdlib.temporal.argument.ExactArguments;
import dev.badak.stdlib.temporal.argument.FieldBag;
import dev.badak.stdlib.temporal.argument.Identifiers;
import dev.badak.stdlib.temporal.argument.OptionBag;
import dev.badak.stdlib.temporal.argument.PlainArguments;
import dev.badak.stdlib.temporal.argument.RoundingOptions;
import dev.badak.stdlib.temporal.arithmetic.Measure;
import dev.badak.stdlib.temporal.calendar.Calendar;
import dev.badak.stdlib.temporal.calendar.DateFields;
import dev.badak.stdlib.temporal.object.JsDuration;
import dev.badak.stdlib.temporal.object.JsPlainDate;
import dev.badak.stdlib.temporal.object.JsPlainDateTime;
import dev.badak.stdlib.temporal.object.JsZonedDateTime;
import dev.badak.stdlib.temporal.text.IsoWriter;
import dev.badak.stdlib.temporal.text.Showing;
import dev.badak.stdlib.temporal.time.Overflow;
import dev.badak.stdlib.temporal.time.Span;
import dev.badak.stdlib.temporal.time.Unit;
import dev.badak.stdlib.zone.Zone;

/** ECMA-262 #sec-properties-of-the-temporal-plaindate-prototype-object */
final class PlainDatePrototype {
  private PlainDatePrototype() {}

  @Builtin(name = "toPlainYearMonth")
  static Object toPlainYearMonth(Realm realm, Object self) {
    JsPlainDate date = cast(self, "toPlainYearMonth");
    return PlainArguments.yearMonthOf(realm, date.isoDate(), date.calendar());
  }

  @Builtin(name = "toPlainMonthDay")
  static Object toPlainMonthDay(Realm realm, Object self) {
    JsPlainDate date = cast(self, "toPlainMonthDay");
    return PlainArguments.monthDayOf(realm, date.isoDate(), date.calendar());
  }

  @Builtin(name = "add", length = 1)
  static Object add(Realm realm, Object self, Object duration, Object options) {
    return moved(realm, cast(self, "add"), DurationArguments.toSpan(duration, false), options);
  }

  @Builtin(name = "subtract", length = 1)
  static Object subtract(Realm realm, Object self, Object duration, Object options) {
    return moved(realm, cast(self, "subtract"), DurationArguments.toSpan(duration, true), options);
  }

  @Builtin(name = "with", length = 1)
  static Object with(Realm realm, Object self, Object changes, Object options) {
    JsPlainDate date = cast(self, "with");
    DateFields fields =
        FieldBag.ofChanges(changes, date.calendar(), FieldBag.DATE)
            .date
            .defaults(date.calendarDate());
    return JsPlainDate.of(realm, fields.toDate(OptionBag.of(options).overflow()), date.calendar());
  }

  @Builtin(name = "withCalendar", length = 1)
  static Object withCalendar(Realm realm, Object self, Object calendar) {
    return JsPlainDate.of(
        realm, cast(self, "withCalendar").isoDate(), Identifiers.toCalendar(calendar));
  }

  @Builtin(name = "until", length = 1)
  static Object until(Realm realm, Object self, Object other, Object options) {
    return distance(realm, cast(self, "until"), other, options, false);
  }

  @Builtin(name = "since", length = 1)
  static Object since(Realm realm, Object self, Object other, Object options) {
    return distance(realm, cast(self, "since"), other, options, true);
  }

  @Builtin(name = "equals", length = 1)
  static boolean isEqual(Realm realm, Object self, Object other) {
    return cast(self, "equals").hasSameDate(PlainArguments.toDate(realm, other, UNDEFINED));
  }

  @Builtin(name = "toPlainDateTime")
  static Object toPlainDateTime(Realm realm, Object self, Object time) {
    JsPlainDate date = cast(self, "toPlainDateTime");
    return JsPlainDateTime.of(
        realm, date.isoDate().atTime(PlainArguments.toTimeOrMidnight(time)), date.calendar());
  }

  /** Takes a zone, or an object with a {@code timeZone} and perhaps a {@code plainTime}. */
  @Builtin(name = "toZonedDateTime", length = 1)
  static Object toZonedDateTime(Realm realm, Object self, Object item) {
    JsPlainDate date = cast(self, "toZonedDateTime");
    Object inner = item instanceof JsObject bag ? bag.get("timeZone") : UNDEFINED;
    Zone zone = Identifiers.toZone(inner == UNDEFINED ? item : inner);
    Object time = inner == UNDEFINED ? UNDEFINED : ((JsObject) item).get("plainTime");
    return JsZonedDateTime.of(
        realm, ExactArguments.onDate(date.isoDate(), time, zone), zone, date.calendar());
  }

  @Builtin(name = "toString")
  static String toText(Realm realm, Object self, Object options) {
    return text(cast(self, "toString"), OptionBag.of(options).calendarName());
  }

  @Builtin(name = "toJSON")
  static String toJson(Realm realm, Object self) {
    return text(cast(self, "toJSON"), Showing.AUTO);
  }

  private static Object moved(Realm realm, JsPlainDate start, Span span, Object options) {
    Overflow overflow = OptionBag.of(options).overflow();
    Calendar calendar = start.calendar();
    return JsPlainDate.of(
        realm, calendar.add(start.isoDate(), span.withWholeDays().date(), overflow), calendar);
  }

  private static Object distance(
      Realm realm, JsPlainDate start, Object other, Object options, boolean since) {
    JsPlainDate end = PlainArguments.toDate(realm, other, UNDEFINED);
    PlainArguments.requireSameCalendar(start, end);
    Measure measure = RoundingOptions.readMeasure(options, since, Unit.YEAR, Unit.DAY, Unit.DAY);
    return JsDuration.of(
        realm, measure.ofDates(start.isoDate(), end.isoDate(), start.calendar(), Unit.DAY));
  }

  private static String text(JsPlainDate date, Showing showing) {
    return new IsoWriter().date(date.isoDate()).calendar(date.calendar(), showing).toString();
  }

  private static JsPlainDate cast(Object self, String method) {
    if (self instanceof JsPlainDate receiver) {
      return receiver;
    }
    throw Family.incompatible(self, "Temporal.PlainDate.prototype." + method);
  }
}
