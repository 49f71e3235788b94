package dev.badak.node.fs;

import static dev.badak.node.posix.Platform.O_CLOEXEC;

import dev.badak.node.error.Errno;
import dev.badak.node.error.SystemException;
import dev.badak.node.posix.Descriptors;
import dev.badak.node.posix.Libc;
import dev.badak.node.posix.Platform;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * A file that is read and written through its descriptor. The bytes pass through native memory,
 * since a call that held an array in place would stop the collector for as long as it blocked.
 */
record SystemFile(int number) implements OpenFile {
  private static final int SMALLEST_PIECE = 1 << 16;
  private static final int LARGEST_PIECE = 1 << 20;

  /** What {@code O_DIRECT} needs. */
  private static final int ALIGNMENT = 4096;

  private static final ThreadLocal<@Nullable Passage> PASSAGES = new ThreadLocal<>();

  /** A thread's native memory. The buffer keeps it allocated. */
  private record Passage(long address, ByteBuffer bytes) {
    static Passage of(int length) {
      Passage passage = PASSAGES.get();
      if (passage == null || passage.bytes.capacity() < Math.min(length, LARGEST_PIECE)) {
        int size = length <= SMALLEST_PIECE ? SMALLEST_PIECE : LARGEST_PIECE;
        MemorySegment memory = Arena.ofAuto().allocate(size, ALIGNMENT);
        passage = new Passage(memory.address(), memory.asByteBuffer());
        PASSAGES.set(passage);
      }
      return passage;
    }
  }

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
      int piece = Math.min(length - done, LARGEST_PIECE);
      if (!isRead) {
        passage.bytes.put(0, bytes, offset + done, piece);
      }
      int count = Libc.call(function, number, passage.address, piece, position + done);
      if (count == -Errno.EINTR.number) {
        continue;
      } else if (count < 0) {
        return done > 0 ? done : Libc.check(syscall, count);
      } else if (isRead) {
        passage.bytes.get(0, bytes, offset + done, count);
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
