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
final class ReadFile extends Request<byte[]> {
  private static final int SMALLEST_GROWTH = 8192;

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
  byte[] work() throws IOException {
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

  /** A pipe, or a file that the kernel makes up, has no true size: only a read finds its end. */
  private byte[] readAll(OpenFile open) throws IOException {
    long size = open.expectedSize();
    byte[] bytes = new byte[size > JsArrayBuffer.MAX_BYTE_LENGTH ? 0 : (int) size];
    byte[] probe = new byte[size == 0 ? SMALLEST_GROWTH : 64];
    int filled = 0;
    while (size <= JsArrayBuffer.MAX_BYTE_LENGTH) {
      boolean isFull = filled == bytes.length;
      int count =
          isFull
              ? open.read(probe, 0, probe.length, OpenFile.CURRENT)
              : open.read(bytes, filled, bytes.length - filled, OpenFile.CURRENT);
      if (count == 0 || isCancelled()) {
        return isFull ? bytes : Arrays.copyOf(bytes, filled);
      }
      size = (long) filled + count;
      if (isFull && size <= JsArrayBuffer.MAX_BYTE_LENGTH) {
        bytes =
            Arrays.copyOf(
                bytes, Math.clamp(2 * size, SMALLEST_GROWTH, JsArrayBuffer.MAX_BYTE_LENGTH));
        System.arraycopy(probe, 0, bytes, filled, count);
      }
      filled += count;
    }
    excess = size;
    return bytes;
  }

  @Override
  Object toValue(Realm realm, byte[] bytes) {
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
