package dev.badak.node.clone;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.badak.node.buffer.ByteRange;
import dev.badak.node.encoding.Encoding;
import dev.badak.runtime.buffer.Bytes;
import dev.badak.runtime.buffer.JsArrayBuffer;
import java.math.BigInteger;
import java.util.Arrays;

/** The primitives of the wire format, written to bytes that grow as needed. */
final class WireOutput {
  private byte[] bytes = new byte[64];
  private int size;

  /** Hands over what has been written, and starts afresh. */
  byte[] release() {
    byte[] written = Arrays.copyOf(bytes, size);
    size = 0;
    return written;
  }

  WireOutput tag(int value) {
    reserve(1);
    bytes[size++] = (byte) value;
    return this;
  }

  /** Seven bits to a byte, the lowest first. */
  WireOutput varint(long value) {
    long rest = value;
    for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
      tag((int) rest | 0x80);
    }
    return tag((int) rest);
  }

  void float64(double value) {
    reserve(Double.BYTES);
    Bytes.setFloat64(bytes, size, value);
    size += Double.BYTES;
  }

  void raw(ByteRange range) {
    raw(range.bytes, range.start, range.length());
  }

  private void raw(byte[] source, int start, int count) {
    reserve(count);
    System.arraycopy(source, start, bytes, size, count);
    size += count;
  }

  /** The size and the sign, then whole 64-bit digits. */
  void bigInt(BigInteger value) {
    byte[] magnitude = value.abs().toByteArray();
    int count = (value.abs().bitLength() + 63) / 64 * 8;
    varint(2L * count + (value.signum() < 0 ? 1 : 0));
    for (int i = 1; i <= count; i++) {
      tag(i <= magnitude.length ? magnitude[magnitude.length - i] : 0);
    }
  }

  void string(String text) {
    int bits = 0;
    for (int i = 0; i < text.length(); i++) {
      bits |= text.charAt(i);
    }
    boolean isWide = bits > 0xFF;
    byte[] units = isWide ? Encoding.UTF16LE.toBytes(text) : text.getBytes(ISO_8859_1);
    int lengthBytes = (Integer.SIZE - Integer.numberOfLeadingZeros(units.length) + 6) / 7;
    if (isWide && (size + 1 + lengthBytes) % 2 != 0) {
      tag(Tags.PADDING);
    }
    tag(isWide ? Tags.UTF16 : Tags.LATIN1).varint(units.length).raw(units, 0, units.length);
  }

  private void reserve(int count) {
    if (count > bytes.length - size) {
      long roomy = Math.min(2L * bytes.length, JsArrayBuffer.MAX_BYTE_LENGTH);
      byte[] grown = JsArrayBuffer.allocate(Math.max((long) size + count, roomy));
      System.arraycopy(bytes, 0, grown, 0, size);
      bytes = grown;
    }
  }
}
