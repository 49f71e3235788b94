package dev.badak.embed.api;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * A future that only a context's loop can complete. The context's own thread would wait for it
 * forever, so there it runs the loop meanwhile.
 */
final class LoopFuture<T extends @Nullable Object> extends CompletableFuture<T> {
  private final Session session;

  LoopFuture(Session session) {
    this.session = session;
  }

  @Override
  public <U extends @Nullable Object> CompletableFuture<U> newIncompleteFuture() {
    return new LoopFuture<>(session);
  }

  @Override
  public T join() {
    runLoop(Long.MAX_VALUE);
    return super.join();
  }

  @Override
  public T get() throws InterruptedException, ExecutionException {
    runLoopInterruptibly(Long.MAX_VALUE);
    return super.get();
  }

  @Override
  public T get(long timeout, TimeUnit unit)
      throws InterruptedException, ExecutionException, TimeoutException {
    long start = System.nanoTime();
    runLoopInterruptibly(Math.max(0, unit.toMillis(timeout)));
    return super.get(unit.toNanos(timeout) - (System.nanoTime() - start), TimeUnit.NANOSECONDS);
  }

  private void runLoopInterruptibly(long millis) throws InterruptedException {
    try {
      runLoop(millis);
    } catch (CancellationException cancelled) {
      if (Thread.interrupted()) {
        throw new InterruptedException(cancelled.getMessage());
      }
      throw cancelled;
    }
  }

  private void runLoop(long millis) {
    try {
      if (!isDone()) {
        session.runIfFree(() -> session.loop().runUntil(this, millis));
      }
    } catch (ScriptStoppedException stopped) {
      completeExceptionally(stopped);
    }
  }
}
