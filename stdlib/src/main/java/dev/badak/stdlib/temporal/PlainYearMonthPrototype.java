package dev.badak.stdlib.temporal;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;
import dev.badak.stdlib.temporal.argument.DurationArguments;
import dev.badak.stdlib.temporal.argument.FieldBag;
import dev.badak.stdlib.temporal.argument.OptionBag;
import dev.badak.stdlib.temporal.argument.PlainArguments;
import dev.badak.stdlib.temporal.argument.RoundingOptions;
import dev.badak.stdlib.temporal.arithmetic.Measure;
import dev.badak.stdlib.temporal.calendar.Calendar;
import dev.badak.stdlib.temporal.calendar.DateFields;
import dev.badak.stdlib.temporal.object.JsDuration;
import dev.badak.stdlib.temporal.object.JsPlainDate;
import dev.badak.stdlib.temporal.object.JsPlainYearMonth;
import dev.badak.stdlib.temporal.text.IsoWriter;
import dev.badak.stdlib.temporal.text.Showing;
import dev.badak.stdlib.temporal.time.DurationFields;
import dev.badak.stdlib.temporal.time.Limits;
import dev.badak.stdlib.temporal.time.Overflow;
import dev.badak.stdlib.temporal.time.Span;
import dev.badak.stdlib.temporal.time.Unit;
import java.time.LocalDate;

/** ECMA-262 #sec-properties-of-the-temporal-plainyearmonth-prototype-object */
final class PlainYearMonthPrototype {
  private PlainYearMonthPrototype() {}

  @Builtin(name = "with", length = 1)
  static Object with(Realm realm, Object self, Object changes, Object options) {
    JsPlainYearMonth month = cast(self, "with");
    DateFields fields =
        FieldBag.ofChanges(changes, month.calendar(), FieldBag.YEAR | FieldBag.MONTH)
            .date
            .defaults(month.calendarDate());
    return JsPlainYearMonth.of(
        realm, fields.toYearMonth(OptionBag.of(options).overflow()), month.calendar());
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

  @Builtin(name = "equals", length = 1)
  static boolean isEqual(Realm realm, Object self, Object other) {
    return cast(self, "equals").hasSameDate(PlainArguments.toYearMonth(realm, other, UNDEFINED));
  }

  @Builtin(name = "toString")
  static String toText(Realm realm, Object self, Object options) {
    return text(cast(self, "toString"), OptionBag.of(options).calendarName());
  }

  @Builtin(name = "toJSON")
  static String toJson(Realm realm, Object self) {
    return text(cast(self, "toJSON"), Showing.AUTO);
  }

  @Builtin(name = "toPlainDate", length = 1)
  static Object toPlainDate(Realm realm, Object self, Object item) {
    JsPlainYearMonth month = cast(self, "toPlainDate");
    DateFields fields = FieldBag.ofRest(item, month.calendar(), FieldBag.DAY);
    fields.year = month.calendarDate().year();
    fields.monthCode = month.calendarDate().monthCode();
    return JsPlainDate.of(realm, fields.toDate(Overflow.CONSTRAIN), month.calendar());
  }

  private static Object moved(Realm realm, JsPlainYearMonth start, Span span, Object options) {
    Overflow overflow = OptionBag.of(options).overflow();
    if (span.date().weeks() != 0 || !span.daysAndTime().isZero()) {
      throw Errors.rangeError("A year and month can move only by years and months");
    }
    Calendar calendar = start.calendar();
    return PlainArguments.yearMonthOf(
        realm, calendar.add(firstDay(start), span.date(), overflow), calendar);
  }

  private static Object distance(
      Realm realm, JsPlainYearMonth start, Object other, Object options, boolean since) {
    JsPlainYearMonth end = PlainArguments.toYearMonth(realm, other, UNDEFINED);
    PlainArguments.requireSameCalendar(start, end);
    Measure measure = RoundingOptions.readMeasure(options, since, Unit.YEAR, Unit.YEAR, Unit.MONTH);
    return JsDuration.of(
        realm,
        start.hasSameDate(end)
            ? DurationFields.ZERO
            : measure.ofDates(firstDay(start), firstDay(end), start.calendar(), Unit.MONTH));
  }

  private static LocalDate firstDay(JsPlainYearMonth month) {
    return Limits.check(month.calendarDate().firstOfMonth());
  }

  private static String text(JsPlainYearMonth month, Showing showing) {
    IsoWriter out = new IsoWriter();
    return (IsoWriter.needsWholeDate(month.calendar(), showing)
            ? out.date(month.isoDate())
            : out.yearMonth(month.isoDate()))
        .calendar(month.calendar(), showing)
        .toString();
  }

  private static JsPlainYearMonth cast(Object self, String method) {
    if (self instanceof JsPlainYearMonth receiver) {
      return receiver;
    }
    throw Family.incompatible(self, "Temporal.PlainYearMonth.prototype." + method);
  }
}
