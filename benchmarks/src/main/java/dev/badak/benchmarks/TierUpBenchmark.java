package dev.badak.benchmarks;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.IterationType;

/** The time of one workload in the interpreter, while it tiers up, and once it is compiled. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
    value = 3,
    jvmArgs = {"-XX:+UseParallelGC", "-XX:+UseCompactObjectHeaders", "-Xss16m"})
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 5, time = 1)
public class TierUpBenchmark {
  @Benchmark
  public Object interpreter(Interpreted state) {
    return state.workload().run();
  }

  @Benchmark
  @BenchmarkMode(Mode.SingleShotTime)
  @Warmup(iterations = 20)
  @Measurement(iterations = 20)
  public Object warmUp(Fresh state) {
    return state.workload().run();
  }

  @Benchmark
  public Object compiled(Compiled state) {
    return state.workload().run();
  }

  /** Holds a workload, which JMH's set-up methods load. */
  public abstract static class Loaded {
    private @Nullable Workload workload;

    Workload load(String jit) throws IOException {
      workload = new Workload(jit);
      return workload;
    }

    Workload workload() {
      return requireNonNull(workload);
    }
  }

  /** An engine whose JIT is off. */
  @State(Scope.Thread)
  public static class Interpreted extends Loaded {
    @Setup
    public void start() throws IOException {
      load("off");
    }

    @TearDown(Level.Iteration)
    public void check() {
      workload().requireTier(Workload.INTERPRETED);
    }

    @TearDown
    public void stop() {
      workload().close();
    }
  }

  /** A new engine for every run, which must tier up within it. */
  @State(Scope.Thread)
  public static class Fresh extends Loaded {
    @Setup(Level.Iteration)
    public void start() throws IOException {
      load("auto").requireTier(Workload.INTERPRETED);
    }

    @TearDown(Level.Iteration)
    public void stop(IterationParams iteration) {
      try (Workload finished = workload()) {
        // While the JVM warms up, the compiler itself is cold and may finish after the run.
        if (iteration.getType() == IterationType.MEASUREMENT) {
          finished.requireTier(Workload.COMPILED);
        }
      }
    }
  }

  /** An engine that has tiered up. */
  @State(Scope.Thread)
  public static class Compiled extends Loaded {
    @Setup
    public void start() throws IOException {
      load("auto").runUntilCompiled();
    }

    @TearDown(Level.Iteration)
    public void check() {
      workload().requireTier(Workload.COMPILED);
    }

    @TearDown
    public void stop() {
      workload().close();
    }
  }
}
