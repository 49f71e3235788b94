package dev.badak.node.fs;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.buffer.Buffers;
import dev.badak.node.error.NodeErrors;
import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Oddball;
import java.math.BigInteger;
import java.util.List;

/** The arguments of {@code read} and {@code readv}. */
final class Reads {
  private static final int USUAL_BUFFER_SIZE = 16384;

  private Reads() {}

  /** The buffer, offset, length and position may be arguments, or properties of an object. */
  static Request<?> read(Arguments arguments) {
    FileNumber descriptor = arguments.descriptor();
    boolean isBlocking = arguments.form == Form.BLOCKING;
    Object buffer = arguments.get(1);
    Object options = arguments.get(2);
    if (!isBlocking
        && !(buffer instanceof BufferView)
        && (arguments.count <= 2 || Oddball.isNullish(buffer))) {
      options = Oddball.isNullish(buffer) ? arguments.realm.newObject() : buffer;
      buffer = NodeErrors.requireObject("options", options).get("buffer");
      if (buffer == UNDEFINED) {
        buffer = Buffers.of(arguments.realm).wrap(new byte[USUAL_BUFFER_SIZE]);
      }
    }
    if (!(buffer instanceof BufferView view)) {
      throw NodeErrors.invalidType("buffer", Span.KINDS, buffer);
    }
    if (options instanceof JsObject
        || (isBlocking && arguments.count == 3 && !Oddball.isNullish(options))) {
      JsObject named = NodeErrors.requireObject("options", options);
      return read(
          descriptor, view, named.get("offset"), named.get("length"), named.get("position"));
    }
    return read(descriptor, view, options, arguments.get(3), arguments.get(4));
  }

  private static Request<?> read(
      FileNumber descriptor, BufferView view, Object start, Object count, Object at) {
    long offset = Transfer.offset(start);
    double length =
        Oddball.isNullish(count) ? view.byteLength() - offset : Conversions.toInt32(count);
    long position = position(at, (long) length);
    if (length != 0 && view.byteLength() == 0) {
      throw NodeErrors.invalidValue("buffer", view, "is empty and cannot be written");
    }
    Span span = Transfer.spanOf(view, length == 0 ? 0 : offset, length);
    if (view.buffer.shared == null) {
      return new Transfer(descriptor, true, span, position, view);
    }
    return new Transfer(descriptor, true, span, position, view) {
      @Override
      Object toValue(Realm realm, Integer read) {
        view.buffer.write(view.byteOffset + (int) offset, span.bytes, 0, read);
        return read;
      }
    };
  }

  private static long position(Object value, long length) {
    if (Oddball.isNullish(value)) {
      return OpenFile.CURRENT;
    } else if (Numbers.isNumber(value)) {
      return NodeErrors.requireInteger("position", value, -1, Numbers.MAX_SAFE_INTEGER);
    }
    if (!(value instanceof BigInteger big)) {
      throw NodeErrors.invalidType("position", "of type bigint or integer", value);
    }
    long last = Long.MAX_VALUE - Math.max(length, 0);
    if (big.bitLength() >= Long.SIZE || big.longValue() < -1 || big.longValue() > last) {
      throw NodeErrors.outOfRange("position", ">= -1 && <= " + last, value);
    }
    return big.longValue();
  }

  static Request<?> readv(Arguments arguments) {
    FileNumber descriptor = arguments.descriptor();
    List<BufferView> views = Span.viewsOf(arguments.get(1));
    byte[] bytes = Span.allocateFor(views);
    long position = Transfer.positionOrCurrent(arguments.get(2));
    return new Transfer(
        descriptor, true, new Span(bytes, 0, bytes.length), position, arguments.get(1)) {
      @Override
      Object toValue(Realm realm, Integer read) {
        int done = 0;
        for (BufferView view : views) {
          int count = Math.min(view.byteLength(), read - done);
          view.buffer.write(view.byteOffset, bytes, done, count);
          done += count;
        }
        return read;
      }
    };
  }
}
