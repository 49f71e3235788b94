package dev.badak.node.buffer;

import dev.badak.node.encoding.Encoding;
import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.buffer.JsArrayBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Bytes to read in place. They are a copy only if the memory is shared between threads, and they
 * are good only until JavaScript next runs.
 */
public final class ByteRange {
  public final byte[] bytes;
  public final int start;
  public final int end;

  private ByteRange(JsArrayBuffer memory, int offset, int count) {
    boolean isDirect = memory.shared == null && count > 0;
    bytes = isDirect ? memory.bytes() : count == 0 ? new byte[0] : memory.read(offset, count);
    start = isDirect ? offset : 0;
    end = start + count;
  }

  public ByteRange(byte[] whole) {
    bytes = whole;
    start = 0;
    end = whole.length;
  }

  public static ByteRange of(BufferView view) {
    return new ByteRange(view.buffer, view.byteOffset, view.byteLength());
  }

  /** The bounds are cut to those of the view. */
  public static ByteRange of(BufferView view, long from, long to) {
    int end = Math.clamp(to, 0, view.byteLength());
    int start = Math.clamp(from, 0, end);
    return new ByteRange(view.buffer, view.byteOffset + start, end - start);
  }

  /** Null if the value is neither an ArrayBuffer nor a view of one. */
  public static @Nullable ByteRange ofSource(Object value) {
    if (value instanceof JsArrayBuffer memory) {
      return new ByteRange(memory, 0, memory.byteLength());
    }
    return value instanceof BufferView view ? of(view) : null;
  }

  public int length() {
    return end - start;
  }

  public String toText(Encoding encoding) {
    return encoding.toText(bytes, start, length());
  }

  int order(ByteRange other) {
    return Integer.signum(
        Arrays.compareUnsigned(bytes, start, end, other.bytes, other.start, other.end));
  }
}
