package dev.badak.runtime.loop;

import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** The poller of a loop that has no sockets: it only waits. */
final class SleepingPoller implements Poller {
  private final Semaphore wakeUps = new Semaphore(0);

  @Override
  public void poll(long timeoutNanos) {
    try {
      long limit = timeoutNanos == FOREVER ? Long.MAX_VALUE : timeoutNanos;
      if (wakeUps.tryAcquire(limit, TimeUnit.NANOSECONDS)) {
        wakeUps.drainPermits();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("the event loop's thread was interrupted");
    }
  }

  @Override
  public void wakeUp() {
    wakeUps.release();
  }
}
