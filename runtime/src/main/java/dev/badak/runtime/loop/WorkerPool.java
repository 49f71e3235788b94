package dev.badak.runtime.loop;

import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Threads that do blocking work for one loop. They start on demand and take work in the order it
 * came. Work must not touch JavaScript objects: its result crosses to the loop's thread through
 * {@link EventLoop#post}, whose queue makes the worker's writes visible there.
 */
public final class WorkerPool implements AutoCloseable {
  private static final int DEFAULT_SIZE = 4;
  private static final int MAX_SIZE = 1024;

  private final EventLoop loop;
  private final ThreadPoolExecutor threads;
  private int outstanding;

  public WorkerPool(EventLoop loop, int size) {
    this.loop = loop;
    this.threads =
        new ThreadPoolExecutor(
            size,
            size,
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            Thread.ofPlatform().daemon().name("badak-pool-", 1).factory());
  }

  /** The size that a value of {@code UV_THREADPOOL_SIZE} asks for: its leading digits, in range. */
  public static int sizeFor(@Nullable String setting) {
    if (setting == null) {
      return DEFAULT_SIZE;
    }
    Matcher digits = Pattern.compile("\\s*\\+?(\\d+)").matcher(setting);
    return digits.lookingAt()
        ? (int) Math.clamp(Double.parseDouble(digits.group(1)), 1, MAX_SIZE)
        : 1;
  }

  /**
   * Does the work on the pool, then hands its result over in a poll phase. The loop lives until
   * then. If the work throws, the loop's {@code run} throws that instead.
   */
  public <T> void submit(Supplier<T> work, Consumer<? super T> done) {
    Supplier<T> job = loop.watch == null ? work : loop.watch.timed(work);
    threads.execute(
        () -> {
          Runnable outcome = attempt(job, done);
          loop.post(
              () -> {
                loop.references--;
                outstanding--;
                outcome.run();
              });
        });
    loop.references++;
    outstanding++;
  }

  public int size() {
    return threads.getMaximumPoolSize();
  }

  /** The number of submissions whose results have not been handed over. */
  public int outstanding() {
    return outstanding;
  }

  private static <T> Runnable attempt(Supplier<T> work, Consumer<? super T> done) {
    try {
      T result = work.get();
      return () -> done.accept(result);
    } catch (RuntimeException | Error failure) {
      return () -> {
        throw failure;
      };
    }
  }

  /** Drops the work that has not begun. Each thread ends when its current work does. */
  @Override
  public void close() {
    threads.getQueue().clear();
    threads.shutdown();
  }
}
