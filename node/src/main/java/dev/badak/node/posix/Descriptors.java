package dev.badak.node.posix;

import dev.badak.node.error.Errno;
import java.io.File;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The descriptors that one program has opened, so that none outlives it.
 *
 * <p>A program may also use descriptors that it inherited. It may not use one that it has closed:
 * the JVM, or another program in it, may have been given that number since.
 */
public final class Descriptors implements AutoCloseable {
  private final BitSet open = new BitSet();
  private final BitSet closed = new BitSet();
  private boolean hasEnded;

  /** Every descriptor that the process has open, whoever opened it. */
  public static int[] allOpen() {
    String[] names = new File("/proc/self/fd").list();
    return names == null ? new int[0] : Arrays.stream(names).mapToInt(Integer::parseInt).toArray();
  }

  /** Takes charge of a descriptor that was just opened, and returns it. */
  public synchronized int adopt(int descriptor) {
    open.set(descriptor);
    closed.clear(descriptor);
    if (hasEnded) {
      close();
    }
    return descriptor;
  }

  /** Whether the program has closed this number, and not been given it again. */
  public synchronized boolean isClosed(int descriptor) {
    return closed.get(descriptor);
  }

  /** Zero, or a negated errno. */
  public int close(int descriptor) {
    synchronized (this) {
      if (closed.get(descriptor)) {
        return -Errno.EBADF.number;
      }
      if (open.get(descriptor)) {
        closed.set(descriptor);
        open.clear(descriptor);
      }
    }
    return release(descriptor);
  }

  /** Counts a descriptor as closed, although the system still has it open. */
  public synchronized void forget(int descriptor) {
    closed.set(descriptor);
  }

  /** Closes a descriptor that no script knows of. */
  public static int release(int descriptor) {
    int result = Libc.call("close", descriptor);
    // Linux has released the descriptor even if it was interrupted.
    return result == -Errno.EINTR.number ? 0 : result;
  }

  @Override
  public synchronized void close() {
    hasEnded = true;
    for (int next = open.nextSetBit(0); next >= 0; next = open.nextSetBit(next + 1)) {
      close(next);
    }
  }
}
