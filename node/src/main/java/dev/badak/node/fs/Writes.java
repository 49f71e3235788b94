package dev.badak.node.fs;

import dev.badak.node.encoding.Encoding;
import dev.badak.node.error.NodeErrors;
import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Strings;
import java.util.List;

/** The arguments of {@code write} and {@code writev}. */
final class Writes {
  private Writes() {}

  /** A string has a position and an encoding; a view has an offset, a length and a position. */
  static Request<?> write(Arguments arguments) {
    FileNumber descriptor = arguments.descriptor();
    Object data = arguments.get(1);
    Span span;
    Object position;
    if (!(data instanceof BufferView view)) {
      span = textOf(data, arguments.get(3));
      position = arguments.get(2);
    } else if (arguments.get(2) instanceof JsObject named) {
      span = partOf(view, named.get("offset"), named.get("length"));
      position = named.get("position");
    } else {
      span = partOf(view, arguments.get(2), arguments.get(3));
      position = arguments.get(4);
    }
    return new Transfer(descriptor, false, span, Transfer.positionOrCurrent(position), data);
  }

  private static Span textOf(Object text, Object name) {
    Encoding named = Strings.isString(name) ? Encoding.named(Strings.flat(name)) : null;
    Span span = Span.ofData("buffer", text, named == null ? Encoding.UTF8 : named);
    if (named == Encoding.HEX && Strings.length(text) % 2 != 0) {
      throw NodeErrors.invalidValue(
          "encoding", name, "is invalid for data of length " + Strings.length(text));
    }
    return span;
  }

  private static Span partOf(BufferView view, Object start, Object count) {
    long offset = Transfer.offset(start);
    if (offset > view.byteLength()) {
      throw NodeErrors.outOfRange("offset", "<= " + view.byteLength(), start);
    }
    double length = Numbers.isNumber(count) ? Numbers.unbox(count) : view.byteLength() - offset;
    return Transfer.spanOf(view, offset, length);
  }

  static Request<?> writev(Arguments arguments) {
    FileNumber descriptor = arguments.descriptor();
    List<BufferView> views = Span.viewsOf(arguments.get(1));
    byte[] bytes = Span.allocateFor(views);
    int done = 0;
    for (BufferView view : views) {
      view.buffer.read(view.byteOffset, bytes, done, view.byteLength());
      done += view.byteLength();
    }
    long position = Transfer.positionOrCurrent(arguments.get(2));
    return new Transfer(descriptor, false, new Span(bytes, 0, done), position, arguments.get(1));
  }
}
