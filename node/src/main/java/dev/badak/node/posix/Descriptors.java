package dev.badak.node.posix;

import dev.badak.node.error.Errno;
import java.io.File;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The descriptors that one program has opened, so that none outlives it.
 *
 * <p>A program may also use descriptors that it inherited. It may not use one that it has closed:
 * the JVM, or another program in it, may have been given that number since.
 */
public final class Descriptors implements AutoCloseable {
  private static final int F_DUPFD_CLOEXEC = 1030;

  /** Whether the files that a script opens to get a bare number end with this thread. */
  public final boolean tracksNumbers;

  /** These two are shared by the threads of a program, and guarded by the first. */
  private final Map<Integer, Descriptors> owners;

  private final BitSet closed;
  private final Descriptors main;

  private boolean hasEnded;

  public Descriptors() {
    this.owners = new HashMap<>();
    this.closed = new BitSet();
    this.main = this;
    this.tracksNumbers = true;
  }

  private Descriptors(Descriptors main, boolean tracksNumbers) {
    this.owners = main.owners;
    this.closed = main.closed;
    this.main = main;
    this.tracksNumbers = tracksNumbers;
  }

  /** A worker may use and close any of the program's, and those that it opens end with it. */
  public Descriptors forWorker(boolean tracksNumbers) {
    return new Descriptors(main, tracksNumbers);
  }

  public Descriptors ofMainThread() {
    return main;
  }

  /** Every descriptor that the process has open, whoever opened it. */
  public static int[] allOpen() {
    String[] names = new File("/proc/self/fd").list();
    return names == null ? new int[0] : Arrays.stream(names).mapToInt(Integer::parseInt).toArray();
  }

  /** Takes charge of a descriptor that was just opened, and returns it. */
  public int adopt(int descriptor) {
    synchronized (owners) {
      owners.put(descriptor, this);
      closed.clear(descriptor);
      if (hasEnded) {
        close();
      }
    }
    return descriptor;
  }

  /** A copy that is the program's too, or a negated errno. */
  public int duplicate(int descriptor) {
    int copy = Libc.call("fcntl", descriptor, F_DUPFD_CLOEXEC, 3);
    return copy < 0 ? copy : adopt(copy);
  }

  /** Whether the program has closed this number, and not been given it again. */
  public boolean isClosed(int descriptor) {
    synchronized (owners) {
      return closed.get(descriptor);
    }
  }

  /** Zero, or a negated errno. */
  public int close(int descriptor) {
    synchronized (owners) {
      if (closed.get(descriptor)) {
        return -Errno.EBADF.number;
      }
      if (owners.remove(descriptor) != null) {
        closed.set(descriptor);
      }
    }
    return release(descriptor);
  }

  /** Counts a descriptor as closed, although the system still has it open. */
  public void forget(int descriptor) {
    synchronized (owners) {
      closed.set(descriptor);
    }
  }

  /** Closes a descriptor that no script knows of. */
  public static int release(int descriptor) {
    int result = Libc.call("close", descriptor);
    // Linux has released the descriptor even if it was interrupted.
    return result == -Errno.EINTR.number ? 0 : result;
  }

  @Override
  public void close() {
    synchronized (owners) {
      hasEnded = true;
      for (int descriptor : List.copyOf(owners.keySet())) {
        if (owners.get(descriptor) == this) {
          close(descriptor);
        }
      }
    }
  }
}
