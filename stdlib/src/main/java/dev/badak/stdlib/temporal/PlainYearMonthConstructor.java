package dev.badak.stdlib.temporal;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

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
import dev.badak.stdlib.temporal.object.JsPlainYearMonth;
import dev.badak.stdlib.temporal.time.Limits;
import java.time.LocalDate;

/** ECMA-262 #sec-temporal-plainyearmonth-constructor */
final class PlainYearMonthConstructor {
  private PlainYearMonthConstructor() {}

  @Builtin(name = "PlainYearMonth", length = 2, kind = Builtin.Kind.CONSTRUCTOR)
  static Object construct(
      Realm realm,
      Object newTarget,
      Object isoYear,
      Object isoMonth,
      Object calendarId,
      Object referenceDay) {
    JsFunction target = Family.requireNew(newTarget, "Temporal.PlainYearMonth");
    int year = Scalars.field(isoYear, "year");
    int month = Scalars.field(isoMonth, "month");
    Calendar calendar = Identifiers.calendarById(calendarId);
    LocalDate date =
        Limits.checkMonth(IsoArguments.date(year, month, Scalars.field(referenceDay, "day", 1)));
    return new JsPlainYearMonth(
        target.prototypeFor(Intrinsic.TEMPORAL_PLAIN_YEAR_MONTH_PROTOTYPE), date, calendar);
  }

  @Builtin(name = "from", length = 1)
  static Object from(Realm realm, Object self, Object item, Object options) {
    return PlainArguments.toYearMonth(realm, item, options);
  }

  @Builtin(name = "compare", length = 2)
  static int compare(Realm realm, Object self, Object one, Object two) {
    LocalDate first = PlainArguments.toYearMonth(realm, one, UNDEFINED).isoDate();
    return Integer.signum(
        first.compareTo(PlainArguments.toYearMonth(realm, two, UNDEFINED).isoDate()));
  }
}
