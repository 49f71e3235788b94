package dev.badak.runtime.buffer;

/** The roundings of a double that Java has no cast for. */
public final class Narrowing {
  private Narrowing() {}

  /** ECMA-262 #sec-touint8clamp */
  public static int toUint8Clamp(double value) {
    return Math.min(Math.max((int) Math.rint(value), 0), 0xFF);
  }

  /**
   * The bits of the nearest binary16. Going through a float would round twice, so an inexact float
   * is first made odd, which keeps it off every tie of the second rounding.
   */
  public static short toFloat16(double value) {
    float near = (float) value;
    int bits = Float.floatToRawIntBits(near);
    if ((bits & 1) == 0 && Float.isFinite(near) && near != value) {
      bits += Math.abs(near) < Math.abs(value) ? 1 : -1;
    }
    return Float.floatToFloat16(Float.intBitsToFloat(bits));
  }
}
