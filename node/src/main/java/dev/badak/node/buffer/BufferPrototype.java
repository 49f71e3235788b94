package dev.badak.node.buffer;

import static dev.badak.runtime.object.Attributes.ALL;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.error.NodeErrors;
import dev.badak.node.inspect.InspectOptions;
import dev.badak.node.inspect.Inspector;
import dev.badak.node.inspect.Literals;
import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.buffer.JsTypedArray;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Oddball;
import dev.badak.runtime.value.Strings;
import java.util.HexFormat;

/** What buffers add to the methods of typed arrays, or do in another way. */
final class BufferPrototype {
  private BufferPrototype() {}

  static JsTypedArray receiver(Object self) {
    return Buffers.requireBytes("this", self);
  }

  @Builtin(name = "parent", kind = Builtin.Kind.GETTER)
  static Object parent(Realm realm, Object self) {
    return self instanceof BufferView view ? view.buffer : UNDEFINED;
  }

  @Builtin(name = "offset", kind = Builtin.Kind.GETTER)
  static Object offset(Realm realm, Object self) {
    return self instanceof BufferView view ? view.byteOffset : UNDEFINED;
  }

  @Builtin(name = "toJSON", attributes = ALL)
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

  @Builtin(name = "equals", length = 1, attributes = ALL)
  static boolean isEqual(Realm realm, Object self, Object other) {
    JsTypedArray that = Buffers.requireBytes("otherBuffer", other);
    JsTypedArray buffer = receiver(self);
    return buffer.length() == that.length() && ByteRange.of(buffer).order(ByteRange.of(that)) == 0;
  }

  @Builtin(name = "compare", length = 5, attributes = ALL)
  static int compare(Realm realm, Object self, Object[] arguments) {
    JsTypedArray target = Buffers.requireBytes("target", Code.arg(arguments, 0));
    ByteRange theirs = window(target, "targetStart", "targetEnd", arguments, 1);
    return window(receiver(self), "sourceStart", "sourceEnd", arguments, 3).order(theirs);
  }

  private static ByteRange window(
      JsTypedArray buffer, String start, String end, Object[] arguments, int index) {
    return ByteRange.of(
        buffer,
        Buffers.offset(start, Code.arg(arguments, index), 0, Numbers.MAX_SAFE_INTEGER),
        Buffers.offset(end, Code.arg(arguments, index + 1), buffer.length(), buffer.length()));
  }

  @Builtin(name = "copy", length = 4, attributes = ALL)
  static int copy(
      Realm realm, Object self, Object other, Object targetStart, Object start, Object end) {
    BufferView source =
        self instanceof BufferView view ? view : Buffers.requireBytes("source", self);
    BufferView target =
        other instanceof BufferView view ? view : Buffers.requireBytes("target", other);
    long to = position("targetStart", targetStart);
    long from = position("sourceStart", start);
    long limit = end == UNDEFINED ? Integer.MAX_VALUE : position("sourceEnd", end);
    if (from > source.byteLength()) {
      throw NodeErrors.outOfRange("sourceStart", ">= 0 && <= " + source.byteLength(), start);
    }
    long wanted = Math.min(limit, source.byteLength()) - from;
    int count = (int) Math.max(0, Math.min(wanted, target.byteLength() - to));
    source.buffer.copyTo(
        source.byteOffset + (int) from, target.buffer, target.byteOffset + (int) to, count);
    return count;
  }

  private static long position(String name, Object value) {
    double number =
        value instanceof Integer known ? known : Math.floor(Conversions.toNumber(value));
    if (!(Math.abs(number) <= Numbers.MAX_SAFE_INTEGER)) {
      return 0;
    } else if (number < 0) {
      throw NodeErrors.outOfRange(name, ">= 0", Numbers.box(number));
    }
    return (long) number;
  }

  /** Unlike a typed array's, a buffer's slice shares its memory. */
  @Builtin(name = "slice", length = 2, attributes = ALL)
  static Object slice(Realm realm, Object self, Object start, Object end) {
    return Buffers.of(realm).isPlain(self)
        ? subarray(realm, self, start, end)
        : Access.invoke(realm, self, "subarray", start, end);
  }

