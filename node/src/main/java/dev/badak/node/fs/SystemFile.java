package dev.badak.node.fs;

import static dev.badak.node.posix.Platform.O_CLOEXEC;

import dev.badak.node.error.Errno;
import dev.badak.node.error.SystemException;
import dev.badak.node.posix.Descriptors;
import dev.badak.node.posix.Libc;
import dev.badak.node.posix.Platform;

/** A file that is read and written through its descriptor. */
record SystemFile(int number) implements OpenFile {
  static SystemFile open(FilePath path, int flags, int mode) throws SystemException {
    return open("open", path, flags, mode);
  }

  static SystemFile open(String syscall, FilePath path, int flags, int mode)
      throws SystemException {
    return new SystemFile(SystemCalls.callAs(syscall, "open", path, flags | O_CLOEXEC, mode));
  }

  @Override
  public int read(byte[] bytes, int offset, int length, long position) throws SystemException {
    return transfer(true, bytes, offset, length, position);
  }

  @Override
  public int write(byte[] bytes, int offset, int length, long position) throws SystemException {
    return transfer(false, bytes, offset, length, position);
  }

  private int transfer(boolean isRead, byte[] bytes, int offset, int length, long position)
      throws SystemException {
    String syscall = isRead ? "read" : "write";
    String function = position == CURRENT ? syscall : isRead ? "pread" : "pwrite";
    Passage passage = Passage.of(length);
    int done = 0;
    while (true) {
      int piece = Math.min(length - done, Passage.LARGEST);
      if (!isRead) {
        passage.bytes().put(0, bytes, offset + done, piece);
      }
      int count = Libc.call(function, number, passage.address(), piece, position + done);
      if (count == -Errno.EINTR.number) {
        continue;
      } else if (count < 0) {
        return done > 0 ? done : Libc.check(syscall, count);
      } else if (isRead) {
        passage.bytes().get(0, bytes, offset + done, count);
      }
      done += count;
      if (done == length || count == 0 || (isRead && count < piece)) {
        return done;
      }
    }
  }

  @Override
  public long expectedSize() {
    try {
      FileStatus status = FileStatus.of(number);
      long position = Libc.callLong("lseek", number, 0, Platform.SEEK_CUR);
      return status.type() == FileType.FILE
          ? Math.max(status.size() - Math.max(position, 0), 0)
          : 0;
    } catch (SystemException leftToTheRead) {
      return 0;
    }
  }

  @Override
  public void flush() throws SystemException {
    SystemCalls.call("fsync", number);
  }

  @Override
  public void close() throws SystemException {
    Libc.check("close", Descriptors.release(number));
  }
}
