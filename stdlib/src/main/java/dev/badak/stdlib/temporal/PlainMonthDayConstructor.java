package dev.badak.stdlib.temporal;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;
import dev.badak.stdlib.temporal.argument.Identifiers;
import dev.badak.stdlib.temporal.argument.IsoArguments;
import dev.badak.stdlib.temporal.argument.PlainArguments;
import dev.badak.stdlib.temporal.argument.Scalars;
import dev.badak.stdlib.temporal.calendar.Calendar;
import dev.badak.stdlib.temporal.calendar.ReferenceDays;
import dev.badak.stdlib.temporal.object.JsPlainMonthDay;
import java.time.LocalDate;

/** ECMA-262 #sec-temporal-plainmonthday-constructor */
final class PlainMonthDayConstructor {
  private PlainMonthDayConstructor() {}

  @Builtin(name = "PlainMonthDay", length = 2, kind = Builtin.Kind.CONSTRUCTOR)
  static Object construct(
      Realm realm,
      Object newTarget,
      Object isoMonth,
      Object isoDay,
      Object calendarId,
      Object referenceYear) {
    JsFunction target = Family.requireNew(newTarget, "Temporal.PlainMonthDay");
    int month = Scalars.field(isoMonth, "month");
    int day = Scalars.field(isoDay, "day");
    Calendar calendar = Identifiers.calendarById(calendarId);
    int year = Scalars.field(referenceYear, "year", ReferenceDays.YEAR);
    LocalDate date = IsoArguments.dateInRange(year, month, day);
    return new JsPlainMonthDay(
        target.prototypeFor(Intrinsic.TEMPORAL_PLAIN_MONTH_DAY_PROTOTYPE), date, calendar);
  }

  @Builtin(name = "from", length = 1)
  static Object from(Realm realm, Object self, Object item, Object options) {
    return PlainArguments.toMonthDay(realm, item, options);
  }
}
