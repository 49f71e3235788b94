package dev.badak.runtime.buffer;

import static java.util.Objects.requireNonNull;

import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.value.Numbers;
import java.math.BigInteger;

/**
 * What a typed array holds (ECMA-262 #table-the-typedarray-constructors). Code that serves every
 * type moves an element as its <i>bits</i>: a long of which only the element's low bytes matter.
 */
public enum ElementType {
  INT8(0, Intrinsic.INT8_ARRAY, Intrinsic.INT8_ARRAY_PROTOTYPE),
  UINT8(0, Intrinsic.UINT8_ARRAY, Intrinsic.UINT8_ARRAY_PROTOTYPE),
  UINT8_CLAMPED(0, Intrinsic.UINT8_CLAMPED_ARRAY, Intrinsic.UINT8_CLAMPED_ARRAY_PROTOTYPE),
  INT16(1, Intrinsic.INT16_ARRAY, Intrinsic.INT16_ARRAY_PROTOTYPE),
  UINT16(1, Intrinsic.UINT16_ARRAY, Intrinsic.UINT16_ARRAY_PROTOTYPE),
  INT32(2, Intrinsic.INT32_ARRAY, Intrinsic.INT32_ARRAY_PROTOTYPE),
  UINT32(2, Intrinsic.UINT32_ARRAY, Intrinsic.UINT32_ARRAY_PROTOTYPE),
  FLOAT16(1, Intrinsic.FLOAT16_ARRAY, Intrinsic.FLOAT16_ARRAY_PROTOTYPE),
  FLOAT32(2, Intrinsic.FLOAT32_ARRAY, Intrinsic.FLOAT32_ARRAY_PROTOTYPE),
  FLOAT64(3, Intrinsic.FLOAT64_ARRAY, Intrinsic.FLOAT64_ARRAY_PROTOTYPE),
  BIGINT64(3, Intrinsic.BIGINT64_ARRAY, Intrinsic.BIGINT64_ARRAY_PROTOTYPE),
  BIGUINT64(3, Intrinsic.BIGUINT64_ARRAY, Intrinsic.BIGUINT64_ARRAY_PROTOTYPE);

  /** The base-two logarithm of the size in bytes. */
  public final int shift;

  public final Intrinsic constructor;
  public final Intrinsic prototype;

  ElementType(int shift, Intrinsic constructor, Intrinsic prototype) {
    this.shift = shift;
    this.constructor = constructor;
    this.prototype = prototype;
  }

  public int size() {
    return 1 << shift;
  }

  public boolean isBigInt() {
    return this == BIGINT64 || this == BIGUINT64;
  }

  public boolean isFloat() {
    return this == FLOAT16 || this == FLOAT32 || this == FLOAT64;
  }

  /** Such as "Uint8Array". */
  public String arrayName() {
    return requireNonNull(constructor.globalName());
  }

  /** The bits of any value, which may run JavaScript (ECMA-262 #sec-numerictorawbytes). */
  public long encode(Object value) {
    return isBigInt()
        ? Conversions.toBigInt(value).longValue()
        : encodeNumber(Conversions.toNumber(value));
  }

  /** The type must not be a BigInt one. */
  public long encodeNumber(double value) {
    return switch (this) {
      case UINT8_CLAMPED -> Narrowing.toUint8Clamp(value);
      case FLOAT16 -> Narrowing.toFloat16(value);
      case FLOAT32 -> Float.floatToRawIntBits((float) value);
      case FLOAT64 -> Double.doubleToRawLongBits(value);
      default -> Numbers.toInt32(value);
    };
  }

  /** ECMA-262 #sec-rawbytestonumeric */
  public Object decode(long bits) {
    return switch (this) {
      case BIGINT64 -> BigInteger.valueOf(bits);
      case BIGUINT64 -> Numbers.unsigned(bits);
      default -> Numbers.box(decodeNumber(bits));
    };
  }

  /** The type must not be a BigInt one. */
  public double decodeNumber(long bits) {
    return switch (this) {
      case INT8 -> (byte) bits;
      case UINT8, UINT8_CLAMPED -> (int) bits & 0xFF;
      case INT16 -> (short) bits;
      case UINT16 -> (int) bits & 0xFFFF;
      case INT32 -> (int) bits;
      case UINT32 -> (double) (bits & 0xFFFF_FFFFL);
      case FLOAT16 -> Float.float16ToFloat((short) bits);
      case FLOAT32 -> Float.intBitsToFloat((int) bits);
      case FLOAT64 -> Double.longBitsToDouble(bits);
      case BIGINT64, BIGUINT64 -> throw new IllegalStateException(name() + " holds no numbers");
    };
  }

