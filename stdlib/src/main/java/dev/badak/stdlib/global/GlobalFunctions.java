package dev.badak.stdlib.global;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Decimals;
import dev.badak.runtime.value.LazyString;
import dev.badak.runtime.value.NumberText;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Strings;
import java.math.BigInteger;

/** ECMA-262 #sec-function-properties-of-the-global-object */
final class GlobalFunctions {
  /** Below this, a long has room for another digit of any radix. */
  private static final long ROOM_FOR_A_DIGIT = Long.MAX_VALUE / Character.MAX_RADIX - 1;

  private GlobalFunctions() {}

  @Builtin(name = "eval", length = 1)
  static Object eval(Realm realm, Object self, Object source) {
    return Strings.isString(source)
        ? realm.agent.evaluator().evalIndirectly(realm, Strings.flat(source))
        : source;
  }

  @Builtin(name = "isFinite", length = 1, pure = true)
  static boolean isFinite(Realm realm, Object self, Object value) {
    return Double.isFinite(Conversions.toNumber(value));
  }

  @Builtin(name = "isNaN", length = 1, pure = true)
  static boolean isNaN(Realm realm, Object self, Object value) {
    return Double.isNaN(Conversions.toNumber(value));
  }

  @Builtin(name = "parseFloat", length = 1, pure = true)
  static double parseFloat(Realm realm, Object self, Object value) {
    // Fast path: a number's text reads back as itself, but for the sign of zero.
    if (Numbers.isNumber(value)) {
      return Numbers.unbox(value) + 0.0;
    }
    String text = numericStart(value);
    int end = NumberText.decimalPrefix(text);
    return end == 0 ? Double.NaN : Decimals.parse(text, end);
  }

  @Builtin(name = "parseInt", length = 2, pure = true)
  static double parseInt(Realm realm, Object self, Object value, Object radix) {
    // Fast path: truncating a number that is written without an exponent.
    if (Numbers.isNumber(value)
        && (radix == UNDEFINED || (radix instanceof Integer r && r == 10))) {
      double number = Numbers.unbox(value);
      if (number >= 1 && number < 1e21) {
        return Math.floor(number);
      }
    }
    String text = numericStart(value);
    int base = radix == UNDEFINED ? 0 : Conversions.toInt32(radix);
    boolean negative = text.startsWith("-");
    int start = negative || text.startsWith("+") ? 1 : 0;
    if ((base == 0 || base == 16)
        && (text.startsWith("0x", start) || text.startsWith("0X", start))) {
      base = 16;
      start += 2;
    } else if (base == 0) {
      base = 10;
    }
    int end = base < 2 || base > 36 ? start : NumberText.skipDigits(text, start, base);
    if (end == start) {
      return Double.NaN;
    }
    double size = valueOfDigits(text, start, end, base);
    return negative ? -size : size;
  }

  private static double valueOfDigits(String text, int start, int end, int radix) {
    long value = 0;
    for (int i = start; i < end; i++) {
      if (value > ROOM_FOR_A_DIGIT) {
        boolean overflows = end - i > Double.MAX_EXPONENT;
        return overflows
            ? Double.POSITIVE_INFINITY
            : new BigInteger(text.substring(start, end), radix).doubleValue();
      }
      value = value * radix + Character.digit(text.charAt(i), radix);
    }
    return (double) value;
  }

  /** The trimmed text; of a lazy string, only as much as could belong to a number at its start. */
  private static String numericStart(Object value) {
    if (!(value instanceof LazyString lazy)) {
      return Strings.trim(Conversions.toText(value));
    }
    int start = 0;
    while (start < lazy.length() && Strings.isSpace(Strings.charAt(lazy, start))) {
      start++;
    }
    int end = start;
    for (boolean maySign = true; end < lazy.length(); end++) {
      char c = Strings.charAt(lazy, end);
      boolean isSign = c == '+' || c == '-';
      if (!(isSign ? maySign : (c == '.' || Character.isLetterOrDigit(c)))) {
        break;
      }
      maySign = c == 'e' || c == 'E';
    }
    return Strings.flat(Strings.slice(lazy, start, end));
  }
}
