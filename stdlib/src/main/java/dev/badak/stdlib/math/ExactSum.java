package dev.badak.stdlib.math;

import java.math.BigInteger;

/** A sum of doubles that is rounded only once, kept as a count of the smallest subnormal. */
final class ExactSum {
  private static final int FRACTION_BITS = Double.PRECISION - 1;
  private static final int UNIT_EXPONENT = Double.MIN_EXPONENT - FRACTION_BITS;

  private BigInteger units = BigInteger.ZERO;

  /** The plain sum with every finite term taken as a zero, which settles NaN, infinity and -0. */
  private double special = -0.0;

  void add(double term) {
    if (term == 0 || !Double.isFinite(term)) {
      special += term;
      return;
    }
    special += 0.0;
    int exponent = Math.max(Math.getExponent(term), Double.MIN_EXPONENT) - FRACTION_BITS;
    long significand = (long) Math.scalb(term, -exponent);
    units = units.add(BigInteger.valueOf(significand).shiftLeft(exponent - UNIT_EXPONENT));
  }

  double value() {
    if (special != 0 || units.signum() == 0) {
      return special;
    }
    // The lowest kept bit stands for all that are dropped, so that no tie is made up.
    BigInteger size = units.abs();
    int dropped = Math.max(size.bitLength() - (Long.SIZE - 1), 0);
    long kept = size.shiftRight(dropped).longValue() | (size.getLowestSetBit() < dropped ? 1 : 0);
    return units.signum() * Math.scalb((double) kept, dropped + UNIT_EXPONENT);
  }
}
