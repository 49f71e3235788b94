package dev.badak.embed.api;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.embed.platform.Platform;
import dev.badak.runtime.loop.EventLoop;
import dev.badak.runtime.loop.Timer;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.promise.JsPromise;
import dev.badak.runtime.promise.RejectionTracker;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.SequencedSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The ways in which Java runs a context's event loop. */
final class Loop implements RejectionTracker {
  /** A host that never runs the loop never hears of them, so only the first are kept. */
  private static final int MAX_UNHANDLED = 100;

  /** Some 24 days. */
  static final long LONGEST_DELAY = Integer.MAX_VALUE;

  /** Thrown by a callback, to make the loop return while it still has work. */
  private static final class Pause extends RuntimeException {
    private static final long serialVersionUID = 1;

    Pause() {
      super(null, null, false, false);
    }
  }

  private final Session session;
  private @Nullable SequencedSet<JsPromise> unhandled;
  private boolean reportsRejections;

  /** Stands for the present run, so that a request to end an earlier one does nothing. */
  private @Nullable Object run;

  Loop(Session session) {
    this.session = session;
  }

  /** Any thread may call this. */
  void post(Runnable task) {
    if (!offer(task)) {
      throw new RejectedExecutionException(session.refusal().getMessage());
    }
  }

  /** Like {@link #post}; false if the context has ended. */
  boolean offer(Runnable task) {
    Platform platform = session.platformIfRunning();
    if (platform != null) {
      platform.post(task);
    }
    return platform != null;
  }

  void runUntilIdle() {
    if (startReporting()) {
      try {
        session.platform().loop().run();
      } finally {
        reportsRejections = false;
      }
    }
    reportRejection();
  }

  void runFor(Duration duration) {
    long millis = Math.max(0, TimeUnit.MILLISECONDS.convert(duration));
    try {
      if (startReporting() || millis > 0) {
        reportsRejections = true;
        runUntil(new CompletableFuture<>(), millis);
      }
    } finally {
      reportsRejections = false;
    }
    reportRejection();
  }

  /** The value of the promise once it is fulfilled; throws its reason if it is rejected. */
  Object await(JsPromise promise) {
    CompletableFuture<Object> settled = new CompletableFuture<>();
    promise.whenSettled(_ -> settled.complete(UNDEFINED), _ -> settled.complete(UNDEFINED));
    if (promise.state() == JsPromise.State.PENDING) {
      runUntil(settled, Long.MAX_VALUE);
    }
    if (promise.state() == JsPromise.State.REJECTED) {
      throw new JsException(promise.result());
    }
    return promise.result();
  }

  /** Runs the loop, with or without work, until the future is done or the time is up. */
  void runUntil(CompletableFuture<?> done, long millis) {
    requireOutermost();
    session.platform().drain();
    if (done.isDone()) {
      return;
    }
    EventLoop loop = session.platform().loop();
    Object thisRun = new Object();
    Runnable pause =
        () -> {
          if (run == thisRun) {
            throw new Pause();
          }
        };
    // The timer keeps the loop alive, and posts so that the tasks that are due get their turn.
    Timer end = new Timer(loop, millis > LONGEST_DELAY ? () -> {} : () -> loop.post(pause));
    end.start(Math.min(millis, LONGEST_DELAY), LONGEST_DELAY);
    run = thisRun;
    var _ = done.whenComplete((_, _) -> loop.post(pause));
    try {
      loop.run();
    } catch (Pause expected) {
      // The rest of its work waits for the next run.
    } finally {
      run = null;
      end.close();
    }
  }

  /** Returns whether the loop has anything to do. */
  private boolean startReporting() {
    requireOutermost();
    session.platform().drain();
    reportRejection();
    reportsRejections = session.platform().hasWork();
    return reportsRejections;
  }

  private void requireOutermost() {
    if (session.isNested()) {
      throw new IllegalStateException(
          "The event loop cannot run inside a call from its own context; return a promise or a"
              + " future instead of waiting");
    }
  }

  @Override
  public void rejected(JsPromise promise) {
    if (unhandled == null) {
      unhandled = new LinkedHashSet<>();
    }
    if (unhandled.isEmpty() && reportsRejections) {
      // The present callback's microtasks may still handle it.
      session.platform().loop().defer(this::reportIfAsked);
    }
    if (unhandled.size() < MAX_UNHANDLED) {
      unhandled.add(promise);
    }
  }

  @Override
  public void handled(JsPromise promise) {
    if (unhandled != null) {
      unhandled.remove(promise);
    }
  }

  private void reportIfAsked() {
    if (reportsRejections) {
      reportRejection();
    }
  }

  private void reportRejection() {
    if (unhandled != null && !unhandled.isEmpty()) {
      throw new JsException(unhandled.removeFirst().result());
    }
  }

  void forget() {
    unhandled = null;
  }
}
