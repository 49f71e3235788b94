package dev.badak.test262.run;

import dev.badak.runtime.option.Options;
import dev.badak.test262.suite.Suite;
import dev.badak.test262.suite.TestFile;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs tests on several threads. The calling thread collects the results and watches the clock: a
 * test that overruns is told to stop, and if it does not, its thread is left behind and replaced.
 */
public final class Runner {
  private static final long STACK_BYTES = 8 << 20;
  private static final Duration GRACE = Duration.ofSeconds(5);
  private static final long TICK_MILLISECONDS = 100;

  private final Harness harness;
  private final Options options;
  private final int threads;
  private final Duration timeout;

  /** The time-out is for each run of a test. */
  public Runner(Suite suite, Options options, int threads, Duration timeout) {
    this.harness = new Harness(suite.harness());
    this.options = options;
    this.threads = threads;
    this.timeout = timeout;
  }

  /** The results, in order of path. The listener gets each as it arrives, on the calling thread. */
  public List<Result> run(List<TestFile> tests, Consumer<Result> listener)
      throws InterruptedException {
    Queue<TestFile> waiting = new ConcurrentLinkedQueue<>(tests);
    BlockingQueue<Result> finished = new LinkedBlockingQueue<>();
    List<Worker> workers = new ArrayList<>();
    List<Result> results = new ArrayList<>();
    while (results.size() < tests.size()) {
      workers.removeIf(Worker::enforceTimeout);
      while (workers.size() < threads) {
        Worker worker = new Worker(waiting, finished);
        workers.add(worker);
        worker.thread.start();
      }
      Thread.sleep(TICK_MILLISECONDS);
      for (Result result = finished.poll(); result != null; result = finished.poll()) {
        results.add(result);
        listener.accept(result);
      }
    }
    results.sort(Comparator.comparing(result -> result.test().path()));
    return results;
  }

  /** A run in progress, and when it began by {@link System#nanoTime}. */
  private record Current(TestFile test, Execution execution, long began) {}

  /** A thread that takes tests until none is left. */
  private final class Worker {
    private final Queue<TestFile> waiting;
    private final Queue<Result> finished;
    private final Thread thread =
        Thread.ofPlatform().daemon().name("test262").stackSize(STACK_BYTES).unstarted(this::work);
    private @Nullable Current current;
    private boolean abandoned;

    Worker(Queue<TestFile> waiting, Queue<Result> finished) {
      this.waiting = waiting;
      this.finished = finished;
    }

    private void work() {
      for (TestFile test = waiting.poll(); test != null; test = waiting.poll()) {
        long began = System.nanoTime();
        String failure = null;
        Tiering tiering = Tiering.NONE;
        for (boolean strict : test.metadata().strictness()) {
          Execution execution = new Execution(test, harness, options);
          begin(new Current(test, execution, System.nanoTime()));
          failure = execution.run(strict);
          if (!end()) {
            return;
          }
          tiering = tiering.plus(execution.tiering());
          if (failure != null) {
            failure = strict ? "(strict) " + failure : failure;
            break;
          }
        }
        finished.add(new Result(test, failure, (System.nanoTime() - began) / 1e9, tiering));
      }
    }

    private synchronized void begin(Current run) {
      current = run;
    }

    /** False if the test has been given up on, and reported, in the meantime. */
    private synchronized boolean end() {
      current = null;
      Thread.interrupted();
      return !abandoned;
    }

    /** True if this worker is lost. */
    synchronized boolean enforceTimeout() {
      if (current == null) {
        return false;
      }
      Duration elapsed = Duration.ofNanos(System.nanoTime() - current.began());
      if (elapsed.compareTo(timeout) > 0) {
        String reason = "timed out after " + timeout.toSeconds() + " s";
        current.execution().stop(reason);
        thread.interrupt();
        if (elapsed.compareTo(timeout.plus(GRACE)) > 0) {
          abandoned = true;
          finished.add(
              new Result(
                  current.test(),
                  reason + " and would not stop",
                  elapsed.toNanos() / 1e9,
                  Tiering.NONE));
        }
      }
      return abandoned;
    }
  }
}
