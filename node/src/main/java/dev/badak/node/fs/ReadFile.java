package dev.badak.node.fs;

import static dev.badak.node.posix.Platform.O_RDONLY;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.buffer.Buffers;
import dev.badak.node.encoding.Encoding;
import dev.badak.node.error.NodeErrors;
import dev.badak.node.error.SystemException;
import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.buffer.JsArrayBuffer;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads a whole file, in one trip to the pool. */
final class ReadFile extends Request<Object> {
  /** The most that the JDK reads without allocating native memory. */
  private static final int HEAD_SIZE = 8192;

  /** Where each thread reads the start of a file. Most files fit, and their size is never asked. */
  private static final ThreadLocal<byte @Nullable []> HEADS = new ThreadLocal<>();

  private final WholeFile file;
  private final boolean isBlocking;
  private final @Nullable Encoding encoding;

  /** The script's own memory for the result, a function that gives some, or undefined. */
  private final Object destination;

  /** The file's size, if that is more than a buffer holds. */
  private long excess;

  ReadFile(Arguments arguments) {
    FileOptions options = arguments.options(1);
    isBlocking = arguments.form == Form.BLOCKING;
    encoding = options.encoding;
    destination = options.get("buffer");
    if (!(destination == UNDEFINED || destination instanceof JsFunction)) {
      requireDestination(destination);
    }
    int flags = Arguments.flags(options.get("flag"), O_RDONLY);
    file = new WholeFile(arguments, flags, OpenFiles.USUAL_MODE);
    cancellation = Cancellation.of(arguments, options.get("signal"));
  }

  @Override
  Object work() throws IOException {
    OpenFile open = null;
    try {
      open = file.open("read");
      return readAll(open);
    } catch (SystemException failure) {
      throw isBlocking ? failure : failure.at(file.name());
    } finally {
      if (open != null) {
        file.finish(open);
      }
    }
  }

  /** Bytes, or already the text of a small file. */
  private Object readAll(OpenFile open) throws IOException {
    byte[] head = HEADS.get();
    if (head == null) {
      head = new byte[HEAD_SIZE];
      HEADS.set(head);
    }
    int filled = fill(open, head, 0);
    if (filled == head.length) {
      return readLarge(open, head);
    }
    return encoding != null && destination == UNDEFINED
        ? encoding.toText(head, 0, filled)
        : Arrays.copyOf(head, filled);
  }

  /** A pipe, or a file that the kernel makes up, has no true size: only a read finds its end. */
  private byte[] readLarge(OpenFile open, byte[] head) throws IOException {
    byte[] bytes = new byte[0];
    long room = head.length + open.expectedSize();
    for (int more = head.length; more > 0; more = fill(open, head, 0)) {
      int known = bytes.length;
      long size = known == 0 ? room : (long) known + more;
      if (size > JsArrayBuffer.MAX_BYTE_LENGTH) {
        excess = size;
        break;
      }
      bytes =
          Arrays.copyOf(bytes, Math.clamp(2L * known, (int) size, JsArrayBuffer.MAX_BYTE_LENGTH));
      System.arraycopy(head, 0, bytes, known, more);
      int filled = more < head.length ? known + more : fill(open, bytes, known + more);
      if (filled < bytes.length) {
        return Arrays.copyOf(bytes, filled);
      }
    }
    return bytes;
  }

  /** Reads until the array is full or the file ends, and gives the index reached. */
  private int fill(OpenFile open, byte[] bytes, int start) throws IOException {
    int filled = start;
    for (int count = 1; count > 0 && filled < bytes.length && !isCancelled(); filled += count) {
      count = open.read(bytes, filled, bytes.length - filled, OpenFile.CURRENT);
    }
    return filled;
  }

  @Override
  Object toValue(Realm realm, Object contents) {
    if (!(contents instanceof byte[] bytes)) {
      return contents;
    }
    if (excess > 0) {
      throw NodeErrors.rangeError(
          "ERR_FS_FILE_TOO_LARGE", "File size (" + excess + ") is greater than 2 GiB");
    }
    Object buffer = destination == UNDEFINED ? null : deliver(realm, bytes);
    if (encoding != null) {
      return encoding.toText(bytes);
    }
    return buffer == null ? Buffers.of(realm).wrap(bytes) : buffer;
  }

  private Object deliver(Realm realm, byte[] bytes) {
    BufferView view =
        requireDestination(
            destination instanceof JsFunction maker
                ? maker.call(UNDEFINED, bytes.length)
                : destination);
    if (view.byteLength() < bytes.length) {
      String problem = "is smaller than the file size of " + bytes.length + " bytes";
      throw NodeErrors.invalidValue("options.buffer.byteLength", view.byteLength(), problem);
    }
    view.buffer.write(view.byteOffset, bytes, 0, bytes.length);
    JsFunction constructor = Buffers.of(realm).constructor();
    return Access.invoke(realm, constructor, "from", view.buffer, view.byteOffset, bytes.length);
  }

  private static BufferView requireDestination(Object value) {
    if (value instanceof BufferView view) {
      return view;
    }
    throw NodeErrors.invalidType("options.buffer", "of type function or " + Span.KINDS, value);
  }
}
