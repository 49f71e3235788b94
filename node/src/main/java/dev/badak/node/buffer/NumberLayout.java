package dev.badak.node.buffer;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.error.NodeErrors;
import dev.badak.runtime.buffer.JsTypedArray;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.value.Numbers;
import java.math.BigInteger;

/** Numbers of one to eight bytes in a buffer, in either order. */
final class NumberLayout {
  static final boolean LITTLE = false;
  static final boolean BIG = true;

  /** A double holds no wider integer exactly. */
  private static final int MOST_BYTES = 6;

  private NumberLayout() {}

  static long unsigned(Object self, Object offset, int size, boolean isBig) {
    JsTypedArray buffer = BufferPrototype.receiver(self);
    return load(buffer, place(buffer, offset, size), size, isBig);
  }

  static long signed(Object self, Object offset, int size, boolean isBig) {
    int unused = Long.SIZE - 8 * size;
    return (unsigned(self, offset, size, isBig) << unused) >> unused;
  }

  /** Like the other writes, returns the offset after the number. */
  static int putBits(Object self, long bits, Object offset, int size, boolean isBig) {
    JsTypedArray buffer = BufferPrototype.receiver(self);
    int at = place(buffer, offset, size);
    store(buffer, at, size, isBig, bits);
    return at + size;
  }

  static int putUnsigned(Object self, Object value, Object offset, int size, boolean isBig) {
    return putBits(self, inRange(value, 0, 8 * size), offset, size, isBig);
  }

  static int putSigned(Object self, Object value, Object offset, int size, boolean isBig) {
    return putBits(
        self, inRange(value, -(1L << (8 * size - 1)), 8 * size - 1), offset, size, isBig);
  }

  private static long inRange(Object value, long min, int bits) {
    double number = value instanceof Integer known ? known : Conversions.toNumber(value);
    long max = (1L << bits) - 1;
    if (number < min || number > max) {
      String range =
          bits <= Integer.SIZE
              ? ">= " + min + " and <= " + max
              : ">= " + (min == 0 ? "0" : "-(2 ** " + bits + ")") + " and < 2 ** " + bits;
      throw NodeErrors.outOfRange("value", range, Numbers.box(number));
    }
    return (long) number;
  }

  static long bitsOfBigInt(Object value, boolean isSigned) {
    if (!(value instanceof BigInteger number)) {
      throw Errors.typeError("Cannot mix BigInt and other types, use explicit conversions");
    } else if (isSigned
        ? number.bitLength() > 63
        : number.signum() < 0 || number.bitLength() > 64) {
      throw NodeErrors.outOfRange(
          "value", isSigned ? ">= -(2n ** 63n) and < 2n ** 63n" : ">= 0n and < 2n ** 64n", value);
    }
    return number.longValue();
  }

  /** The methods that take a size have no default for the offset. */
  static int size(Object offset, Object byteLength) {
    if (offset == UNDEFINED) {
      NodeErrors.requireNumber("offset", offset);
    }
    return within("byteLength", byteLength, 1, MOST_BYTES);
  }

  private static int place(JsTypedArray buffer, Object offset, int size) {
    return within("offset", offset == UNDEFINED ? 0 : offset, 0, buffer.length() - size);
  }

  private static int within(String name, Object value, int min, int max) {
    return value instanceof Integer known && known >= min && known <= max
        ? known
        : withinUnusually(name, value, min, max);
  }

  private static int withinUnusually(String name, Object value, int min, int max) {
    double number = NodeErrors.requireNumber(name, value);
    if (number != Math.floor(number)) {
      throw NodeErrors.outOfRange(name, "an integer", value);
    } else if (max < 0) {
      throw Buffers.outOfBounds(null);
    } else if (number < min || number > max) {
      throw NodeErrors.outOfRange(name, ">= " + min + " and <= " + max, value);
    }
    return (int) number;
  }

  static long load(JsTypedArray buffer, int at, int size, boolean isBig) {
    long bits = 0;
    if (Integer.bitCount(size) == 1 && buffer.buffer.shared == null) {
      bits = buffer.buffer.load(buffer.byteOffset + at, Integer.numberOfTrailingZeros(size));
    } else {
      for (int i = 0; i < size; i++) {
        bits |= (buffer.bitsAt(at + i) & 0xFF) << (8 * i);
      }
    }
    int unused = Long.SIZE - 8 * size;
    return (isBig ? Long.reverseBytes(bits) : bits << unused) >>> unused;
  }

  static void store(JsTypedArray buffer, int at, int size, boolean isBig, long value) {
    long bits = isBig ? Long.reverseBytes(value) >>> (Long.SIZE - 8 * size) : value;
    if (Integer.bitCount(size) == 1 && buffer.buffer.shared == null) {
      buffer.buffer.store(buffer.byteOffset + at, Integer.numberOfTrailingZeros(size), bits);
    } else {
      for (int i = 0; i < size; i++) {
        buffer.setBits(at + i, bits >>> (8 * i));
      }
    }
  }
}
