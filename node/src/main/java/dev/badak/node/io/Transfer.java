package dev.badak.node.io;

import static dev.badak.node.posix.Sockets.MSG_DONTWAIT;
import static dev.badak.node.posix.Sockets.MSG_NOSIGNAL;

import dev.badak.node.error.Errno;
import dev.badak.node.posix.Libc;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;

/** Moves bytes between the heap and descriptors, without waiting, for one thread. */
public final class Transfer {
  public static final int CHUNK_BYTES = 64 << 10;
  public static final int WOULD_BLOCK = -Errno.EAGAIN.number;

  private static final int SHUT_WR = 1;

  /** What a pipe that is ready is sure to have room for. */
  private static final int PIPE_BUF = 4096;

  private final ByteBuffer staging = ByteBuffer.allocateDirect(CHUNK_BYTES);
  final long address = MemorySegment.ofBuffer(staging).address();
  private final PollSet probe = new PollSet();

  /**
   * The number of bytes that {@link #received} now holds, or a negated errno. The descriptor is not
   * made non-blocking, since other processes may share that setting.
   */
  public int read(int descriptor) {
    long count = Libc.callLong("recv", descriptor, address, CHUNK_BYTES, MSG_DONTWAIT);
    if (count == -Errno.ENOTSOCK.number) {
      count =
          isReady(descriptor, PollSet.READABLE, 0)
              ? Libc.callLong("read", descriptor, address, CHUNK_BYTES)
              : WOULD_BLOCK;
    }
    return outcome(count);
  }

  public byte[] received(int count) {
    byte[] bytes = new byte[count];
    staging.get(0, bytes);
    return bytes;
  }

  /** Writes what fits. Zero if that was all, {@link #WOULD_BLOCK} or another negated errno. */
  public int write(int descriptor, ByteBuffer bytes) {
    while (bytes.hasRemaining()) {
      int size = stage(bytes);
      long count = Libc.callLong("send", descriptor, address, size, MSG_DONTWAIT | MSG_NOSIGNAL);
      if (count == -Errno.ENOTSOCK.number) {
        count =
            isReady(descriptor, PollSet.WRITABLE, 0)
                ? Libc.callLong("write", descriptor, address, Math.min(size, PIPE_BUF))
                : WOULD_BLOCK;
      }
      if (count < 0) {
        return outcome(count);
      }
      bytes.position(bytes.position() + (int) count);
    }
    return 0;
  }

  /** Copies the next bytes to {@link #address}, and gives their number. */
  int stage(ByteBuffer bytes) {
    int size = Math.min(bytes.remaining(), CHUNK_BYTES);
    staging.put(0, bytes, bytes.position(), size);
    return size;
  }

  /** Tells the other end that nothing more will come. Zero, or a negated errno. */
  public static int shutDown(int descriptor) {
    int result = Libc.call("shutdown", descriptor, SHUT_WR);
    return result == -Errno.ENOTSOCK.number || result == -Errno.ENOTCONN.number ? 0 : result;
  }

  boolean isReady(int descriptor, int events, int timeoutMillis) {
    probe.clear();
    probe.add(descriptor, events);
    return probe.await(timeoutMillis);
  }

  private static int outcome(long count) {
    return count == -Errno.EINTR.number ? WOULD_BLOCK : (int) count;
  }
}