  /**
   * Fills the start of the array. The usual types have a loop each, which asks nothing of an
   * element.
   */
  void readAll(byte[] bytes, int at, double[] numbers, int count) {
    switch (this) {
      case UINT8, UINT8_CLAMPED -> {
        for (int i = 0; i < count; i++) {
          numbers[i] = Bytes.getUint8(bytes, at + i);
        }
      }
      case INT16 -> {
        for (int i = 0; i < count; i++) {
          numbers[i] = Bytes.getInt16(bytes, at + 2 * i);
        }
      }
      case INT32 -> {
        for (int i = 0; i < count; i++) {
          numbers[i] = Bytes.getInt32(bytes, at + 4 * i);
        }
      }
      case FLOAT32 -> {
        for (int i = 0; i < count; i++) {
          numbers[i] = Bytes.getFloat32(bytes, at + 4 * i);
        }
      }
      case FLOAT64 -> {
        for (int i = 0; i < count; i++) {
          numbers[i] = Bytes.getFloat64(bytes, at + 8 * i);
        }
      }
      default -> {
        for (int i = 0; i < count; i++) {
          numbers[i] = Numbers.unbox(read(bytes, at + (i << shift)));
        }
      }
    }
  }

  /** The reverse of {@link #readAll}. */
  void writeAll(byte[] bytes, int at, double[] numbers, int count) {
    switch (this) {
      case INT8, UINT8 -> {
        for (int i = 0; i < count; i++) {
          Bytes.setInt8(bytes, at + i, Numbers.toInt32(numbers[i]));
        }
      }
      case INT32, UINT32 -> {
        for (int i = 0; i < count; i++) {
          Bytes.setInt32(bytes, at + 4 * i, Numbers.toInt32(numbers[i]));
        }
      }
      case FLOAT32 -> {
        for (int i = 0; i < count; i++) {
          Bytes.setFloat32(bytes, at + 4 * i, numbers[i]);
        }
      }
      case FLOAT64 -> {
        for (int i = 0; i < count; i++) {
          Bytes.setFloat64(bytes, at + 8 * i, numbers[i]);
        }
      }
      default -> {
        for (int i = 0; i < count; i++) {
          write(bytes, at + (i << shift), numbers[i]);
        }
      }
    }
  }

  Object read(byte[] bytes, int at) {
    return switch (this) {
      case INT8 -> Bytes.getInt8(bytes, at);
      case UINT8, UINT8_CLAMPED -> Bytes.getUint8(bytes, at);
      case INT16 -> Bytes.getInt16(bytes, at);
      case UINT16 -> Bytes.getUint16(bytes, at);
      case INT32 -> Bytes.getInt32(bytes, at);
      case UINT32 -> Numbers.box(Integer.toUnsignedLong(Bytes.getInt32(bytes, at)));
      case FLOAT16 -> Numbers.box(Bytes.getFloat16(bytes, at));
      case FLOAT32 -> Numbers.box(Bytes.getFloat32(bytes, at));
      case FLOAT64 -> Numbers.box(Bytes.getFloat64(bytes, at));
      case BIGINT64, BIGUINT64 -> decode(Bytes.getInt64(bytes, at));
    };
  }

  /** Stores something that {@link Numbers#isNumber} accepts; false if the type takes no numbers. */
  boolean write(byte[] bytes, int at, Object number) {
    switch (this) {
      case INT8, UINT8 -> Bytes.setInt8(bytes, at, Conversions.toInt32(number));
      case UINT8_CLAMPED -> Bytes.setClamped(bytes, at, Numbers.unbox(number));
      case INT16, UINT16 -> Bytes.setInt16(bytes, at, Conversions.toInt32(number));
      case INT32, UINT32 -> Bytes.setInt32(bytes, at, Conversions.toInt32(number));
      case FLOAT16 -> Bytes.setFloat16(bytes, at, Numbers.unbox(number));
      case FLOAT32 -> Bytes.setFloat32(bytes, at, Numbers.unbox(number));
      case FLOAT64 -> Bytes.setFloat64(bytes, at, Numbers.unbox(number));
      case BIGINT64, BIGUINT64 -> {
        return false;
      }
    }
    return true;
  }
}
