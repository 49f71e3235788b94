package dev.badak.stdlib.date;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Realm;
import org.jspecify.annotations.Nullable;

/** The methods of {@code Date.prototype} that change a date. */
final class DateSetters {
  private DateSetters() {}

  @Builtin(name = "setTime", length = 1)
  static double setTime(Realm realm, Object self, Object time) {
    JsDate date = JsDate.cast(self);
    date.setTime(Conversions.toNumber(time));
    return date.time;
  }

  /** ECMA-262 #sec-date.prototype.setyear */
  @Builtin(name = "setYear", length = 1)
  static double setYear(Realm realm, Object self, Object year) {
    JsDate date = JsDate.cast(self);
    return replace(
        date,
        date.time,
        LocalZone.of(realm),
        TimeValues.YEAR,
        TimeValues.fullYear(Conversions.toNumber(year)));
  }

  @Builtin(name = "setFullYear", length = 3)
  static double setFullYear(Realm realm, Object self, Object[] values) {
    return set(self, LocalZone.of(realm), TimeValues.YEAR, values);
  }

  @Builtin(name = "setMonth", length = 2)
  static double setMonth(Realm realm, Object self, Object[] values) {
    return set(self, LocalZone.of(realm), TimeValues.MONTH, values);
  }

  @Builtin(name = "setDate", length = 1)
  static double setDate(Realm realm, Object self, Object[] values) {
    return set(self, LocalZone.of(realm), TimeValues.DAY, values);
  }

  @Builtin(name = "setHours", length = 4)
  static double setHours(Realm realm, Object self, Object[] values) {
    return set(self, LocalZone.of(realm), TimeValues.HOUR, values);
  }

  @Builtin(name = "setMinutes", length = 3)
  static double setMinutes(Realm realm, Object self, Object[] values) {
    return set(self, LocalZone.of(realm), TimeValues.MINUTE, values);
  }

  @Builtin(name = "setSeconds", length = 2)
  static double setSeconds(Realm realm, Object self, Object[] values) {
    return set(self, LocalZone.of(realm), TimeValues.SECOND, values);
  }

  @Builtin(name = "setMilliseconds", length = 1)
  static double setMilliseconds(Realm realm, Object self, Object[] values) {
    return set(self, LocalZone.of(realm), TimeValues.MILLISECOND, values);
  }

  @Builtin(name = "setUTCFullYear", length = 3)
  static double setUtcFullYear(Realm realm, Object self, Object[] values) {
    return set(self, null, TimeValues.YEAR, values);
  }

  @Builtin(name = "setUTCMonth", length = 2)
  static double setUtcMonth(Realm realm, Object self, Object[] values) {
    return set(self, null, TimeValues.MONTH, values);
  }

  @Builtin(name = "setUTCDate", length = 1)
  static double setUtcDate(Realm realm, Object self, Object[] values) {
    return set(self, null, TimeValues.DAY, values);
  }

  @Builtin(name = "setUTCHours", length = 4)
  static double setUtcHours(Realm realm, Object self, Object[] values) {
    return set(self, null, TimeValues.HOUR, values);
  }

  @Builtin(name = "setUTCMinutes", length = 3)
  static double setUtcMinutes(Realm realm, Object self, Object[] values) {
    return set(self, null, TimeValues.MINUTE, values);
  }

  @Builtin(name = "setUTCSeconds", length = 2)
  static double setUtcSeconds(Realm realm, Object self, Object[] values) {
    return set(self, null, TimeValues.SECOND, values);
  }

  @Builtin(name = "setUTCMilliseconds", length = 1)
  static double setUtcMilliseconds(Realm realm, Object self, Object[] values) {
    return set(self, null, TimeValues.MILLISECOND, values);
  }

  /** The arguments are the fields from {@code first} to the end of the date or of the time. */
  private static double set(Object self, @Nullable LocalZone zone, int first, Object[] arguments) {
    JsDate date = JsDate.cast(self);
    double before = date.time;
    int end = first < TimeValues.HOUR ? TimeValues.HOUR : TimeValues.FIELDS;
    double[] values = new double[Math.clamp(arguments.length, 1, end - first)];
    for (int i = 0; i < values.length; i++) {
      values[i] = Conversions.toNumber(Code.arg(arguments, i));
    }
    return replace(date, before, zone, first, values);
  }

  /**
   * Only a year makes an invalid date valid again.
   *
   * @param before the date's time from before the conversions, which may have changed it
   * @param zone null for UTC
   */
  private static double replace(
      JsDate date, double before, @Nullable LocalZone zone, int first, double... values) {
    double[] fields = TimeValues.startOfYear(0);
    if (!Double.isNaN(before)) {
      long shown = zone == null ? (long) before : zone.toLocal((long) before);
      for (int i = 0; i < fields.length; i++) {
        fields[i] = TimeValues.field(shown, i);
      }
    } else if (first != TimeValues.YEAR) {
      return Double.NaN;
    }
    System.arraycopy(values, 0, fields, first, values.length);
    double time = TimeValues.compose(fields);
    date.setTime(zone == null ? time : zone.toUtc(time));
    return date.time;
  }
}
