package dev.badak.runtime.buffer;

import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsObject;

/** A typed array or a DataView: a window on a buffer, which may shrink or detach beneath it. */
public abstract sealed class BufferView extends JsObject permits JsTypedArray, JsDataView {
  /** The length of a view that reaches to its buffer's end, wherever that is. */
  public static final int TRACKING = -1;

  public final JsArrayBuffer buffer;
  public final int byteOffset;
  private final int span;

  BufferView(JsObject prototype, JsArrayBuffer buffer, int byteOffset, int span) {
    super(prototype);
    this.buffer = buffer;
    this.byteOffset = byteOffset;
    this.span = span;
  }

  public final boolean isLengthTracking() {
    return span == TRACKING;
  }

  /** True once the buffer is detached, too. */
  public final boolean isOutOfBounds() {
    return buffer.detached || buffer.byteLength() - byteOffset < Math.max(span, 0);
  }

  /** The TypeError of a method that met a view for which {@link #isOutOfBounds} holds. */
  public static JsException outOfBoundsError(String method) {
    return Errors.typeError(
        "Cannot perform " + method + " on a detached or out-of-bounds ArrayBuffer");
  }

  /** Zero when out of bounds. */
  public abstract int byteLength();

  /** A new array with the bytes that it views. */
  public final byte[] copyOfBytes() {
    return buffer.read(byteOffset, byteLength());
  }

  final int bytesInView() {
    int room = buffer.byteLength() - byteOffset;
    return span == TRACKING ? Math.max(room, 0) : span <= room ? span : 0;
  }
}
