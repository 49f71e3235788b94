package dev.badak.node.buffer;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.encoding.Encoding;
import dev.badak.node.error.NodeErrors;
import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.buffer.JsArrayBuffer;
import dev.badak.runtime.buffer.JsTypedArray;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Equality;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.PrimitiveWrapper;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Strings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** {@code Buffer} and its static methods. */
final class BufferConstructor {
  private BufferConstructor() {}

  /** The methods of typed arrays call this too, to make their results. */
  @Builtin(name = "Buffer", length = 3, kind = Builtin.Kind.CONSTRUCTOR)
  static Object construct(Realm realm, Object newTarget, Object value, Object how, Object length) {
    return Numbers.isNumber(value)
        ? allocUnsafe(realm, newTarget, value)
        : from(realm, newTarget, value, how, length);
  }

  /** {@code how} is the encoding of a string, or the offset in an ArrayBuffer. */
  @Builtin(name = "from", length = 3)
  static Object from(Realm realm, Object self, Object value, Object how, Object length) {
    if (Strings.isString(value)) {
      return Buffers.of(realm).wrap(encoding(how).toBytes(Strings.flat(value)));
    } else if (value instanceof JsArrayBuffer memory) {
      return share(realm, memory, how, length);
    } else if (value instanceof PrimitiveWrapper wrapper) {
      return from(realm, self, wrapper.value(), how, length);
    } else if (value instanceof JsObject object && !(value instanceof JsFunction)) {
      if (object.get("length") != UNDEFINED) {
        return copy(realm, object);
      } else if (Equality.strict(object.get("type"), "Buffer")
          && object.get("data") instanceof JsArray data) {
        return copy(realm, data);
      }
    }
    throw NodeErrors.invalidType(
        "first argument",
        "of type string or an instance of Buffer, ArrayBuffer, or Array or an Array-like Object",
        value);
  }

  private static Encoding encoding(Object name) {
    return Strings.isString(name) && Strings.length(name) > 0 ? Encoding.of(name) : Encoding.UTF8;
  }

  private static Object share(Realm realm, JsArrayBuffer memory, Object offset, Object length) {
    double start = Conversions.toIntegerOrInfinity(offset);
    double wanted = Math.max(0, Conversions.toIntegerOrInfinity(length));
    double room = memory.byteLength() - start;
    if (memory.detached) {
      throw JsArrayBuffer.detachedError("Construct");
    } else if (start < 0 || wanted > room) {
      throw NodeErrors.rangeError(
          "ERR_BUFFER_OUT_OF_BOUNDS",
          (start < 0 || room < 0 ? "\"offset\"" : "\"length\"") + " is outside of buffer bounds");
    }
    return Buffers.of(realm).view(memory, (int) start, (int) (length == UNDEFINED ? room : wanted));
  }

  private static Object copy(Realm realm, JsObject source) {
    if (source instanceof JsTypedArray array && array.type.size() == 1) {
      return Buffers.of(realm).wrap(array.copyOfBytes());
    }
    byte[] bytes = JsArrayBuffer.allocate(Access.lengthOfArrayLike(source));
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) Conversions.toInt32(source.get(i));
    }
    return Buffers.of(realm).wrap(bytes);
  }

  @Builtin(name = "alloc", length = 3)
  static Object alloc(Realm realm, Object self, Object size, Object fill, Object encoding) {
    double length = NodeErrors.requireNumber("size", size);
    if (!(length >= 0 && length <= Numbers.MAX_SAFE_INTEGER)) {
      throw NodeErrors.outOfRange("size", ">= 0 && <= " + Numbers.MAX_SAFE_INTEGER, size);
    }
    JsTypedArray buffer = Buffers.of(realm).wrap(JsArrayBuffer.allocate((long) length));
    return fill == UNDEFINED
        ? buffer
        : BufferPrototype.fill(realm, buffer, fill, UNDEFINED, UNDEFINED, encoding);
  }

  /** The JVM hands out no memory that it has not zeroed. */
  @Builtin(name = "allocUnsafe", length = 1)
  static Object allocUnsafe(Realm realm, Object self, Object size) {
    return alloc(realm, self, size, UNDEFINED, UNDEFINED);
  }

  @Builtin(name = "concat", length = 2)
  static Object concat(Realm realm, Object self, Object list, Object length) {
    if (!(list instanceof JsArray array)) {
      throw NodeErrors.invalidType("list", "an instance of Array", list);
    }
    List<JsTypedArray> parts = new ArrayList<>();
    long total = 0;
    for (long i = 0; i < array.length(); i++) {
      parts.add(Buffers.requireBytes("list[" + i + "]", array.get(i)));
      total += parts.getLast().length();
    }
    if (length != UNDEFINED && !parts.isEmpty()) {
      total = NodeErrors.requireInteger("length", length, 0, Numbers.MAX_SAFE_INTEGER);
    }
    byte[] bytes = JsArrayBuffer.allocate(total);
    int filled = 0;
    for (JsTypedArray part : parts) {
      int count = Math.min(part.length(), bytes.length - filled);
      if (count > 0) {
        part.buffer.read(part.byteOffset, bytes, filled, count);
        filled += count;
      }
    }
    return Buffers.of(realm).wrap(bytes);
  }

  @Builtin(name = "byteLength", length = 2)
  static int byteLength(Realm realm, Object self, Object value, Object encoding) {
    if (value instanceof BufferView view) {
      return view.byteLength();
    } else if (value instanceof JsArrayBuffer memory) {
      return memory.byteLength();
    } else if (Strings.isString(value)) {
      Encoding named = Encoding.named(Conversions.toText(encoding));
      return (named == null ? Encoding.UTF8 : named).toBytes(Strings.flat(value)).length;
    }
    throw NodeErrors.invalidType(
        "string", "of type string or an instance of Buffer or ArrayBuffer", value);
  }

  @Builtin(name = "compare", length = 2)
  static int compare(Realm realm, Object self, Object first, Object second) {
    return Integer.signum(
        Arrays.compareUnsigned(
            Buffers.requireBytes("buf1", first).copyOfBytes(),
            Buffers.requireBytes("buf2", second).copyOfBytes()));
  }

  @Builtin(name = "isBuffer", length = 1)
  static boolean isBuffer(Realm realm, Object self, Object value) {
    return Buffers.of(realm).constructor().isInstance(value);
  }

  @Builtin(name = "isEncoding", length = 1)
  static boolean isEncoding(Realm realm, Object self, Object name) {
    return Strings.isString(name) && Encoding.named(Strings.flat(name)) != null;
  }
}
