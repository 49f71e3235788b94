package dev.badak.node.host;

import dev.badak.node.error.Errno;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Writes all that it is given to an inherited descriptor, even one that another process has made
 * non-blocking.
 */
public final class DescriptorStream extends OutputStream {
  /** The most that a pipe takes either whole or not at all. */
  private static final int ATOMIC_BYTES = 4096;

  private static final long PAUSE_NANOS = 200_000;

  private final FileOutputStream file;

  private final @Nullable BurstStream earlier;

  /** What {@code earlier} holds is written first, so that the two stay in order. */
  public DescriptorStream(FileDescriptor descriptor, @Nullable BurstStream earlier) {
    this.earlier = earlier;
    this.file = new FileOutputStream(descriptor);
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value});
  }

  /** A stream is quicker to start and to call, but only a channel tells how much it wrote. */
  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    if (earlier != null) {
      earlier.flush();
    }
    if (length <= ATOMIC_BYTES) {
      try {
        file.write(bytes, offset, length);
        return;
      } catch (IOException failure) {
        if (Errno.of(failure) != Errno.EAGAIN) {
          throw failure;
        }
      }
    }
    for (int done = 0; done < length; ) {
      // The channel first copies all that it is offered out of the heap.
      int offered = Math.min(length - done, 1 << 18);
      int taken = file.getChannel().write(ByteBuffer.wrap(bytes, offset + done, offered));
      if (taken == 0) {
        LockSupport.parkNanos(PAUSE_NANOS);
      }
      done += taken;
    }
  }
}
