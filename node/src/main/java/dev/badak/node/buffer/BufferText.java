package dev.badak.node.buffer;

import static dev.badak.runtime.object.Attributes.ALL;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.encoding.Encoding;
import dev.badak.node.error.NodeErrors;
import dev.badak.runtime.buffer.JsTypedArray;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.builtin.BuiltinFunction;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Strings;

/** The methods of buffers that read and write strings. */
final class BufferText {
  private BufferText() {}

  /** Each encoding also has a pair of methods of its own, which packages call for speed. */
  static void install(Realm realm, JsObject prototype) {
    for (Encoding encoding : Encoding.values()) {
      String name = encoding == Encoding.UTF16LE ? "ucs2" : encoding.toString();
      prototype.put(
          name + "Slice",
          new BuiltinFunction(realm, new Slice(encoding), name + "Slice", 0, false));
      prototype.put(
          name + "Write",
          new BuiltinFunction(realm, new Write(encoding), name + "Write", 0, false));
    }
    BufferTextTable.install(realm, prototype);
  }

  /** Any falsy name stands for UTF-8. */
  static Encoding encoding(Object name) {
    return Conversions.toBoolean(name) ? Encoding.of(name) : Encoding.UTF8;
  }

  @Builtin(name = "toString", length = 3, attributes = ALL)
  static Object toText(Realm realm, Object self, Object encoding, Object start, Object end) {
    JsTypedArray buffer = BufferPrototype.receiver(self);
    long from = start == UNDEFINED ? 0 : (long) Conversions.toIntegerOrInfinity(start);
    long to = end == UNDEFINED ? buffer.length() : (long) Conversions.toIntegerOrInfinity(end);
    if (Math.min(to, buffer.length()) <= Math.max(from, 0)) {
      return "";
    }
    Encoding decoder = Encoding.of(encoding);
    return ByteRange.of(buffer, from, to).toText(decoder);
  }

  /** The encoding may come in place of either number. */
  @Builtin(name = "write", length = 4, attributes = ALL)
  static int write(
      Realm realm, Object self, Object text, Object offset, Object length, Object encoding) {
    if (Strings.isString(offset) && length == UNDEFINED) {
      return write(realm, self, text, 0, UNDEFINED, offset);
    } else if (Strings.isString(length) && Numbers.isNumber(offset)) {
      return write(realm, self, text, offset, UNDEFINED, length);
    }
    JsTypedArray buffer = BufferPrototype.receiver(self);
    Encoding encoder = offset == UNDEFINED ? Encoding.UTF8 : encoding(encoding);
    int size = buffer.length();
    int at = (int) Buffers.offset("offset", offset, 0, size);
    long most = offset == UNDEFINED ? size : Buffers.offset("length", length, size, size);
    return store(buffer, at, (int) Math.min(most, size - at), text, encoder);
  }

  private static int store(JsTypedArray buffer, int at, int room, Object text, Encoding encoding) {
    if (!Strings.isString(text)) {
      throw NodeErrors.typeError("ERR_INVALID_ARG_TYPE", "argument must be a string");
    }
    byte[] bytes = encoding.toBytes(Strings.flat(text));
    int count = encoding.wholeCharacters(bytes, room);
    buffer.buffer.write(buffer.byteOffset + at, bytes, 0, count);
    return count;
  }

  private static int bound(String name, Object value, int usual, int max) {
    double number = value == UNDEFINED ? usual : Conversions.toIntegerOrInfinity(value);
    if (number < 0 || number > max) {
      throw Buffers.outOfBounds(name);
    }
    return (int) number;
  }

  private static final class Slice extends Code {
    private final Encoding encoding;

    Slice(Encoding encoding) {
      this.encoding = encoding;
    }

    @Override
    public Object callN(JsFunction callee, Object self, Object[] arguments) {
      JsTypedArray buffer = BufferPrototype.receiver(self);
      int start = bound("start", arg(arguments, 0), 0, buffer.length());
      int end = bound("end", arg(arguments, 1), buffer.length(), buffer.length());
      return ByteRange.of(buffer, start, end).toText(encoding);
    }
  }

  private static final class Write extends Code {
    private final Encoding encoding;

    Write(Encoding encoding) {
      this.encoding = encoding;
    }

    @Override
    public Object callN(JsFunction callee, Object self, Object[] arguments) {
      JsTypedArray buffer = BufferPrototype.receiver(self);
      int at = bound("offset", arg(arguments, 1), 0, buffer.length());
      int room = bound("length", arg(arguments, 2), buffer.length() - at, buffer.length() - at);
      return store(
          buffer, at, Math.clamp(buffer.length() - at, 0, room), arg(arguments, 0), encoding);
    }
  }
}
