package dev.badak.benchmarks;

import dev.badak.benchmarks.workload.Script;
import dev.badak.benchmarks.workload.Tier;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** The time of a run once the workload has reached a tier. */
public class SteadyStateBenchmark extends Forked {
  @Param(Script.DEFAULT)
  public String script = Script.DEFAULT;

  @Param public Tier tier = Tier.COMPILED;

  @Setup
  public void start() throws IOException {
    load(Script.named(script), tier.options()).runUntil(tier);
  }

  @Benchmark
  public Object run() {
    return workload().run();
  }

  @TearDown(Level.Iteration)
  public void check() {
    workload().requireTier(tier);
  }
}
