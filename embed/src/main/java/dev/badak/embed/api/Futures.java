package dev.badak.embed.api;

import dev.badak.runtime.interrupt.Termination;
import dev.badak.runtime.loop.Timer;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.promise.JsPromise;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** Turns promises into futures, and futures into promises. */
final class Futures {
  private final Session session;

  /** Those that wait for the context, and so must fail if it ends first. Guarded by this. */
  private final IdentityHashMap<CompletableFuture<?>, Boolean> waiting = new IdentityHashMap<>(2);

  /**
   * The promises that wait for Java, by what keeps the loop alive for each. A stage knows only the
   * key, so that one which never completes does not hold a closed context's objects.
   */
  private final Map<Object, Awaited> awaited = new HashMap<>();

  private record Awaited(JsPromise promise, Timer keepAlive) {}

  Futures(Session session) {
    this.session = session;
  }

  JsPromise toPromise(CompletionStage<?> stage) {
    JsPromise promise = JsPromise.create(session.realm());
    if (stage instanceof CompletableFuture<?> future
        && future.getClass() == CompletableFuture.class
        && future.isDone()
        && !future.isCompletedExceptionally()) {
      settle(promise, future.join(), null);
      return promise;
    }
    Timer keepAlive = new Timer(session.platform().loop(), () -> {});
    keepAlive.start(Loop.LONGEST_DELAY, Loop.LONGEST_DELAY);
    Object key = new Object();
    awaited.put(key, new Awaited(promise, keepAlive));
    var _ =
        stage.whenComplete(
            (result, failure) -> session.loop().offer(() -> deliver(key, result, failure)));
    return promise;
  }

  private void deliver(Object key, @Nullable Object result, @Nullable Throwable failure) {
    Awaited entry = awaited.remove(key);
    if (entry != null) {
      entry.keepAlive.close();
      settle(entry.promise, result, failure);
    }
  }

  private void settle(JsPromise promise, @Nullable Object result, @Nullable Throwable failure) {
    if (failure != null) {
      promise.reject(Failures.toScript(session, failure));
      return;
    }
    try {
      promise.resolve(session.toScript.convert(result));
    } catch (IllegalArgumentException inconvertible) {
      promise.reject(Failures.toScript(session, inconvertible));
    }
  }

  CompletableFuture<@Nullable Object> toFuture(JsPromise promise, Type type) {
    CompletableFuture<@Nullable Object> future = track();
    promise.whenSettled(
        value -> complete(future, () -> session.toJava.convert(value, type)),
        reason -> fail(future, Failures.toJava(session, reason)));
    return future;
  }

  <T extends @Nullable Object> CompletableFuture<T> submit(Callable<T> task) {
    CompletableFuture<T> future = track();
    try {
      session.loop().post(() -> complete(future, task));
    } catch (RuntimeException rejected) {
      fail(future, rejected);
      throw rejected;
    }
    return future;
  }

  private <T extends @Nullable Object> void complete(
      CompletableFuture<T> future, Callable<T> task) {
    try {
      if (!future.isDone()) {
        future.complete(task.call());
      }
      untrack(future);
    } catch (JsException thrown) {
      fail(future, Failures.toJava(session, thrown.value()));
    } catch (Termination ending) {
      throw ending;
    } catch (Exception failure) {
      session.throwIfStopped();
      fail(future, failure);
    }
  }

  private void fail(CompletableFuture<?> future, Throwable failure) {
    untrack(future);
    future.completeExceptionally(failure);
  }

  private synchronized <T extends @Nullable Object> CompletableFuture<T> track() {
    CompletableFuture<T> future = new LoopFuture<>(session);
    waiting.put(future, true);
    return future;
  }

  private synchronized void untrack(CompletableFuture<?> future) {
    waiting.remove(future);
  }

  /** Fails whatever still waits for the context, which has ended. */
  void abandon() {
    awaited.clear();
    for (CompletableFuture<?> future : stillWaiting()) {
      fail(future, session.refusal());
    }
  }

  private synchronized List<CompletableFuture<?>> stillWaiting() {
    return new ArrayList<>(waiting.keySet());
  }
}
