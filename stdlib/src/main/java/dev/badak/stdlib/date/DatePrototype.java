package dev.badak.stdlib.date;

import static dev.badak.runtime.value.Oddball.NULL;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Strings;
import dev.badak.stdlib.family.Family;
import dev.badak.stdlib.intl.time.DateFormatter;
import dev.badak.stdlib.intl.time.Subject;
import dev.badak.stdlib.temporal.object.JsInstant;
import java.time.Instant;

/** The methods of {@code Date.prototype} that convert a date. */
final class DatePrototype {
  private DatePrototype() {}

  @Builtin(name = "toString")
  static String toText(Realm realm, Object self) {
    return DateText.format(realm, JsDate.cast(self).time, DateText.Form.FULL);
  }

  @Builtin(name = "toDateString")
  static String toDateString(Realm realm, Object self) {
    return DateText.format(realm, JsDate.cast(self).time, DateText.Form.DATE);
  }

  @Builtin(name = "toTimeString")
  static String toTimeString(Realm realm, Object self) {
    return DateText.format(realm, JsDate.cast(self).time, DateText.Form.TIME);
  }

  @Builtin(name = "toUTCString", aliases = "toGMTString")
  static String toUtcString(Realm realm, Object self) {
    return DateText.format(realm, JsDate.cast(self).time, DateText.Form.UTC);
  }

  @Builtin(name = "toLocaleString")
  static String toLocaleString(Realm realm, Object self, Object locales, Object options) {
    return localize(
        realm, self, Subject.INSTANT, locales, options, "Date.prototype.toLocaleString");
  }

  @Builtin(name = "toLocaleDateString")
  static String toLocaleDateString(Realm realm, Object self, Object locales, Object options) {
    return localize(
        realm, self, Subject.DATE, locales, options, "Date.prototype.toLocaleDateString");
  }

  @Builtin(name = "toLocaleTimeString")
  static String toLocaleTimeString(Realm realm, Object self, Object locales, Object options) {
    return localize(
        realm, self, Subject.TIME, locales, options, "Date.prototype.toLocaleTimeString");
  }

  private static String localize(
      Realm realm, Object self, Subject subject, Object locales, Object options, String method) {
    double time = JsDate.cast(self).time;
    return Double.isNaN(time)
        ? DateText.INVALID
        : DateFormatter.localize(realm, time, subject, locales, options, method);
  }

  @Builtin(name = "toISOString")
  static String toIsoString(Realm realm, Object self) {
    double time = JsDate.cast(self).time;
    if (Double.isNaN(time)) {
      throw Errors.rangeError("Invalid time value");
    }
    return DateText.format(realm, time, DateText.Form.ISO);
  }

  /** ECMA-262 #sec-date.prototype.tojson, which works on any object. */
  @Builtin(name = "toJSON", length = 1)
  static Object toJson(Realm realm, Object self) {
    JsObject object = Conversions.toObject(realm, self);
    return Conversions.toPrimitive(object, "number") instanceof Double time
            && !Double.isFinite(time)
        ? NULL
        : Access.invoke(realm, object, "toISOString");
  }

  @Builtin(name = "toTemporalInstant")
  static Object toTemporalInstant(Realm realm, Object self) {
    double time = JsDate.cast(self).time;
    if (Double.isNaN(time)) {
      throw Errors.rangeError("Invalid time value");
    }
    return JsInstant.of(realm, Instant.ofEpochMilli((long) time));
  }

  @Builtin(name = "valueOf", pure = true)
  static double valueOf(Realm realm, Object self) {
    return JsDate.cast(self).time;
  }

  /** ECMA-262 #sec-date.prototype-%symbol.toprimitive% */
  @Builtin(name = "@@toPrimitive", length = 1, attributes = Attributes.CONFIGURABLE)
  static Object toPrimitive(Realm realm, Object self, Object hint) {
    JsObject object = Family.receiver(self, JsObject.class, "Date.prototype [ @@toPrimitive ]");
    return switch (Strings.isString(hint) ? Strings.flat(hint) : "") {
      case "string", "default" -> Conversions.ordinaryToPrimitive(object, true);
      case "number" -> Conversions.ordinaryToPrimitive(object, false);
      default -> throw Errors.typeError("Invalid hint: " + Errors.describe(hint));
    };
  }
}
