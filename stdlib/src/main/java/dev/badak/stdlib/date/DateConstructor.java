package dev.badak.stdlib.date;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Strings;

/** ECMA-262 #sec-date-constructor */
final class DateConstructor {
  private DateConstructor() {}

  @Builtin(name = "Date", length = 7, kind = Builtin.Kind.CONSTRUCTOR)
  static Object construct(Realm realm, Object newTarget, Object[] arguments) {
    if (!(newTarget instanceof JsFunction constructor)) {
      return DateText.format(realm, now(realm, UNDEFINED), DateText.Form.FULL);
    }
    double time =
        switch (arguments.length) {
          case 0 -> now(realm, UNDEFINED);
          case 1 -> timeOf(realm, arguments[0]);
          default -> {
            double local = timeOfFields(arguments);
            yield LocalZone.of(realm).toUtc(local);
          }
        };
    return new JsDate(constructor.prototypeFor(Intrinsic.DATE_PROTOTYPE), time);
  }

  @Builtin(name = "now", pure = true)
  static double now(Realm realm, Object self) {
    return (double) System.currentTimeMillis();
  }

  @Builtin(name = "parse", length = 1, pure = true)
  static double parse(Realm realm, Object self, Object value) {
    String text = Conversions.toText(value);
    WrittenDate date = IsoDateParser.parse(text);
    if (date == null) {
      date = LegacyDateParser.parse(text);
    }
    return date == null ? Double.NaN : TimeValues.clip(date.toTime(realm));
  }

  @Builtin(name = "UTC", length = 7, pure = true)
  static double utc(Realm realm, Object self, Object[] arguments) {
    return TimeValues.clip(timeOfFields(arguments));
  }

  private static double timeOf(Realm realm, Object value) {
    if (value instanceof JsDate date) {
      return date.time;
    }
    Object primitive = Conversions.toPrimitive(value, "default");
    return Strings.isString(primitive)
        ? parse(realm, UNDEFINED, primitive)
        : Conversions.toNumber(primitive);
  }

  private static double timeOfFields(Object[] arguments) {
    double[] fields = TimeValues.startOfYear(Double.NaN);
    for (int i = 0; i < Math.min(arguments.length, fields.length); i++) {
      fields[i] = Conversions.toNumber(arguments[i]);
    }
    fields[TimeValues.YEAR] = TimeValues.fullYear(fields[TimeValues.YEAR]);
    return TimeValues.compose(fields);
  }
}
