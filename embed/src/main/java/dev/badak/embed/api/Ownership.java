package dev.badak.embed.api;

import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Which thread may use a context. It never waits: a thread that may not is told so. */
final class Ownership {
  private final AtomicReference<@Nullable Thread> owner;
  private final boolean isForAnyThread;
  private int holds;

  Ownership(boolean isForAnyThread) {
    this.isForAnyThread = isForAnyThread;
    this.owner = new AtomicReference<>(isForAnyThread ? null : Thread.currentThread());
  }

  boolean tryAcquire() {
    Thread thread = Thread.currentThread();
    if (owner.getPlain() == thread || (isForAnyThread && owner.compareAndSet(null, thread))) {
      holds++;
      return true;
    }
    return false;
  }

  void acquire() {
    if (!tryAcquire()) {
      throw wrongThread();
    }
  }

  void release() {
    if (--holds == 0 && isForAnyThread) {
      owner.setRelease(null);
    }
  }

  private IllegalStateException wrongThread() {
    return new IllegalStateException(
        (isForAnyThread ? "The context is being used by " : "The context belongs to ")
            + describe(owner.get())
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
