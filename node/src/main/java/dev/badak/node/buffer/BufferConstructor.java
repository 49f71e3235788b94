package dev.badak.node.buffer;

import static dev.badak.runtime.object.Attributes.ALL;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.encoding.Encoding;
import dev.badak.node.error.NodeErrors;
import dev.badak.node.host.Host;
import dev.badak.node.introspection.Callers;
import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.buffer.ElementType;
import dev.badak.runtime.buffer.JsArrayBuffer;
import dev.badak.runtime.buffer.JsTypedArray;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Equality;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Strings;
import dev.badak.runtime.value.Symbol;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** {@code Buffer} and its static methods. */
final class BufferConstructor {
  private BufferConstructor() {}

  @Builtin(name = "Buffer", length = 3, kind = Builtin.Kind.CONSTRUCTOR)
  static Object construct(Realm realm, Object newTarget, Object value, Object how, Object length) {
    warnOnce(realm);
    if (Numbers.isNumber(value) && Strings.isString(how)) {
      throw NodeErrors.invalidType("string", "of type string", value);
    }
    return species(realm, newTarget, value, how, length);
  }

  @Builtin(name = "FastBuffer", length = 3, kind = Builtin.Kind.CONSTRUCTOR)
  static Object species(Realm realm, Object newTarget, Object value, Object how, Object length) {
    return Numbers.isNumber(value)
        ? allocUnsafeSlow(realm, newTarget, value)
        : from(realm, newTarget, value, how, length);
  }

  private static void warnOnce(Realm realm) {
    Buffers buffers = Buffers.of(realm);
    if (!buffers.hasWarnedOfConstructor && !Callers.isPackage(realm, null)) {
      buffers.hasWarnedOfConstructor = true;
      Host.of(realm)
          .warn(
              "DeprecationWarning",
              "Buffer() is deprecated due to security and usability issues. Please use the"
                  + " Buffer.alloc(), Buffer.allocUnsafe(), or Buffer.from() methods instead.",
              "DEP0005");
    }
  }

  /** {@code how} is the encoding of a string, or the offset in an ArrayBuffer. */
  @Builtin(name = "from", length = 3, attributes = ALL)
  static Object from(Realm realm, Object self, Object value, Object how, Object length) {
    if (Strings.isString(value)) {
      Encoding encoding = Strings.isString(how) ? BufferText.encoding(how) : Encoding.UTF8;
      return Buffers.of(realm).adopt(encoding.toBytes(Strings.flat(value)));
    } else if (value instanceof JsArrayBuffer memory) {
      return share(realm, memory, how, length);
    } else if (value instanceof JsTypedArray array && array.type.size() == 1) {
      return Buffers.of(realm).adopt(array.copyOfBytes());
    } else if (value instanceof JsObject object && !(value instanceof JsFunction)) {
      Object made = fromObject(realm, object, how, length);
      if (made != null) {
        return made;
      }
    }
    throw NodeErrors.invalidType(
        "first argument",
        "of type string or an instance of Buffer, ArrayBuffer, or Array or an Array-like Object",
        value);
  }

  private static @Nullable Object fromObject(
      Realm realm, JsObject object, Object how, Object length) {
    Object inner =
        object.get("valueOf") instanceof JsFunction valueOf ? valueOf.call(object) : object;
    if (inner != object && (Strings.isString(inner) || inner instanceof JsObject)) {
      return from(realm, UNDEFINED, inner, how, length);
    } else if (object.get("length") != UNDEFINED || object.get("buffer") instanceof JsArrayBuffer) {
      return copy(realm, object);
    } else if (Equality.strict(object.get("type"), "Buffer")
        && object.get("data") instanceof JsArray data) {
      return copy(realm, data);
    } else if (object.get(Symbol.TO_PRIMITIVE) instanceof JsFunction conversion) {
      Object text = conversion.call(object, "string");
      return Strings.isString(text) ? from(realm, UNDEFINED, text, how, length) : null;
    }
    return null;
  }

  private static Object share(Realm realm, JsArrayBuffer memory, Object offset, Object length) {
    double start = Conversions.toIntegerOrInfinity(offset);
    double wanted = Math.max(0, Conversions.toIntegerOrInfinity(length));
    double room = memory.byteLength() - start;
    if (memory.detached) {
      throw JsArrayBuffer.detachedError("Construct");
    } else if (start < 0 || wanted > room) {
      throw Buffers.outOfBounds(start < 0 || room < 0 ? "offset" : "length");
    }
    int rest = memory.isResizable() ? BufferView.TRACKING : (int) room;
    return Buffers.of(realm).view(memory, (int) start, length == UNDEFINED ? rest : (int) wanted);
  }

  private static Object copy(Realm realm, JsObject source) {
    Object length = source.get("length");
    JsTypedArray buffer =
        Buffers.of(realm).allocate(Numbers.isNumber(length) ? Conversions.toLength(length) : 0);
    for (int i = 0; i < buffer.length(); i++) {
      buffer.setElement(i, source.get(i));
    }
    return buffer;
  }

