package dev.badak.node.fs;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.buffer.Buffers;
import dev.badak.node.encoding.Encoding;
import dev.badak.node.error.Errno;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Oddball;
import dev.badak.runtime.value.Strings;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.NonWritableChannelException;
import java.nio.file.OpenOption;
import java.nio.file.attribute.FileAttribute;
import java.util.Objects;
import java.util.Set;

/** Writes a whole file. */
final class WriteFile extends FileOperation<Oddball> {
  private final byte[] bytes;
  private final Set<OpenOption> flag;
  private final FileAttribute<?>[] mode;
  private final boolean flush;

  WriteFile(Realm realm, Object path, Object data, Object options) {
    super(FileTarget.of(realm, path));
    FileOptions parsed = new FileOptions(options);
    Encoding encoding = Objects.requireNonNullElse(parsed.encoding(), Encoding.UTF8);
    bytes =
        Strings.isString(data)
            ? encoding.toBytes(Strings.flat(data))
            : Buffers.bytesOfView("data", data);
    flag = parsed.flag("w");
    mode = parsed.mode();
    flush = parsed.flush();
  }

  @Override
  Oddball work() throws IOException {
    if (target.name() == null) {
      entering("write");
      target.standardOutput().write(bytes);
      return UNDEFINED;
    }
    try (FileChannel file = target.open(flag, mode)) {
      entering("write");
      for (int done = 0; done < bytes.length; ) {
        done +=
            file.write(ByteBuffer.wrap(bytes, done, Math.min(ReadFile.CHUNK, bytes.length - done)));
      }
      if (flush) {
        entering("fsync");
        file.force(true);
      }
      return UNDEFINED;
    } catch (NonWritableChannelException openedToRead) {
      throw Errno.EBADF.in("read");
    }
  }

  @Override
  Object toValue(Realm realm, Oddball nothing) {
    return nothing;
  }
}
