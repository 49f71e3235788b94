package dev.badak.embed.limit;

import com.sun.management.ThreadMXBean;
import dev.badak.runtime.interrupt.Allowance;
import dev.badak.runtime.interrupt.Termination;
import java.lang.management.ManagementFactory;
import org.jspecify.annotations.Nullable;

/**
 * Measures one context's calls against their limits. The script does no counting: the {@link
 * Watcher} reads the clock, and the JVM's own count of what the thread has allocated.
 */
public final class Meter extends Allowance {
  private final long maxNanos;
  private final Runnable outOfTime;
  private final long maxBytes;
  private final Runnable outOfBytes;

  /** Null between calls. This and the two readings are guarded by the meter. */
  private @Nullable Thread thread;

  private long startNanos;
  private long startBytes;
  private @Nullable Allowance outer;

  /** A limit of 0 is none. The actions stop the script, and may be run on any thread. */
  public Meter(long maxNanos, Runnable outOfTime, long maxBytes, Runnable outOfBytes) {
    this.maxNanos = maxNanos;
    this.outOfTime = outOfTime;
    this.maxBytes = maxBytes;
    this.outOfBytes = outOfBytes;
  }

  /** Begins a call on this thread. */
  public void start() {
    long bytes = maxBytes == 0 ? 0 : Threads.BEAN.getCurrentThreadAllocatedBytes();
    if (bytes < 0) {
      throw new UnsupportedOperationException(
          "The JVM does not count what this thread allocates; an allocation limit needs a platform"
              + " thread");
    } else if (maxBytes > 0) {
      outer = enter();
    }
    synchronized (this) {
      thread = Thread.currentThread();
      startBytes = bytes;
      startNanos = System.nanoTime();
    }
    Watcher.add(this);
  }

  public void finish() {
    synchronized (this) {
      thread = null;
    }
    Watcher.remove(this);
    if (maxBytes > 0) {
      leave(outer);
      outer = null;
    }
  }

  /** Stops the script if it has passed a limit. Any thread may call this. */
  public synchronized void check() {
    if (thread == null) {
      return;
    } else if (maxNanos > 0 && System.nanoTime() - startNanos > maxNanos) {
      outOfTime.run();
    } else if (maxBytes > 0 && bytesLeft(thread) < 0) {
      outOfBytes.run();
    }
  }

  @Override
  protected synchronized void require(long bytes, boolean isOutsideHeap) {
    if (bytes > bytesLeft(Thread.currentThread())) {
      outOfBytes.run();
      throw new Termination("The allocation limit was reached");
    } else if (isOutsideHeap) {
      startBytes -= bytes;
    }
  }

  private long bytesLeft(Thread running) {
    return maxBytes - (Threads.BEAN.getThreadAllocatedBytes(running.threadId()) - startBytes);
  }

  /** Apart, since the management classes are slow to load. */
  private static final class Threads {
    static final ThreadMXBean BEAN = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  }
}