  @Builtin(name = "subarray", length = 2, attributes = ALL)
  static Object subarray(Realm realm, Object self, Object start, Object end) {
    JsTypedArray buffer = receiver(self);
    int length = buffer.length();
    int from = (int) Conversions.toRelativeIndex(start, length, 0);
    int to = (int) Conversions.toRelativeIndex(end, length, length);
    if (buffer.isOutOfBounds() || buffer.length() < length) {
      throw BufferView.outOfBoundsError("subarray");
    }
    return Buffers.of(realm).view(buffer.buffer, buffer.byteOffset + from, Math.max(0, to - from));
  }

  /** The encoding of a string may come in place of either bound. */
  @Builtin(name = "fill", length = 4, attributes = ALL)
  static Object fill(
      Realm realm, Object self, Object value, Object start, Object end, Object encoding) {
    if (Strings.isString(value) && Strings.isString(start)) {
      return fill(realm, self, value, UNDEFINED, UNDEFINED, start);
    } else if (Strings.isString(value) && Strings.isString(end)) {
      return fill(realm, self, value, start, UNDEFINED, end);
    }
    JsTypedArray buffer = receiver(self);
    byte[] pattern = pattern(value, encoding);
    int length = buffer.length();
    long from = Buffers.offset("offset", start, 0, Numbers.MAX_SAFE_INTEGER);
    long to = start == UNDEFINED ? length : Buffers.offset("end", end, length, length);
    if (from >= to) {
      return self;
    } else if (pattern.length == 0) {
      throw NodeErrors.invalidValue("value", value, "is invalid");
    }
    int first = buffer.byteOffset + (int) from;
    int count = (int) (to - from);
    if (pattern.length == 1) {
      buffer.buffer.fill(first, 0, pattern[0], count);
      return self;
    }
    buffer.buffer.write(first, pattern, 0, Math.min(pattern.length, count));
    for (long done = pattern.length; done < count; done *= 2) {
      buffer.buffer.copyTo(
          first, buffer.buffer, first + (int) done, (int) Math.min(done, count - done));
    }
    return self;
  }

  private static byte[] pattern(Object value, Object encoding) {
    if (Strings.isString(value)) {
      if (!Oddball.isNullish(encoding)) {
        NodeErrors.requireString("encoding", encoding);
      }
      byte[] bytes = BufferText.encoding(encoding).toBytes(Strings.flat(value));
      return Strings.length(value) == 0 ? new byte[1] : bytes;
    }
    return value instanceof BufferView view
        ? view.copyOfBytes()
        : new byte[] {(byte) Conversions.toInt32(value)};
  }

  @Builtin(name = "swap16", attributes = ALL)
  static Object swap16(Realm realm, Object self) {
    return swap(receiver(self), 1);
  }

  @Builtin(name = "swap32", attributes = ALL)
  static Object swap32(Realm realm, Object self) {
    return swap(receiver(self), 2);
  }

  @Builtin(name = "swap64", attributes = ALL)
  static Object swap64(Realm realm, Object self) {
    return swap(receiver(self), 3);
  }

  private static Object swap(JsTypedArray buffer, int shift) {
    int size = 1 << shift;
    if (buffer.length() % size != 0) {
      throw NodeErrors.rangeError(
          "ERR_INVALID_BUFFER_SIZE", "Buffer size must be a multiple of " + 8 * size + "-bits");
    }
    for (int at = 0; at < buffer.length(); at += size) {
      NumberLayout.store(buffer, at, size, true, NumberLayout.load(buffer, at, size, false));
    }
    return buffer;
  }

  @Builtin(name = "inspect", length = 2, attributes = ALL)
  static Object inspect(Realm realm, Object self, Object depth, Object settings) {
    JsTypedArray buffer = receiver(self);
    ByteRange shown = ByteRange.of(buffer, 0, (long) Buffers.of(realm).bytesInspected);
    int rest = buffer.length() - shown.length();
    String bytes =
        HexFormat.ofDelimiter(" ").formatHex(shown.bytes, shown.start, shown.end)
            + (rest == 0 ? "" : " " + Literals.remainder(rest, "byte"));
    String extras =
        settings instanceof JsObject
            ? Inspector.extras(realm, buffer, InspectOptions.DEFAULTS.overriddenBy(settings))
            : "";
    Object name =
        buffer.get("constructor") instanceof JsFunction type ? type.get("name") : "Buffer";
    return "<"
        + Errors.describe(name)
        + " "
        + bytes
        + (bytes.isEmpty() || extras.isEmpty() ? "" : ", ")
        + extras
        + ">";
  }
}
