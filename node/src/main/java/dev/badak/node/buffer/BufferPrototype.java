package dev.badak.node.buffer;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.encoding.Encoding;
import dev.badak.node.error.NodeErrors;
import dev.badak.node.inspect.Inspector;
import dev.badak.node.inspect.Literals;
import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.buffer.JsTypedArray;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Equality;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Strings;
import java.util.Arrays;
import java.util.HexFormat;

/** What buffers add to the methods of typed arrays, or do in another way. */
final class BufferPrototype {
  private static final int INSPECTED_BYTES = 50;

  private BufferPrototype() {}

  private static JsTypedArray receiver(Object self) {
    return Buffers.requireBytes("this", self);
  }

  @Builtin(name = "toString", length = 3, aliases = "toLocaleString")
  static Object toText(Realm realm, Object self, Object encoding, Object start, Object end) {
    JsTypedArray buffer = receiver(self);
    Encoding decoder = Encoding.of(encoding);
    double from = Math.max(0, Conversions.toIntegerOrInfinity(start));
    double limit = end == UNDEFINED ? buffer.length() : Conversions.toIntegerOrInfinity(end);
    double to = Math.min(limit, buffer.length());
    return to <= from
        ? ""
        : decoder.toText(buffer.buffer.read(buffer.byteIndex((int) from), (int) (to - from)));
  }

  @Builtin(name = "toJSON")
  static Object toJson(Realm realm, Object self) {
    JsArray data = JsArray.empty(realm);
    for (byte value : receiver(self).copyOfBytes()) {
      data.append(Byte.toUnsignedInt(value));
    }
    JsObject json = realm.newObject();
    json.put("type", "Buffer");
    json.put("data", data);
    return json;
  }

  @Builtin(name = "equals", length = 1)
  static boolean isEqual(Realm realm, Object self, Object other) {
    return Arrays.equals(
        receiver(self).copyOfBytes(), Buffers.requireBytes("otherBuffer", other).copyOfBytes());
  }

  /** Unlike a typed array's, a buffer's slice shares its memory. */
  @Builtin(name = "slice", length = 2)
  static Object slice(Realm realm, Object self, Object start, Object end) {
    return Access.invoke(realm, receiver(self), "subarray", start, end);
  }

  /** The encoding may come in place of either bound. */
  @Builtin(name = "fill", length = 4)
  static Object fill(
      Realm realm, Object self, Object value, Object start, Object end, Object encoding) {
    if (Strings.isString(start)) {
      return fill(realm, self, value, UNDEFINED, UNDEFINED, start);
    } else if (Strings.isString(end)) {
      return fill(realm, self, value, start, UNDEFINED, end);
    }
    JsTypedArray buffer = receiver(self);
    byte[] pattern = Equality.strict(value, "") ? new byte[1] : pattern(value, encoding);
    int length = buffer.length();
    long from =
        start == UNDEFINED
            ? 0
            : NodeErrors.requireInteger("offset", start, 0, Numbers.MAX_SAFE_INTEGER);
    long to = end == UNDEFINED ? length : NodeErrors.requireInteger("end", end, 0, length);
    if (pattern.length == 0 && from < to) {
      throw NodeErrors.invalidValue("value", value, "is invalid");
    }
    for (long i = from; i < to; i++) {
      buffer.setBits((int) i, pattern[(int) (i - from) % pattern.length]);
    }
    return self;
  }

  @Builtin(name = "indexOf", length = 3)
  static int indexOf(Realm realm, Object self, Object value, Object from, Object encoding) {
    return search(self, value, from, encoding, 1);
  }

  @Builtin(name = "lastIndexOf", length = 3)
  static int lastIndexOf(Realm realm, Object self, Object value, Object from, Object encoding) {
    return search(self, value, from, encoding, -1);
  }

  @Builtin(name = "includes", length = 3)
  static boolean includes(Realm realm, Object self, Object value, Object from, Object encoding) {
    return search(self, value, from, encoding, 1) >= 0;
  }

  private static int search(Object self, Object value, Object from, Object encoding, int step) {
    if (Strings.isString(from)) {
      return search(self, value, UNDEFINED, from, step);
    } else if (!(Strings.isString(value)
        || Numbers.isNumber(value)
        || value instanceof BufferView)) {
      throw NodeErrors.invalidType(
          "value", "one of type number or string or an instance of Buffer or Uint8Array", value);
    }
    JsTypedArray buffer = receiver(self);
    byte[] pattern = pattern(value, encoding);
    double given = Conversions.toNumber(from);
    int length = buffer.length();
    int last = length - pattern.length;
    long first = Double.isNaN(given) ? (step > 0 ? 0 : last) : (int) given;
    first += given <= -1 ? length : 0;
    if (pattern.length == 0) {
      return Math.clamp(first, 0, length);
    }
    for (long at = step > 0 ? Math.max(first, 0) : Math.min(first, last);
        at >= 0 && at <= last;
        at += step) {
      int matched = 0;
      while (matched < pattern.length
          && (byte) buffer.bitsAt((int) at + matched) == pattern[matched]) {
        matched++;
      }
      if (matched == pattern.length) {
        return (int) at;
      }
    }
    return -1;
  }

  private static byte[] pattern(Object value, Object encoding) {
    if (Strings.isString(value)) {
      return Encoding.of(encoding).toBytes(Strings.flat(value));
    }
    return value instanceof BufferView view
        ? view.copyOfBytes()
        : new byte[] {(byte) Conversions.toInt32(value)};
  }

  @Builtin(name = "inspect", kind = Builtin.Kind.HIDDEN)
  static Object inspect(Realm realm, Object self, Object depth) {
    JsTypedArray buffer = receiver(self);
    int shown = Math.min(buffer.length(), INSPECTED_BYTES);
    int rest = buffer.length() - shown;
    return "<Buffer "
        + HexFormat.ofDelimiter(" ").formatHex(buffer.buffer.read(buffer.byteOffset, shown))
        + (rest == 0 ? "" : " " + Literals.remainder(rest, "byte"))
        + Inspector.extras(realm, buffer, Conversions.toInt32(depth))
        + ">";
  }
}
