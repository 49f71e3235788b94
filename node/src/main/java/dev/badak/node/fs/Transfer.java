package dev.badak.node.fs;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.error.NodeErrors;
import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Oddball;
import java.io.IOException;
import java.math.BigInteger;

/** One read or write of a descriptor. Its result is a count, and the script's own argument. */
class Transfer extends Request<Integer> {
  final Span span;
  private final FileNumber descriptor;
  private final boolean isRead;
  private final long position;
  private final Object argument;

  Transfer(FileNumber descriptor, boolean isRead, Span span, long position, Object argument) {
    this.descriptor = descriptor;
    this.isRead = isRead;
    this.span = span;
    this.position = position;
    this.argument = argument;
  }

  /** For the operations that take anything but a position to mean the current one. */
  static long positionOrCurrent(Object value) {
    if (value instanceof BigInteger big && big.signum() >= 0 && big.bitLength() < Long.SIZE) {
      return big.longValue();
    }
    double number = Numbers.isIntegral(value) ? Numbers.unbox(value) : -1;
    return number >= 0 && number <= Numbers.MAX_SAFE_INTEGER ? (long) number : OpenFile.CURRENT;
  }

  /** Where a transfer starts in a view. */
  static long offset(Object value) {
    return Oddball.isNullish(value)
        ? 0
        : NodeErrors.requireInteger("offset", value, 0, Numbers.MAX_SAFE_INTEGER);
  }

  static Span spanOf(BufferView view, long offset, double length) {
    if (length > view.byteLength() - offset || length < 0) {
      String range = length < 0 ? ">= 0" : "<= " + (view.byteLength() - offset);
      throw NodeErrors.outOfRange("length", range, Numbers.box(length));
    }
    long whole = NodeErrors.requireInteger("length", Numbers.box(length), 0, Integer.MAX_VALUE);
    return Span.of(view, (int) offset, (int) whole);
  }

  @Override
  final Integer work() throws IOException {
    if (isRead && span.length == 0) {
      return 0;
    }
    OpenFile file = descriptor.file(isRead ? "read" : "write", position);
    return isRead
        ? file.read(span.bytes, span.offset, span.length, position)
        : file.write(span.bytes, span.offset, span.length, position);
  }

  @Override
  Object toValue(Realm realm, Integer count) {
    return count;
  }

  @Override
  final Object[] forCallback(Object error, Object count) {
    return new Object[] {error, count == UNDEFINED ? (Object) 0 : count, argument};
  }

  @Override
  final Object forPromise(Realm realm, Object count) {
    JsObject result = realm.newObject();
    result.put(isRead ? "bytesRead" : "bytesWritten", count);
    result.put(JsArray.isArray(argument) ? "buffers" : "buffer", argument);
    return result;
  }
}
