package dev.badak.stdlib.number;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.PrimitiveWrapper;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.NumberText;
import dev.badak.runtime.value.Numbers;
import dev.badak.stdlib.intl.number.JsNumberFormat;

/** ECMA-262 #sec-properties-of-the-number-prototype-object */
final class NumberPrototype {
  private static final int MAX_DIGITS = 100;

  private NumberPrototype() {}

  @Builtin(name = "toExponential", length = 1, pure = true)
  static String toExponential(Realm realm, Object self, Object fractionDigits) {
    double value = thisNumber(self, "toExponential");
    double digits = Conversions.toIntegerOrInfinity(fractionDigits);
    if (!Double.isFinite(value)) {
      return NumberText.format(value);
    }
    return fractionDigits == UNDEFINED
        ? DecimalText.shortestExponential(value)
        : DecimalText.exponential(value, checked(digits, 0, "toExponential()") + 1);
  }

  @Builtin(name = "toFixed", length = 1, pure = true)
  static String toFixed(Realm realm, Object self, Object fractionDigits) {
    double value = thisNumber(self, "toFixed");
    int digits = checked(Conversions.toIntegerOrInfinity(fractionDigits), 0, "toFixed() digits");
    return Math.abs(value) < 1e21 ? DecimalText.fixed(value, digits) : NumberText.format(value);
  }

  @Builtin(name = "toPrecision", length = 1, pure = true)
  static String toPrecision(Realm realm, Object self, Object precision) {
    double value = thisNumber(self, "toPrecision");
    double digits = Conversions.toIntegerOrInfinity(precision);
    return precision == UNDEFINED || !Double.isFinite(value)
        ? NumberText.format(value)
        : DecimalText.precision(value, checked(digits, 1, "toPrecision()"));
  }

  @Builtin(name = "toString", length = 1, pure = true)
  static String toText(Realm realm, Object self, Object radix) {
    double value = thisNumber(self, "toString");
    return RadixText.format(value, RadixText.toRadix(radix));
  }

  @Builtin(name = "valueOf", pure = true)
  static double valueOf(Realm realm, Object self) {
    return thisNumber(self, "valueOf");
  }

  @Builtin(name = "toLocaleString")
  static String toLocaleString(Realm realm, Object self, Object locales, Object options) {
    Object value = Numbers.box(thisNumber(self, "toLocaleString"));
    return JsNumberFormat.localize(
        realm, value, locales, options, "Number.prototype.toLocaleString");
  }

  private static double thisNumber(Object self, String method) {
    Object value = self instanceof PrimitiveWrapper wrapper ? wrapper.value() : self;
    if (!Numbers.isNumber(value)) {
      throw Errors.typeError("Number.prototype." + method + " requires that 'this' be a Number");
    }
    return Numbers.unbox(value);
  }

  private static int checked(double digits, int least, String subject) {
    if (digits < least || digits > MAX_DIGITS) {
      throw Errors.rangeError(
          subject + " argument must be between " + least + " and " + MAX_DIGITS);
    }
    return (int) digits;
  }
}
