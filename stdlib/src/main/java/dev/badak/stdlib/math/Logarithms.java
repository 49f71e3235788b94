package dev.badak.stdlib.math;

/** The logarithmic functions that {@link Math} lacks. */
final class Logarithms {
  static final double LN2 = 0.6931471805599453;
  static final double LOG2E = 1.4426950408889634;

  /** What {@link #LOG2E} lacks of the true value. */
  private static final double LOG2E_REST = 2.0355273740931033e-17;

  /** Beyond this, adding one to a number's square changes nothing. */
  private static final double LARGE = 0x1p28;

  private Logarithms() {}

  /** Taking the exponent out first makes every power of two exact. */
  static double log2(double x) {
    if (x <= 0 || !Double.isFinite(x)) {
      return Math.log(x);
    } else if (x < Double.MIN_NORMAL) {
      return log2(x * 0x1p54) - 54;
    }
    int exponent = Math.getExponent(x);
    double mantissa = Math.scalb(x, -exponent);
    if (mantissa * mantissa > 2) {
      exponent++;
      mantissa /= 2;
    }
    double natural = Math.log(mantissa);
    return exponent == 0
        ? Math.fma(natural, LOG2E, natural * LOG2E_REST)
        : Math.fma(natural, LOG2E, exponent);
  }

  static double asinh(double x) {
    double size = Math.abs(x);
    double square = size * size;
    return Math.copySign(
        size > LARGE
            ? Math.log(size) + LN2
            : Math.log1p(size + square / (1 + Math.sqrt(1 + square))),
        x);
  }

  static double acosh(double x) {
    if (x < 1) {
      return Double.NaN;
    }
    double excess = x - 1;
    return x > LARGE ? Math.log(x) + LN2 : Math.log1p(excess + Math.sqrt(excess * (excess + 2)));
  }

  static double atanh(double x) {
    double size = Math.abs(x);
    return Math.copySign(Math.log1p(2 * size / (1 - size)) / 2, x);
  }
}
