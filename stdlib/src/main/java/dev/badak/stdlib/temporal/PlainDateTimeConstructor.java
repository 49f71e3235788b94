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
import dev.badak.stdlib.temporal.object.JsPlainDateTime;
import dev.badak.stdlib.temporal.time.Limits;
import java.time.LocalDateTime;

/** ECMA-262 #sec-temporal-plaindatetime-constructor */
final class PlainDateTimeConstructor {
  private PlainDateTimeConstructor() {}

  @Builtin(name = "PlainDateTime", length = 3, kind = Builtin.Kind.CONSTRUCTOR)
  static Object construct(Realm realm, Object newTarget, Object[] arguments) {
    JsFunction target = Family.requireNew(newTarget, "Temporal.PlainDateTime");
    int year = Scalars.field(IsoArguments.at(arguments, 0), "year");
    int month = Scalars.field(IsoArguments.at(arguments, 1), "month");
    int day = Scalars.field(IsoArguments.at(arguments, 2), "day");
    int[] clock = IsoArguments.clock(arguments, 3);
    Calendar calendar = Identifiers.calendarById(IsoArguments.at(arguments, 3 + clock.length));
    LocalDateTime dateTime =
        Limits.check(IsoArguments.date(year, month, day).atTime(IsoArguments.time(clock)));
    return new JsPlainDateTime(
        target.prototypeFor(Intrinsic.TEMPORAL_PLAIN_DATE_TIME_PROTOTYPE), dateTime, calendar);
  }

  @Builtin(name = "from", length = 1)
  static Object from(Realm realm, Object self, Object item, Object options) {
    return PlainArguments.toDateTime(realm, item, options);
  }

  @Builtin(name = "compare", length = 2)
  static int compare(Realm realm, Object self, Object one, Object two) {
    LocalDateTime first = PlainArguments.toDateTime(realm, one, UNDEFINED).dateTime();
    return Integer.signum(
        first.compareTo(PlainArguments.toDateTime(realm, two, UNDEFINED).dateTime()));
  }
}
