package dev.badak.runtime.buffer;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;

/**
 * Those who wait on one block of shared memory, oldest first (ECMA-262 #sec-waiterlist-records).
 * Its lock orders a waiter's test of the memory against every notification, so none is missed.
 */
public final class WaiterList {
  private final Map<Integer, Set<Runnable>> waiting = new HashMap<>();

  /**
   * Adds a waiter, unless the condition has ceased to hold.
   *
   * @param wake identifies the waiter; it runs on the notifier's thread, and must not block
   */
  public synchronized boolean addIf(BooleanSupplier condition, int byteIndex, Runnable wake) {
    if (!condition.getAsBoolean()) {
      return false;
    }
    waiting.computeIfAbsent(byteIndex, _ -> new LinkedHashSet<>()).add(wake);
    return true;
  }

  /** False if the waiter is gone already, having been woken. */
  public synchronized boolean remove(int byteIndex, Runnable wake) {
    Set<Runnable> waiters = waiting.get(byteIndex);
    if (waiters == null || !waiters.remove(wake)) {
      return false;
    }
    if (waiters.isEmpty()) {
      waiting.remove(byteIndex);
    }
    return true;
  }

  /** Wakes waiters up to the limit, and says how many. */
  public synchronized int wake(int byteIndex, int limit) {
    int woken = 0;
    while (woken < limit && waiting.containsKey(byteIndex)) {
      Runnable oldest = waiting.get(byteIndex).iterator().next();
      remove(byteIndex, oldest);
      oldest.run();
      woken++;
    }
    return woken;
  }
}
