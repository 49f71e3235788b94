package dev.badak.stdlib.date;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Realm;

/** The methods of {@code Date.prototype} that read a part of a date. */
final class DateGetters {
  private DateGetters() {}

  @Builtin(name = "getTime", pure = true)
  static double getTime(Realm realm, Object self) {
    return JsDate.cast(self).time;
  }

  @Builtin(name = "getTimezoneOffset", pure = true)
  static double getTimezoneOffset(Realm realm, Object self) {
    return (getTime(realm, self) - localTime(realm, self)) / TimeValues.MS_PER_MINUTE;
  }

  /** ECMA-262 #sec-date.prototype.getyear */
  @Builtin(name = "getYear", pure = true)
  static double getYear(Realm realm, Object self) {
    return getFullYear(realm, self) - 1900;
  }

  @Builtin(name = "getFullYear", pure = true)
  static double getFullYear(Realm realm, Object self) {
    return JsDate.cast(self).localField(realm, TimeValues.YEAR);
  }

  @Builtin(name = "getMonth", pure = true)
  static double getMonth(Realm realm, Object self) {
    return JsDate.cast(self).localField(realm, TimeValues.MONTH);
  }

  @Builtin(name = "getDate", pure = true)
  static double getDate(Realm realm, Object self) {
    return JsDate.cast(self).localField(realm, TimeValues.DAY);
  }

  @Builtin(name = "getDay", pure = true)
  static double getDay(Realm realm, Object self) {
    return weekday(localTime(realm, self));
  }

  @Builtin(name = "getHours", pure = true)
  static double getHours(Realm realm, Object self) {
    return JsDate.cast(self).localField(realm, TimeValues.HOUR);
  }

  @Builtin(name = "getMinutes", pure = true)
  static double getMinutes(Realm realm, Object self) {
    return JsDate.cast(self).localField(realm, TimeValues.MINUTE);
  }

  @Builtin(name = "getSeconds", pure = true)
  static double getSeconds(Realm realm, Object self) {
    return JsDate.cast(self).localField(realm, TimeValues.SECOND);
  }

  @Builtin(name = "getMilliseconds", pure = true)
  static double getMilliseconds(Realm realm, Object self) {
    return JsDate.cast(self).localField(realm, TimeValues.MILLISECOND);
  }

  @Builtin(name = "getUTCFullYear", pure = true)
  static double getUtcFullYear(Realm realm, Object self) {
    return field(getTime(realm, self), TimeValues.YEAR);
  }

  @Builtin(name = "getUTCMonth", pure = true)
  static double getUtcMonth(Realm realm, Object self) {
    return field(getTime(realm, self), TimeValues.MONTH);
  }

  @Builtin(name = "getUTCDate", pure = true)
  static double getUtcDate(Realm realm, Object self) {
    return field(getTime(realm, self), TimeValues.DAY);
  }

  @Builtin(name = "getUTCDay", pure = true)
  static double getUtcDay(Realm realm, Object self) {
    return weekday(getTime(realm, self));
  }

  @Builtin(name = "getUTCHours", pure = true)
  static double getUtcHours(Realm realm, Object self) {
    return field(getTime(realm, self), TimeValues.HOUR);
  }

  @Builtin(name = "getUTCMinutes", pure = true)
  static double getUtcMinutes(Realm realm, Object self) {
    return field(getTime(realm, self), TimeValues.MINUTE);
  }

  @Builtin(name = "getUTCSeconds", pure = true)
  static double getUtcSeconds(Realm realm, Object self) {
    return field(getTime(realm, self), TimeValues.SECOND);
  }

  @Builtin(name = "getUTCMilliseconds", pure = true)
  static double getUtcMilliseconds(Realm realm, Object self) {
    return field(getTime(realm, self), TimeValues.MILLISECOND);
  }

  private static double localTime(Realm realm, Object self) {
    return JsDate.cast(self).localTime(realm);
  }

  private static double field(double time, int field) {
    return Double.isNaN(time) ? time : TimeValues.field((long) time, field);
  }

  private static double weekday(double time) {
    return Double.isNaN(time) ? time : TimeValues.weekday((long) time);
  }
}
