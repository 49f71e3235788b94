package dev.badak.runtime.interrupt;

import org.jspecify.annotations.Nullable;

/**
 * A limit on what a thread's script may allocate. Small allocations are noticed afterwards, from
 * another thread. One large one could do its harm before that, so it asks here first.
 */
public abstract class Allowance {
  private static final long LARGE = 1 << 20;
  private static final ThreadLocal<@Nullable Allowance> CURRENT = new ThreadLocal<>();

  protected Allowance() {}

  /** Throws {@link Termination} unless about so many bytes of the heap may be allocated. */
  public static void reserve(long bytes) {
    if (bytes >= LARGE) {
      ask(bytes, false);
    }
  }

  /** The same, for memory that the JVM does not count. */
  public static void reserveOutsideHeap(long bytes) {
    ask(bytes, true);
  }

  private static void ask(long bytes, boolean isOutsideHeap) {
    Allowance allowance = CURRENT.get();
    if (allowance != null) {
      allowance.require(bytes, isOutsideHeap);
    }
  }

  protected abstract void require(long bytes, boolean isOutsideHeap);

  /** Puts it in force on this thread. Pass the result to {@link #leave}. */
  protected final @Nullable Allowance enter() {
    Allowance outer = CURRENT.get();
    CURRENT.set(this);
    return outer;
  }

  protected static void leave(@Nullable Allowance outer) {
    CURRENT.set(outer);
  }
}
