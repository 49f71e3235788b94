package dev.badak.benchmarks;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.benchmarks.workload.Script;
import dev.badak.benchmarks.workload.Tier;
import dev.badak.benchmarks.workload.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** The time of one timer, immediate, promise reaction, {@code await} or trip to the worker pool. */
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class EventLoopBenchmark extends Forked {
  /** Enough timers at once that their 1 ms of delay adds at most 100 ns to each. */
  private static final int BATCH = 10_000;

  @Param({"timer", "immediate", "then", "await", "pool"})
  public String operation = "timer";

  /** What the pool reads. */
  private @Nullable Path emptyFile;

  @Setup
  public void start() throws IOException {
    emptyFile = Files.createTempFile("badak-benchmark", "");
    Workload workload = load(Script.bundled("event-loop"), Tier.COMPILED.options());
    workload.function("prepare").call(UNDEFINED, operation, BATCH, emptyFile.toString());
    workload.runUntil(Tier.COMPILED);
  }

  @Benchmark
  @OperationsPerInvocation(BATCH)
  public Object complete() {
    return workload().run();
  }

  @TearDown(Level.Iteration)
  public void check() {
    workload().requireTier(Tier.COMPILED);
  }

  @TearDown
  public void finish() throws IOException {
    unload();
    Files.delete(requireNonNull(emptyFile));
  }
}
