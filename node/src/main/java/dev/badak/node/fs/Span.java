package dev.badak.node.fs;

import dev.badak.node.buffer.ByteRange;
import dev.badak.node.encoding.Encoding;
import dev.badak.node.error.NodeErrors;
import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.buffer.JsArrayBuffer;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.value.Strings;
import java.util.ArrayList;
import java.util.List;

/**
 * The bytes that a transfer works on. They are a view's own, not a copy, unless its memory is
 * shared and so is not an array.
 */
final class Span {
  static final String KINDS = "an instance of Buffer, TypedArray, or DataView";

  final byte[] bytes;
  final int offset;
  final int length;

  Span(byte[] bytes, int offset, int length) {
    this.bytes = bytes;
    this.offset = offset;
    this.length = length;
  }

  static Span of(BufferView view, int start, int length) {
    ByteRange range = ByteRange.of(view, start, (long) start + length);
    return new Span(range.bytes, range.start, range.length());
  }

  /** For an argument that is a view or a string. */
  static Span ofData(String role, Object value, Encoding encoding) {
    if (value instanceof BufferView view) {
      return of(view, 0, view.byteLength());
    } else if (!Strings.isString(value)) {
      throw NodeErrors.invalidType(role, "of type string or " + KINDS, value);
    }
    byte[] bytes = encoding.toBytes(Strings.flat(value));
    return new Span(bytes, 0, bytes.length);
  }

  /** The elements of an argument that is an array of views. */
  static List<BufferView> viewsOf(Object value) {
    List<BufferView> views = new ArrayList<>();
    boolean isValid = JsArray.isArray(value);
    for (long i = 0; isValid && i < Conversions.toLength(((JsObject) value).get("length")); i++) {
      if (((JsObject) value).get(i) instanceof BufferView view) {
        views.add(view);
      } else {
        isValid = false;
      }
    }
    if (!isValid) {
      throw NodeErrors.invalidType("buffers", "an ArrayBufferView[]", value);
    }
    return views;
  }

  /** Room for all the views' bytes. */
  static byte[] allocateFor(List<BufferView> views) {
    long total = 0;
    for (BufferView view : views) {
      total += view.byteLength();
    }
    return JsArrayBuffer.allocate(total);
  }
}
