package dev.badak.node.clone;

import dev.badak.node.encoding.Encoding;
import dev.badak.runtime.buffer.Bytes;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsException;
import java.math.BigInteger;
import java.util.Arrays;

/** Reads the primitives of the wire format from bytes that may be cut short or corrupt. */
final class WireInput {
  private final byte[] bytes;
  private int at;

  WireInput(byte[] bytes) {
    this.bytes = bytes;
  }

  static JsException corrupt() {
    return Errors.of(Intrinsic.ERROR_PROTOTYPE, "Unable to deserialize cloned data.");
  }

  /** The next tag without taking it, or -1 at the end. */
  int peek() {
    int next = at;
    while (next < bytes.length && bytes[next] == Tags.PADDING) {
      next++;
    }
    return next < bytes.length ? bytes[next] & 0xFF : -1;
  }

  int tag() {
    int tag;
    do {
      tag = bytes[skip(1)] & 0xFF;
    } while (tag == Tags.PADDING);
    return tag;
  }

  /** Takes the tag if it is next. */
  boolean take(char tag) {
    return peek() == tag && tag() == tag;
  }

  long varint() {
    long value = 0;
    for (int shift = 0; shift < Long.SIZE; shift += 7) {
      byte next = bytes[skip(1)];
      value |= (next & 0x7FL) << shift;
      if (next >= 0) {
        return value;
      }
    }
    throw corrupt();
  }

  /** A number that is at most {@code most}. */
  int bounded(int most) {
    long value = varint();
    if (value < 0 || value > most) {
      throw corrupt();
    }
    return (int) value;
  }

  /** A count of things that each take at least one of the remaining bytes. */
  int count() {
    return bounded(bytes.length - at);
  }

  double float64() {
    return Bytes.getFloat64(bytes, skip(Double.BYTES));
  }

  byte[] raw(int count) {
    int start = skip(count);
    return Arrays.copyOfRange(bytes, start, at);
  }

  String text(Encoding encoding) {
    int count = count();
    return encoding.toText(bytes, skip(count), count);
  }

  BigInteger bigInt() {
    int header = bounded(Integer.MAX_VALUE);
    int start = skip(header / 2);
    byte[] magnitude = new byte[header / 2];
    for (int i = 0; i < magnitude.length; i++) {
      magnitude[magnitude.length - 1 - i] = bytes[start + i];
    }
    return new BigInteger(header % 2 == 0 ? 1 : -1, magnitude);
  }

  /** Returns where the skipped bytes start. */
  private int skip(int count) {
    if (count < 0 || count > bytes.length - at) {
      throw corrupt();
    }
    at += count;
    return at - count;
  }
}
