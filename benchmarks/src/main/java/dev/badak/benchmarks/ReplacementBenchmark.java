package dev.badak.benchmarks;

import dev.badak.benchmarks.workload.Script;
import dev.badak.benchmarks.workload.Tier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Setup;

/**
 * The cost of on-stack replacement in a warm JVM: a short loop is compiled as it runs, and its
 * frame moves into the new code. The script itself checks the tier before and after.
 */
public class ReplacementBenchmark extends Forked {
  private final Script script = Script.bundled("replacement");

  @Setup(Level.Invocation)
  public void start() {
    load(script, Tier.COMPILED.options()).function("run");
  }

  @Benchmark
  public Object compileAndEnter() {
    return workload().run();
  }
}
