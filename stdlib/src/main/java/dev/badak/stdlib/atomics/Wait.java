package dev.badak.stdlib.atomics;

import static java.util.Objects.requireNonNull;

import dev.badak.runtime.buffer.WaitHost;
import dev.badak.runtime.buffer.WaiterList;
import dev.badak.runtime.interrupt.Termination;
import dev.badak.runtime.object.Agent;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.promise.JsPromise;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One call of {@code Atomics.wait} or {@code Atomics.waitAsync} (ECMA-262 #sec-dowait). */
final class Wait {
  /** How long a blocked agent may go without noticing an interrupt. */
  private static final long POLL_NANOS = 20_000_000;

  private static final double NANOS_PER_MILLISECOND = 1e6;

  private final Realm realm;
  private final AtomicCell cell;
  private final WaiterList waiters;
  private final long expected;
  private final double milliseconds;

  private @Nullable Runnable cancelTimeout;
  private @Nullable Runnable cancelWithdrawal;

  Wait(Realm realm, Object array, Object index, Object value, Object timeout) {
    this.realm = realm;
    this.cell = AtomicCell.waitable(array, index, true);
    this.waiters = requireNonNull(cell.array().buffer.shared).waiters;
    this.expected = cell.array().type.encode(value);
    double limit = Conversions.toNumber(timeout);
    this.milliseconds = Double.isNaN(limit) ? Double.POSITIVE_INFINITY : Math.max(limit, 0);
  }

  String block() {
    WaitHost host = realm.agent.attachment(WaitHost.class);
    if (host != null && !host.canBlock()) {
      throw Errors.typeError("Atomics.wait cannot be called in this context");
    }
    CountDownLatch woken = new CountDownLatch(1);
    Runnable wake = woken::countDown;
    if (!waiters.addIf(this::isUnchanged, cell.byteIndex(), wake)) {
      return "not-equal";
    }
    boolean stillWaiting;
    try {
      sleep(woken);
    } finally {
      stillWaiting = waiters.remove(cell.byteIndex(), wake);
    }
    return stillWaiting ? "timed-out" : "ok";
  }

  /** A promise for the outcome, or the outcome itself if it is known at once. */
  Object start() {
    if (!isUnchanged()) {
      return "not-equal";
    } else if (milliseconds == 0) {
      return "timed-out";
    }
    WaitHost host = realm.agent.attachment(WaitHost.class);
    if (host == null) {
      throw Errors.typeError("Atomics.waitAsync needs a host with an event loop");
    }
    JsPromise promise = JsPromise.create(realm);
    Runnable wake =
        () -> {
          if (Agent.current() == realm.agent) {
            settle(promise, "ok");
          } else {
            host.post(() -> settle(promise, "ok"));
          }
        };
    if (!waiters.addIf(this::isUnchanged, cell.byteIndex(), wake)) {
      return "not-equal";
    }
    cancelWithdrawal = host.atEnd(() -> waiters.remove(cell.byteIndex(), wake));
    if (Double.isFinite(milliseconds)) {
      cancelTimeout =
          host.postAfter(
              milliseconds,
              () -> {
                if (waiters.remove(cell.byteIndex(), wake)) {
                  settle(promise, "timed-out");
                }
              });
    }
    return promise;
  }

  private boolean isUnchanged() {
    return cell.load() == expected;
  }

  private void sleep(CountDownLatch woken) {
    long start = System.nanoTime();
    long limit = (long) Math.ceil(milliseconds * NANOS_PER_MILLISECOND);
    try {
      for (long left = limit;
          left > 0 && !woken.await(Math.min(left, POLL_NANOS), TimeUnit.NANOSECONDS);
          left = limit - (System.nanoTime() - start)) {
        realm.agent.interrupts.poll();
      }
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      throw new Termination("the thread was interrupted in Atomics.wait");
    }
  }

  private void settle(JsPromise promise, String outcome) {
    if (cancelTimeout != null) {
      cancelTimeout.run();
    }
    requireNonNull(cancelWithdrawal).run();
    promise.resolve(outcome);
  }
}
