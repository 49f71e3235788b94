package dev.badak.stdlib.temporal;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;
import dev.badak.stdlib.temporal.argument.ExactArguments;
import dev.badak.stdlib.temporal.argument.Identifiers;
import dev.badak.stdlib.temporal.calendar.Calendar;
import dev.badak.stdlib.temporal.object.JsZonedDateTime;
import dev.badak.stdlib.temporal.time.Limits;
import dev.badak.stdlib.zone.Zone;
import java.time.Instant;

/** ECMA-262 #sec-temporal-zoneddatetime-constructor */
final class ZonedDateTimeConstructor {
  private ZonedDateTimeConstructor() {}

  @Builtin(name = "ZonedDateTime", length = 2, kind = Builtin.Kind.CONSTRUCTOR)
  static Object construct(
      Realm realm, Object newTarget, Object epochNanoseconds, Object zoneId, Object calendarId) {
    JsFunction target = Family.requireNew(newTarget, "Temporal.ZonedDateTime");
    Instant instant = Limits.instantOf(Conversions.toBigInt(epochNanoseconds));
    Zone zone = Identifiers.zoneById(zoneId);
    Calendar calendar = Identifiers.calendarById(calendarId);
    return new JsZonedDateTime(
        target.prototypeFor(Intrinsic.TEMPORAL_ZONED_DATE_TIME_PROTOTYPE), instant, zone, calendar);
  }

  @Builtin(name = "from", length = 1)
  static Object from(Realm realm, Object self, Object item, Object options) {
    return ExactArguments.toZoned(realm, item, options);
  }

  @Builtin(name = "compare", length = 2)
  static int compare(Realm realm, Object self, Object one, Object two) {
    Instant first = ExactArguments.toZoned(realm, one).instant();
    return Integer.signum(first.compareTo(ExactArguments.toZoned(realm, two).instant()));
  }
}
