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
import dev.badak.stdlib.temporal.object.JsPlainDate;
import java.time.LocalDate;

/** ECMA-262 #sec-temporal-plaindate-constructor */
final class PlainDateConstructor {
  private PlainDateConstructor() {}

  @Builtin(name = "PlainDate", length = 3, kind = Builtin.Kind.CONSTRUCTOR)
  static Object construct(
      Realm realm,
      Object newTarget,
      Object isoYear,
      Object isoMonth,
      Object isoDay,
      Object calendarId) {
    JsFunction target = Family.requireNew(newTarget, "Temporal.PlainDate");
    int year = Scalars.field(isoYear, "year");
    int month = Scalars.field(isoMonth, "month");
    int day = Scalars.field(isoDay, "day");
    Calendar calendar = Identifiers.calendarById(calendarId);
    LocalDate date = IsoArguments.dateInRange(year, month, day);
    return new JsPlainDate(
        target.prototypeFor(Intrinsic.TEMPORAL_PLAIN_DATE_PROTOTYPE), date, calendar);
  }

  @Builtin(name = "from", length = 1)
  static Object from(Realm realm, Object self, Object item, Object options) {
    return PlainArguments.toDate(realm, item, options);
  }

  @Builtin(name = "compare", length = 2)
  static int compare(Realm realm, Object self, Object one, Object two) {
    LocalDate first = PlainArguments.toDate(realm, one, UNDEFINED).isoDate();
    return Integer.signum(first.compareTo(PlainArguments.toDate(realm, two, UNDEFINED).isoDate()));
  }
}
