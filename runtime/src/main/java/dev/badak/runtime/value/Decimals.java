package dev.badak.runtime.value;

/** The double nearest to a decimal number. The JDK is left only the hard cases, being slow. */
public final class Decimals {
  /** So many digits fit a long. */
  public static final int MAX_DIGITS = 18;

  /** The powers of ten that a double holds exactly. */
  private static final double[] POWERS = {
    1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16,
    1e17, 1e18, 1e19, 1e20, 1e21, 1e22
  };

  /** More than the relative error of two roundings. */
  private static final double DOUBT = 0x1p-50;

  private Decimals() {}

  /** The text up to {@code end} must be one that {@link NumberText#decimalPrefix} accepts. */
  public static double parse(String text, int end) {
    char sign = text.charAt(0);
    long significand = 0;
    int digits = 0;
    int point = end - 1;
    for (int i = sign == '-' || sign == '+' ? 1 : 0; i < end && digits <= MAX_DIGITS; i++) {
      char c = text.charAt(i);
      if (c == '.') {
        point = i;
      } else {
        significand = significand * 10 + (c - '0');
        digits = c > '9' ? Integer.MAX_VALUE : significand == 0 ? 0 : digits + 1;
      }
    }
    double size = digits <= MAX_DIGITS ? divide(significand, end - 1 - point) : Double.NaN;
    if (Double.isNaN(size)) {
      return Double.parseDouble(text.substring(0, end));
    }
    return sign == '-' ? -size : size;
  }

  /** At most {@link #MAX_DIGITS} digits over a power of ten; NaN if that is a hard case. */
  public static double divide(long significand, int scale) {
    if (scale >= POWERS.length) {
      return Double.NaN;
    }
    double high = (double) significand;
    double quotient = high / POWERS[scale];
    long low = significand - (long) high;
    if (low == 0) {
      // Both operands are exact, so the division is the only rounding.
      return quotient;
    }
    // What the quotient leaves over is exact. The correction is not, which matters only at a tie.
    double correction = (Math.fma(-quotient, POWERS[scale], high) + (double) low) / POWERS[scale];
    double result = quotient + correction * (1 + DOUBT);
    return result == quotient + correction * (1 - DOUBT) ? result : Double.NaN;
  }
}
