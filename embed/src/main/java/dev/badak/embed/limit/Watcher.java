package dev.badak.embed.limit;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;

/**
 * The one thread that checks every running {@link Meter} in the JVM. It looks at them by turns, so
 * that a call need not wake it, and it ends once there has been nothing to look at for a while.
 */
final class Watcher {
  private static final long TICK_NANOS = 2_000_000;
  private static final int IDLE_TICKS = 250;

  private static final Set<Meter> RUNNING = ConcurrentHashMap.newKeySet();
  private static final AtomicBoolean HAS_THREAD = new AtomicBoolean();

  private Watcher() {}

  static void add(Meter meter) {
    RUNNING.add(meter);
    if (!HAS_THREAD.get() && HAS_THREAD.compareAndSet(false, true)) {
      startThread();
    }
  }

  static void remove(Meter meter) {
    RUNNING.remove(meter);
  }

  private static void startThread() {
    boolean hasStarted = false;
    try {
      Thread.ofPlatform()
          .name("badak-limits")
          .daemon()
          .inheritInheritableThreadLocals(false)
          .start(Watcher::watch);
      hasStarted = true;
    } finally {
      if (!hasStarted) {
        HAS_THREAD.set(false);
      }
    }
  }

  private static void watch() {
    do {
      for (int idle = 0; idle < IDLE_TICKS; idle = RUNNING.isEmpty() ? idle + 1 : 0) {
        LockSupport.parkNanos(TICK_NANOS);
        checkAll();
      }
      HAS_THREAD.set(false);
      // A call that began just now saw this thread, and started no other.
    } while (!RUNNING.isEmpty() && HAS_THREAD.compareAndSet(false, true));
  }

  private static void checkAll() {
    try {
      RUNNING.forEach(Meter::check);
    } catch (OutOfMemoryError full) {
      // Scripts still need watching, now more than ever.
    }
  }
}
