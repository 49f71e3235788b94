package dev.badak.runtime.buffer;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Little-endian access to a byte array, in methods small enough to be inlined anywhere. */
public final class Bytes {
  private static final VarHandle SHORTS = view(short[].class);
  private static final VarHandle INTS = view(int[].class);
  private static final VarHandle LONGS = view(long[].class);
  private static final VarHandle FLOATS = view(float[].class);
  private static final VarHandle DOUBLES = view(double[].class);

  private Bytes() {}

  private static VarHandle view(Class<?> arrayType) {
    return MethodHandles.byteArrayViewVarHandle(arrayType, ByteOrder.LITTLE_ENDIAN);
  }

  public static int getInt8(byte[] bytes, int byteIndex) {
    return bytes[byteIndex];
  }

  public static int getUint8(byte[] bytes, int byteIndex) {
    return bytes[byteIndex] & 0xFF;
  }

  public static int getInt16(byte[] bytes, int byteIndex) {
    return (short) SHORTS.get(bytes, byteIndex);
  }

  public static int getUint16(byte[] bytes, int byteIndex) {
    return getInt16(bytes, byteIndex) & 0xFFFF;
  }

  public static int getInt32(byte[] bytes, int byteIndex) {
    return (int) INTS.get(bytes, byteIndex);
  }

  public static double getUint32(byte[] bytes, int byteIndex) {
    return (double) Integer.toUnsignedLong(getInt32(bytes, byteIndex));
  }

  public static long getInt64(byte[] bytes, int byteIndex) {
    return (long) LONGS.get(bytes, byteIndex);
  }

  public static double getFloat16(byte[] bytes, int byteIndex) {
    return Float.float16ToFloat((short) SHORTS.get(bytes, byteIndex));
  }

  public static double getFloat32(byte[] bytes, int byteIndex) {
    return (float) FLOATS.get(bytes, byteIndex);
  }

  /** A NaN comes with whatever bits the bytes hold; see {@code Elements.canonical}. */
  public static double getFloat64(byte[] bytes, int byteIndex) {
    return (double) DOUBLES.get(bytes, byteIndex);
  }

  public static void setInt8(byte[] bytes, int byteIndex, int value) {
    bytes[byteIndex] = (byte) value;
  }

  public static void setInt16(byte[] bytes, int byteIndex, int value) {
    SHORTS.set(bytes, byteIndex, (short) value);
  }

  public static void setInt32(byte[] bytes, int byteIndex, int value) {
    INTS.set(bytes, byteIndex, value);
  }

  public static void setInt64(byte[] bytes, int byteIndex, long value) {
    LONGS.set(bytes, byteIndex, value);
  }

  public static void setClamped(byte[] bytes, int byteIndex, double value) {
    bytes[byteIndex] = (byte) Narrowing.toUint8Clamp(value);
  }

  public static void setFloat16(byte[] bytes, int byteIndex, double value) {
    SHORTS.set(bytes, byteIndex, Narrowing.toFloat16(value));
  }

  public static void setFloat32(byte[] bytes, int byteIndex, double value) {
    FLOATS.set(bytes, byteIndex, (float) value);
  }

  public static void setFloat64(byte[] bytes, int byteIndex, double value) {
    DOUBLES.set(bytes, byteIndex, value);
  }
}