  @Builtin(name = "copyBytesFrom", length = 3, attributes = ALL)
  static Object copyBytesFrom(Realm realm, Object self, Object view, Object offset, Object length) {
    if (!(view instanceof JsTypedArray array)) {
      throw NodeErrors.invalidType("view", "an instance of TypedArray", view);
    }
    long first = Buffers.offset("offset", offset, 0, Numbers.MAX_SAFE_INTEGER);
    long count = Buffers.offset("length", length, array.length(), Numbers.MAX_SAFE_INTEGER);
    int shift = array.type.shift;
    ByteRange range = ByteRange.of(array, first << shift, (first + count) << shift);
    return Buffers.of(realm).adopt(Arrays.copyOfRange(range.bytes, range.start, range.end));
  }

  @Builtin(name = "of", attributes = ALL)
  static Object of(Realm realm, Object self, Object[] items) {
    return copy(realm, JsArray.of(realm, items.clone()));
  }

  @Builtin(name = "alloc", length = 3, attributes = ALL)
  static Object alloc(Realm realm, Object self, Object size, Object fill, Object encoding) {
    JsTypedArray buffer = allocUnsafeSlow(realm, self, size);
    return fill == UNDEFINED || buffer.length() == 0
        ? buffer
        : BufferPrototype.fill(realm, buffer, fill, 0, buffer.length(), encoding);
  }

  /** The JVM hands out no memory that it has not zeroed. */
  @Builtin(name = "allocUnsafe", length = 1, attributes = ALL)
  static Object allocUnsafe(Realm realm, Object self, Object size) {
    return Buffers.of(realm).allocate(requireSize(size));
  }

  @Builtin(name = "allocUnsafeSlow", length = 1, attributes = ALL)
  static JsTypedArray allocUnsafeSlow(Realm realm, Object self, Object size) {
    return Buffers.of(realm).wrap(JsArrayBuffer.allocate(requireSize(size)));
  }

  private static long requireSize(Object size) {
    double length = NodeErrors.requireNumber("size", size);
    if (!(length >= 0 && length <= Numbers.MAX_SAFE_INTEGER)) {
      throw NodeErrors.outOfRange("size", ">= 0 && <= " + Numbers.MAX_SAFE_INTEGER, size);
    }
    return (long) length;
  }

  @Builtin(name = "isBuffer", length = 1, attributes = ALL)
  static boolean isBuffer(Realm realm, Object self, Object value) {
    return value instanceof JsObject && Buffers.of(realm).constructor().isInstance(value);
  }

  @Builtin(name = "compare", length = 2, attributes = ALL)
  static int compare(Realm realm, Object self, Object first, Object second) {
    return ByteRange.of(Buffers.requireBytes("buf1", first))
        .order(ByteRange.of(Buffers.requireBytes("buf2", second)));
  }

  @Builtin(name = "isEncoding", length = 1, attributes = ALL)
  static boolean isEncoding(Realm realm, Object self, Object name) {
    return Strings.isString(name) && Encoding.named(Strings.flat(name)) != null;
  }

  @Builtin(name = "concat", length = 2, attributes = ALL)
  static Object concat(Realm realm, Object self, Object list, Object length) {
    Object[] parts = Access.listFromArrayLike(NodeErrors.requireArray("list", list));
    long total = 0;
    for (int i = 0; i < parts.length; i++) {
      total +=
          parts[i] instanceof JsTypedArray part && part.type == ElementType.UINT8
              ? part.length()
              : Buffers.requireBytes("list[" + i + "]", parts[i]).length();
    }
    if (parts.length > 0) {
      total = Buffers.offset("length", length, total, Numbers.MAX_SAFE_INTEGER);
    }
    JsTypedArray whole = Buffers.of(realm).allocate(total);
    int filled = 0;
    for (Object item : parts) {
      JsTypedArray part = (JsTypedArray) item;
      int count = Math.min(part.length(), whole.length() - filled);
      part.buffer.copyTo(part.byteOffset, whole.buffer, whole.byteOffset + filled, count);
      filled += count;
    }
    return whole;
  }

  @Builtin(name = "byteLength", length = 2, attributes = ALL)
  static long byteLength(Realm realm, Object self, Object value, Object encoding) {
    if (value instanceof BufferView view) {
      return view.byteLength();
    } else if (value instanceof JsArrayBuffer memory) {
      return memory.byteLength();
    } else if (Strings.isString(value)) {
      Encoding named = encoding == UNDEFINED ? null : Encoding.named(Conversions.toText(encoding));
      return (named == null ? Encoding.UTF8 : named).byteLength(Strings.flat(value));
    }
    throw NodeErrors.invalidType(
        "string", "of type string or an instance of Buffer or ArrayBuffer", value);
  }
}
