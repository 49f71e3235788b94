package dev.badak.node.crypto.der;

import java.math.BigInteger;
import java.nio.ByteBuffer;

/** Strings of bytes, and natural numbers written in them with the high byte first. */
public final class Octets {
  private Octets() {}

  public static BigInteger toNumber(byte[] bytes) {
    return new BigInteger(1, bytes);
  }

  public static int sizeOf(BigInteger number) {
    return Math.ceilDiv(number.bitLength(), Byte.SIZE);
  }

  /** In as few bytes as will do. */
  public static byte[] of(BigInteger number) {
    return of(number, sizeOf(number));
  }

  /** Padded with zeros to a size, in which it must fit. */
  public static byte[] of(BigInteger number, int size) {
    byte[] signed = number.toByteArray();
    byte[] bytes = new byte[size];
    int count = Math.min(size, signed.length);
    System.arraycopy(signed, signed.length - count, bytes, size - count, count);
    return bytes;
  }

  public static byte[] ofShort(int value) {
    return ByteBuffer.allocate(Short.BYTES).putShort((short) value).array();
  }

  public static byte[] ofInt(int value) {
    return ByteBuffer.allocate(Integer.BYTES).putInt(value).array();
  }

  public static byte[] join(byte[]... pieces) {
    int length = 0;
    for (byte[] piece : pieces) {
      length += piece.length;
    }
    ByteBuffer joined = ByteBuffer.allocate(length);
    for (byte[] piece : pieces) {
      joined.put(piece);
    }
    return joined.array();
  }

  /** Changes the target from an offset on, as far as both reach, and returns it. */
  public static byte[] xor(byte[] target, int offset, byte[] mask) {
    for (int i = Math.min(mask.length, target.length - offset) - 1; i >= 0; i--) {
      target[offset + i] ^= mask[i];
    }
    return target;
  }
}
