package dev.badak.stdlib.temporal.argument;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.temporal.calendar.Calendar;
import dev.badak.stdlib.temporal.calendar.DateFields;
import dev.badak.stdlib.temporal.object.CalendarObject;
import dev.badak.stdlib.temporal.object.ClockObject;
import dev.badak.stdlib.temporal.object.JsPlainDate;
import dev.badak.stdlib.temporal.object.JsPlainDateTime;
import dev.badak.stdlib.temporal.object.JsPlainMonthDay;
import dev.badak.stdlib.temporal.object.JsPlainYearMonth;
import dev.badak.stdlib.temporal.text.IsoParser;
import dev.badak.stdlib.temporal.text.Written;
import dev.badak.stdlib.temporal.time.Limits;
import dev.badak.stdlib.temporal.time.Overflow;
import java.time.LocalDate;
import java.time.LocalTime;

/**
 * The plain types, each from a Temporal object, a bag of fields or a string. The options are read
 * after the value and before it is resolved, even where they can change nothing.
 */
public final class PlainArguments {
  private PlainArguments() {}

  /** ECMA-262 #sec-temporal-totemporaldate */
  public static JsPlainDate toDate(Realm realm, Object value, Object options) {
    if (value instanceof CalendarObject dated && hasWholeDate(dated)) {
      overflow(options);
      return JsPlainDate.of(realm, dated.isoDate(), dated.calendar());
    } else if (value instanceof JsObject bag) {
      Calendar calendar = Identifiers.calendarOf(bag);
      DateFields fields = new FieldBag(bag, calendar, FieldBag.DATE).date;
      return JsPlainDate.of(realm, fields.toDate(overflow(options)), calendar);
    }
    Written written = parser(value, "date").plain();
    return JsPlainDate.of(realm, written.isoDate(), calendarThenOptions(written, options));
  }

  /** ECMA-262 #sec-temporal-totemporaldatetime */
  public static JsPlainDateTime toDateTime(Realm realm, Object value, Object options) {
    if (value instanceof CalendarObject dated && hasWholeDate(dated)) {
      overflow(options);
      LocalTime time = value instanceof ClockObject clock ? clock.time() : LocalTime.MIDNIGHT;
      return JsPlainDateTime.of(realm, dated.isoDate().atTime(time), dated.calendar());
    } else if (value instanceof JsObject bag) {
      Calendar calendar = Identifiers.calendarOf(bag);
      FieldBag fields = new FieldBag(bag, calendar, FieldBag.DATE | FieldBag.TIME);
      return JsPlainDateTime.of(
          realm, fields.dateTime(LocalTime.MIDNIGHT, overflow(options)), calendar);
    }
    Written written = parser(value, "date and time").plain();
    return JsPlainDateTime.of(realm, written.dateTime(), calendarThenOptions(written, options));
  }

  /** ECMA-262 #sec-temporal-totemporaltime */
  public static LocalTime toTime(Object value, Object options) {
    if (value instanceof JsObject bag && !(value instanceof ClockObject)) {
      return new FieldBag(bag, Calendar.ISO, FieldBag.TIME)
          .requireAny()
          .time(LocalTime.MIDNIGHT, overflow(options));
    }
    LocalTime time =
        value instanceof ClockObject clock ? clock.time() : parser(value, "time").time();
    overflow(options);
    return time;
  }

  public static LocalTime toTimeOrMidnight(Object value) {
    return value == UNDEFINED ? LocalTime.MIDNIGHT : toTime(value, UNDEFINED);
  }

  /** ECMA-262 #sec-temporal-totemporalyearmonth */
  public static JsPlainYearMonth toYearMonth(Realm realm, Object value, Object options) {
    if (value instanceof JsPlainYearMonth same) {
      overflow(options);
      return JsPlainYearMonth.of(realm, same.isoDate(), same.calendar());
    } else if (value instanceof JsObject bag) {
      Calendar calendar = Identifiers.calendarOf(bag);
      DateFields fields = new FieldBag(bag, calendar, FieldBag.YEAR | FieldBag.MONTH).date;
      return JsPlainYearMonth.of(realm, fields.toYearMonth(overflow(options)), calendar);
    }
    Written written = parser(value, "year and month").yearMonth();
    Calendar calendar = calendarThenOptions(written, options);
    return yearMonthOf(realm, Limits.checkMonth(written.isoDate()), calendar);
  }

  /** ECMA-262 #sec-temporal-totemporalmonthday */
  public static JsPlainMonthDay toMonthDay(Realm realm, Object value, Object options) {
    if (value instanceof JsPlainMonthDay same) {
      overflow(options);
      return JsPlainMonthDay.of(realm, same.isoDate(), same.calendar());
    } else if (value instanceof JsObject bag) {
      Calendar calendar = Identifiers.calendarOf(bag);
      DateFields fields = new FieldBag(bag, calendar, FieldBag.DATE).date;
      return JsPlainMonthDay.of(realm, fields.toMonthDay(overflow(options)), calendar);
    }
    Written written = parser(value, "month and day").monthDay();
    Calendar calendar = calendarThenOptions(written, options);
    LocalDate date = written.isoDate();
    return monthDayOf(realm, calendar.isIso() ? date : Limits.check(date), calendar);
  }

  public static JsPlainYearMonth yearMonthOf(Realm realm, LocalDate date, Calendar calendar) {
    return JsPlainYearMonth.of(
        realm, Limits.checkMonth(calendar.dateOf(date).firstOfMonth()), calendar);
  }

  public static JsPlainMonthDay monthDayOf(Realm realm, LocalDate date, Calendar calendar) {
    DateFields fields = new DateFields(calendar).defaultMonthAndDay(calendar.dateOf(date));
    return JsPlainMonthDay.of(realm, fields.toMonthDay(Overflow.CONSTRAIN), calendar);
  }

  /** Two dates can be subtracted only in one calendar. */
  public static void requireSameCalendar(CalendarObject one, CalendarObject other) {
    if (!one.calendar().isSameAs(other.calendar())) {
      throw Errors.rangeError(
          "The calendars differ: " + one.calendar().id() + " and " + other.calendar().id());
    }
  }

  static boolean hasWholeDate(CalendarObject object) {
    return object instanceof JsPlainDate || object instanceof ClockObject;
  }

  static IsoParser parser(Object value, String wanted) {
    return new IsoParser(Scalars.string(value, wanted));
  }

  private static Calendar calendarThenOptions(Written written, Object options) {
    Calendar calendar = Identifiers.calendarOf(written);
    overflow(options);
    return calendar;
  }

  private static Overflow overflow(Object options) {
    return OptionBag.of(options).overflow();
  }
}
