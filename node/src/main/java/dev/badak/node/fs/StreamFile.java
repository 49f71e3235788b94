package dev.badak.node.fs;

import dev.badak.node.error.Errno;
import dev.badak.node.error.SystemException;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** A file that is read or written through one of the JDK's streams, and so only in order. */
record StreamFile(@Nullable InputStream input, @Nullable OutputStream output) implements OpenFile {
  /** The JDK passes the bytes through native memory of the size asked for. */
  private static final int LARGEST_PIECE = 1 << 17;

  static StreamFile openToRead(FilePath path, String name) throws SystemException {
    try {
      return new StreamFile(new FileInputStream(name), null);
    } catch (FileNotFoundException failure) {
      // The system opens a directory, and only refuses to read it.
      throw Errno.of(failure) == Errno.EISDIR
          ? Errno.EISDIR.in("read")
          : path.failure("open", failure);
    }
  }

  static StreamFile openToWrite(FilePath path, String name, boolean appends)
      throws SystemException {
    try {
      return new StreamFile(null, new FileOutputStream(name, appends));
    } catch (FileNotFoundException failure) {
      throw path.failure("open", failure);
    }
  }

  @Override
  public int read(byte[] bytes, int offset, int length, long position) throws SystemException {
    if (input == null || position != CURRENT) {
      throw (input == null ? Errno.EBADF : Errno.ESPIPE).in("read");
    }
    try {
      return Math.max(input.read(bytes, offset, Math.min(length, LARGEST_PIECE)), 0);
    } catch (IOException failure) {
      throw Errno.of(failure).in("read");
    }
  }

  @Override
  public int write(byte[] bytes, int offset, int length, long position) throws SystemException {
    if (output == null || position != CURRENT) {
      throw (output == null ? Errno.EBADF : Errno.ESPIPE).in("write");
    }
    try {
      for (int done = 0, piece; done < length; done += piece) {
        piece = Math.min(length - done, LARGEST_PIECE);
        output.write(bytes, offset + done, piece);
      }
      return length;
    } catch (IOException failure) {
      throw Errno.of(failure).in("write");
    }
  }

  @Override
  public long expectedSize() {
    try {
      int available = input == null ? 0 : input.available();
      return available == Integer.MAX_VALUE && input instanceof FileInputStream file
          ? file.getChannel().size()
          : available;
    } catch (IOException leftToTheRead) {
      return 0;
    }
  }

  @Override
  public void flush() throws SystemException {
    if (!(output instanceof FileOutputStream file)) {
      throw Errno.EINVAL.in("fsync");
    }
    try {
      file.getChannel().force(true);
    } catch (IOException failure) {
      throw Errno.of(failure).in("fsync");
    }
  }

  @Override
  public void close() throws IOException {
    if (input != null) {
      input.close();
    } else if (output != null) {
      output.close();
    }
  }
}
