package dev.badak.stdlib.number;

import dev.badak.runtime.value.NumberText;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;

/** A finite number with a chosen count of digits. Ties round away from zero, on the exact value. */
final class DecimalText {
  private static final long[] POWERS_OF_TEN = {
    1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000, 1_000_000_000
  };

  private DecimalText() {}

  static String fixed(double value, int fractionDigits) {
    String digits = scaledDigits(Math.abs(value), fractionDigits);
    StringBuilder text = new StringBuilder(sign(value));
    text.repeat('0', Math.max(fractionDigits + 1 - digits.length(), 0)).append(digits);
    if (fractionDigits > 0) {
      text.insert(text.length() - fractionDigits, '.');
    }
    return text.toString();
  }

  static String exponential(double value, int significantDigits) {
    return sign(value) + scientific(rounded(value, significantDigits), significantDigits);
  }

  static String shortestExponential(double value) {
    BigDecimal shortest = new BigDecimal(NumberText.format(Math.abs(value))).stripTrailingZeros();
    return sign(value) + scientific(shortest, shortest.precision());
  }

  static String precision(double value, int significantDigits) {
    // Fast path: the digits of the whole part are known, unless rounding carries into another.
    if (Math.abs(value) >= 1 && Math.abs(value) < 1e15) {
      int fractionDigits = significantDigits - Long.toString((long) Math.abs(value)).length();
      String text =
          fractionDigits > 0
              ? fixed(Math.abs(value), fractionDigits)
              : fractionDigits == 0 ? scaledDigits(Math.abs(value), 0) : "";
      if (text.length() == significantDigits + Math.min(fractionDigits, 1) && !text.isEmpty()) {
        return value < 0 ? "-" + text : text;
      }
    }
    BigDecimal size = rounded(value, significantDigits);
    int exponent = exponent(size);
    return sign(value)
        + (exponent < -6 || exponent >= significantDigits
            ? scientific(size, significantDigits)
            : size.setScale(significantDigits - 1 - exponent, RoundingMode.UNNECESSARY)
                .toPlainString());
  }

  /** The integer nearest to {@code size * 10^scale}. */
  private static String scaledDigits(double size, int scale) {
    // Fast path: the product is off by half an ulp at most, which matters only at a tie.
    if (scale < POWERS_OF_TEN.length) {
      double scaled = size * (double) POWERS_OF_TEN[scale];
      if (scaled < 0x1p51) {
        boolean fallsShort =
            scaled - Math.floor(scaled) == 0.5
                && Math.fma(size, (double) POWERS_OF_TEN[scale], -scaled) < 0;
        return Long.toString(Math.round(scaled) - (fallsShort ? 1 : 0));
      }
    }
    // BigDecimal would do, but takes tens of milliseconds to load.
    int exponent = Math.max(Math.getExponent(size), Double.MIN_EXPONENT) - (Double.PRECISION - 1);
    BigInteger halves =
        BigInteger.valueOf((long) Math.scalb(size, -exponent))
            .multiply(BigInteger.TEN.pow(scale))
            .shiftLeft(exponent + 1);
    return halves.add(BigInteger.ONE).shiftRight(1).toString();
  }

  private static BigDecimal rounded(double value, int digits) {
    return new BigDecimal(Math.abs(value), new MathContext(digits, RoundingMode.HALF_UP));
  }

  private static String scientific(BigDecimal size, int digits) {
    int exponent = exponent(size);
    BigDecimal mantissa =
        size.scaleByPowerOfTen(-exponent).setScale(digits - 1, RoundingMode.UNNECESSARY);
    return mantissa.toPlainString() + (exponent < 0 ? "e" : "e+") + exponent;
  }

  private static int exponent(BigDecimal size) {
    return size.precision() - size.scale() - 1;
  }

  private static String sign(double value) {
    return value < 0 ? "-" : "";
  }
}
