package dev.badak.node.fs;

import dev.badak.node.buffer.Buffers;
import dev.badak.node.encoding.Encoding;
import dev.badak.node.error.Errno;
import dev.badak.node.error.NodeErrors;
import dev.badak.runtime.buffer.JsArrayBuffer;
import dev.badak.runtime.object.Realm;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.OpenOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a whole file. */
final class ReadFile extends FileOperation<Optional<byte[]>> {
  /** The JDK reads through native memory of the size asked for, and keeps that memory. */
  static final int CHUNK = 512 * 1024;

  private final @Nullable Encoding encoding;
  private final Set<OpenOption> flag;

  ReadFile(Realm realm, Object path, Object options) {
    super(FileTarget.of(realm, path));
    FileOptions parsed = new FileOptions(options);
    encoding = parsed.encoding();
    flag = parsed.flag("r");
  }

  /** Empty if the file is too long for a buffer. */
  @Override
  Optional<byte[]> work() throws IOException {
    if (target.name() == null) {
      entering("read");
      return Optional.of(target.standardInput().readAllBytes());
    }
    try (FileChannel file = target.open(flag)) {
      entering("read");
      if (!flag.contains(StandardOpenOption.READ)) {
        throw Errno.EBADF.in("read");
      }
      return readAll(file);
    }
  }

  /** A pipe, or a file that the kernel makes up, says that its size is zero: read to its end. */
  private static Optional<byte[]> readAll(FileChannel file) throws IOException {
    long size = file.size();
    if (size > JsArrayBuffer.MAX_BYTE_LENGTH) {
      return Optional.empty();
    }
    byte[] bytes = new byte[(int) size];
    int filled = 0;
    while (size == 0 || filled < size) {
      if (filled == JsArrayBuffer.MAX_BYTE_LENGTH) {
        return Optional.empty();
      } else if (filled == bytes.length) {
        bytes = Arrays.copyOf(bytes, Math.clamp(2L * filled, 8192, JsArrayBuffer.MAX_BYTE_LENGTH));
      }
      int count = file.read(ByteBuffer.wrap(bytes, filled, Math.min(CHUNK, bytes.length - filled)));
      if (count < 0) {
        break;
      }
      filled += count;
    }
    return Optional.of(filled == bytes.length ? bytes : Arrays.copyOf(bytes, filled));
  }

  @Override
  Object toValue(Realm realm, Optional<byte[]> bytes) {
    if (bytes.isEmpty()) {
      throw NodeErrors.rangeError("ERR_FS_FILE_TOO_LARGE", "File size is greater than 2 GiB");
    }
    return encoding == null ? Buffers.of(realm).wrap(bytes.get()) : encoding.toText(bytes.get());
  }
}
