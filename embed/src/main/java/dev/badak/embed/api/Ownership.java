package dev.badak.embed.api;

import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Which thread may use a context. It never waits: a thread that may not is told so. */
final class Ownership {
  /** Null if any thread may have a turn. */
  private final @Nullable Thread home;

  private final AtomicReference<@Nullable Thread> visitor = new AtomicReference<>();
  final boolean isForAnyThread;
  private int holds;

  Ownership(boolean isForAnyThread) {
    this.isForAnyThread = isForAnyThread;
    this.home = isForAnyThread ? null : Thread.currentThread();
  }

  boolean tryAcquire() {
    Thread thread = Thread.currentThread();
    if (home == thread) {
      return true;
    } else if (!isForAnyThread
        || (visitor.getPlain() != thread && !visitor.compareAndSet(null, thread))) {
      return false;
    }
    holds++;
    return true;
  }

  void acquire() {
    if (!tryAcquire()) {
      throw wrongThread();
    }
  }

  void release() {
    if (isForAnyThread && --holds == 0) {
      visitor.setRelease(null);
    }
  }

  private IllegalStateException wrongThread() {
    return new IllegalStateException(
        (isForAnyThread ? "The context is being used by " : "The context belongs to ")
            + describe(isForAnyThread ? visitor.get() : home)
            + ", so "
            + describe(Thread.currentThread())
            + " cannot use it. Post the work with Context.submit, or give each thread a context");
  }

  private static String describe(@Nullable Thread thread) {
    return thread == null
        ? "another thread"
        : "thread '" + thread.getName() + "' (#" + thread.threadId() + ")";
  }
}
