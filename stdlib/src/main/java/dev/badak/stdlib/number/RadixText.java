package dev.badak.stdlib.number;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.value.NumberText;
import java.math.BigDecimal;

/** Numbers in any base from 2 to 36. */
final class RadixText {
  private RadixText() {}

  /** The radix that an argument of {@code toString} asks for. */
  static int toRadix(Object argument) {
    double radix = argument == UNDEFINED ? 10 : Conversions.toIntegerOrInfinity(argument);
    if (radix < Character.MIN_RADIX || radix > Character.MAX_RADIX) {
      throw Errors.rangeError("toString() radix argument must be between 2 and 36");
    }
    return (int) radix;
  }

  /** The whole part is exact; the fraction stops once it tells the number from its neighbours. */
  static String format(double value, int radix) {
    if (radix == 10 || !Double.isFinite(value)) {
      return NumberText.format(value);
    } else if (value < 0) {
      return "-" + format(-value, radix);
    } else if (value >= 0x1p63) {
      return new BigDecimal(value).toBigInteger().toString(radix);
    }
    long whole = (long) value;
    double rest = value - (double) whole;
    if (rest == 0) {
      return Long.toString(whole, radix);
    }
    StringBuilder fraction = new StringBuilder();
    double slack = Math.max(Math.ulp(value) / 2, Double.MIN_VALUE);
    while (rest >= slack) {
      rest *= radix;
      slack *= radix;
      int digit = (int) rest;
      rest -= digit;
      fraction.append(Character.forDigit(digit, radix));
      boolean nearerToNext = rest > 0.5 || (rest == 0.5 && digit % 2 == 1);
      if (nearerToNext && rest + slack > 1) {
        whole += increment(fraction, radix);
        break;
      }
    }
    return Long.toString(whole, radix) + (fraction.isEmpty() ? "" : "." + fraction);
  }

  /** Adds one in the last place, drops the zeros that this leaves, and returns the carry. */
  private static int increment(StringBuilder digits, int radix) {
    for (int last = digits.length() - 1; last >= 0; last--) {
      int raised = Character.digit(digits.charAt(last), radix) + 1;
      digits.setLength(last);
      if (raised < radix) {
        digits.append(Character.forDigit(raised, radix));
        return 0;
      }
    }
    return 1;
  }
}
