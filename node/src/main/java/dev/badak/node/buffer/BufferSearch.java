package dev.badak.node.buffer;

import static dev.badak.runtime.object.Attributes.ALL;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.encoding.Encoding;
import dev.badak.node.error.NodeErrors;
import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.buffer.ByteScan;
import dev.badak.runtime.buffer.ElementType;
import dev.badak.runtime.buffer.JsTypedArray;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.LinearSearch;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Strings;
import java.util.Arrays;

/** Finds a byte, a string or other bytes. The encoding may come in place of either bound. */
final class BufferSearch {
  private BufferSearch() {}

  @Builtin(name = "indexOf", length = 4, attributes = ALL)
  static int indexOf(
      Realm realm, Object self, Object value, Object from, Object end, Object encoding) {
    return search(self, value, from, end, encoding, true);
  }

  @Builtin(name = "lastIndexOf", length = 4, attributes = ALL)
  static int lastIndexOf(
      Realm realm, Object self, Object value, Object from, Object end, Object encoding) {
    return search(self, value, from, end, encoding, false);
  }

  @Builtin(name = "includes", length = 4, attributes = ALL)
  static boolean includes(
      Realm realm, Object self, Object value, Object from, Object end, Object encoding) {
    return search(self, value, from, end, encoding, true) >= 0;
  }

  private static int search(
      Object self, Object value, Object from, Object end, Object name, boolean isForward) {
    if (Strings.isString(from)) {
      return search(self, value, UNDEFINED, UNDEFINED, from, isForward);
    } else if (Strings.isString(end)) {
      return search(self, value, from, UNDEFINED, end, isForward);
    }
    BufferView buffer = Buffers.requireView("buffer", self);
    double given = Conversions.toNumber(from);
    Encoding encoding =
        Strings.isString(value) ? Encoding.of(name) : Encoding.named(name.toString());
    byte[] pattern = pattern(value, encoding == null ? Encoding.UTF8 : encoding);
    int length = buffer.byteLength();
    long first = Double.isNaN(given) ? (isForward ? 0 : length) : (int) given;
    first += first < 0 ? length : 0;
    ByteRange range =
        ByteRange.of(buffer, 0, Numbers.isNumber(end) ? (long) Numbers.unbox(end) : length);
    if (pattern.length == 0) {
      return Math.clamp(first, 0, range.length());
    }
    int unit = encoding == Encoding.UTF16LE && !Numbers.isNumber(value) ? 2 : 1;
    int size = pattern.length & -unit;
    int last = range.length() - size;
    long start = isForward ? Math.max(first, 0) : Math.min(first, last);
    if (size == 0 || start < 0 || start > last) {
      return -1;
    }
    byte[] bytes = range.bytes;
    int step = isForward ? unit : -unit;
    for (int at = (int) start & -unit, misses = 0; at >= 0 && at <= last; at += step) {
      if (step == 1) {
        at =
            ByteScan.indexOfPair(
                    bytes,
                    range.start + at,
                    range.start + last + 1,
                    pattern[0],
                    pattern[size - 1],
                    size - 1)
                - range.start;
        if (at < 0) {
          break;
        }
      }
      int i = range.start + at;
      if (bytes[i] != pattern[0]) {
        continue;
      }
      if (Arrays.equals(bytes, i, i + size, pattern, 0, size)) {
        return at;
      } else if (LinearSearch.isDue(++misses, size, Math.abs(at - (int) start))) {
        return LinearSearch.find(
            k -> bytes[range.start + k], k -> pattern[k], size, at, isForward ? last : 0, step);
      }
    }
    return -1;
  }

  private static byte[] pattern(Object value, Encoding encoding) {
    if (Numbers.isNumber(value)) {
      return new byte[] {(byte) Conversions.toInt32(value)};
    } else if (Strings.isString(value)) {
      return encoding.toBytes(Strings.flat(value));
    } else if (value instanceof JsTypedArray array && array.type == ElementType.UINT8) {
      return array.copyOfBytes();
    }
    throw NodeErrors.invalidType(
        "value", "one of type number or string or an instance of Buffer or Uint8Array", value);
  }
}
