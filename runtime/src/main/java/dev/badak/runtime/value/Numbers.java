package dev.badak.runtime.value;

import java.math.BigInteger;

/**
 * Numbers as values. Every number that is an int32 is boxed as an {@link Integer} and every other
 * one as a {@link Double}, so code that has only met integers needs one type test. Box with {@link
 * #box}, never by autoboxing a double. A BigInt is a {@code BigInteger}, which is a Java {@link
 * Number} too: test with {@link #isNumber}.
 */
public final class Numbers {
  public static final long MAX_SAFE_INTEGER = (1L << 53) - 1;

  private Numbers() {}

  public static boolean isNumber(Object value) {
    return value instanceof Integer || value instanceof Double;
  }

  /** The value of something that {@link #isNumber} accepts. */
  public static double unbox(Object number) {
    return number instanceof Integer integer ? integer : (Double) number;
  }

  public static Object box(double value) {
    if (isInt32(value)) {
      return (int) value;
    }
    return value;
  }

  public static Object box(long value) {
    if ((int) value == value) {
      return (int) value;
    }
    return (double) value;
  }

  /** Whether the value is a finite number with no fraction. */
  public static boolean isIntegral(Object value) {
    return value instanceof Integer
        || (value instanceof Double number && number - Math.rint(number) == 0);
  }

  /** Negative zero is not an int32. */
  public static boolean isInt32(double value) {
    return Double.doubleToRawLongBits((int) value) == Double.doubleToRawLongBits(value);
  }

  /** ECMA-262 #sec-toint32 */
  public static int toInt32(double value) {
    return Math.abs(value) < 0x1p63 ? (int) (long) value : hugeToInt32(value);
  }

  private static int hugeToInt32(double value) {
    return (int) (long) (value % 0x1p32);
  }

  /** ECMA-262 #sec-numeric-types-number-remainder; the JVM's own is slow on whole numbers. */
  public static double remainder(double dividend, double divisor) {
    long a = (long) dividend;
    long b = (long) divisor;
    boolean whole = (double) a == dividend && (double) b == divisor;
    return whole && a > 0 && b > 0 && Math.max(a, b) < Long.MAX_VALUE
        ? (double) (a % b)
        : dividend % divisor;
  }

  /** ECMA-262 #sec-math.round */
  public static double round(double value) {
    return Math.abs(value) < 0x1p52 ? Math.copySign((double) Math.round(value), value) : value;
  }

  /** The BigInt that the bits stand for if they have no sign. */
  public static BigInteger unsigned(long bits) {
    if (bits >= 0) {
      return BigInteger.valueOf(bits);
    }
    byte[] magnitude = new byte[Long.BYTES];
    for (int i = 0; i < Long.BYTES; i++) {
      magnitude[i] = (byte) (bits >>> (Long.SIZE - Byte.SIZE * (i + 1)));
    }
    return new BigInteger(1, magnitude);
  }
}
