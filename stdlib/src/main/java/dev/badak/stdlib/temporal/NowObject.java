package dev.badak.stdlib.temporal;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.temporal.argument.Identifiers;
import dev.badak.stdlib.temporal.calendar.Calendar;
import dev.badak.stdlib.temporal.object.JsInstant;
import dev.badak.stdlib.temporal.object.JsPlainDate;
import dev.badak.stdlib.temporal.object.JsPlainDateTime;
import dev.badak.stdlib.temporal.object.JsPlainTime;
import dev.badak.stdlib.temporal.object.JsZonedDateTime;
import dev.badak.stdlib.temporal.time.WallClock;
import dev.badak.stdlib.zone.DefaultZone;
import dev.badak.stdlib.zone.Zone;
import java.time.Instant;
import java.time.LocalDateTime;

/** ECMA-262 #sec-temporal-now-object */
final class NowObject {
  private NowObject() {}

  @Builtin(name = "timeZoneId")
  static String timeZoneId(Realm realm, Object self) {
    return zoneOrDefault(realm, UNDEFINED).id();
  }

  @Builtin(name = "instant")
  static Object instant(Realm realm, Object self) {
    return JsInstant.of(realm, Instant.now());
  }

  @Builtin(name = "plainDateTimeISO")
  static Object plainDateTime(Realm realm, Object self, Object zone) {
    return JsPlainDateTime.of(realm, local(realm, zone), Calendar.ISO);
  }

  @Builtin(name = "zonedDateTimeISO")
  static Object zonedDateTime(Realm realm, Object self, Object zone) {
    return JsZonedDateTime.of(realm, Instant.now(), zoneOrDefault(realm, zone), Calendar.ISO);
  }

  @Builtin(name = "plainDateISO")
  static Object plainDate(Realm realm, Object self, Object zone) {
    return JsPlainDate.of(realm, local(realm, zone).toLocalDate(), Calendar.ISO);
  }

  @Builtin(name = "plainTimeISO")
  static Object plainTime(Realm realm, Object self, Object zone) {
    return JsPlainTime.of(realm, local(realm, zone).toLocalTime());
  }

  private static LocalDateTime local(Realm realm, Object zone) {
    return WallClock.at(Instant.now(), zoneOrDefault(realm, zone));
  }

  private static Zone zoneOrDefault(Realm realm, Object zone) {
    return zone == UNDEFINED ? DefaultZone.of(realm.agent).get() : Identifiers.toZone(zone);
  }
}
