package dev.badak.benchmarks;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.benchmarks.workload.Script;
import dev.badak.benchmarks.workload.Tier;
import dev.badak.benchmarks.workload.Workload;
import dev.badak.runtime.event.EngineEvent;
import dev.badak.runtime.object.JsFunction;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/**
 * One call to freshly compiled code, in a warm JVM. With an overflow, a guard fails in an inlined
 * function, both frames resume in the interpreter, and the code is discarded.
 */
public class DeoptimizationBenchmark extends Forked {
  @Param({"false", "true"})
  public boolean overflow;

  private final Script script = Script.bundled("deoptimization");
  private @Nullable JsFunction average;
  private int rebuiltFrames;
  private Object result = UNDEFINED;

  @Setup(Level.Invocation)
  public void start() {
    Workload workload = load(script, Tier.COMPILED.options());
    average = workload.function("average");
    rebuiltFrames = 0;
    workload
        .events()
        .listen(EngineEvent.Deoptimized.class, exit -> rebuiltFrames += exit.frames().size());
    workload.run();
    workload.optimizeOnNextCall(average);
    workload.run();
    workload.requireTier(Tier.COMPILED);
  }

  @Benchmark
  public Object call() {
    result = requireNonNull(average).call(UNDEFINED, overflow ? Integer.MAX_VALUE : 1, 2);
    return result;
  }

  @TearDown(Level.Invocation)
  public void check() {
    workload().requireTier(overflow ? Tier.INTERPRETED : Tier.COMPILED);
    if (rebuiltFrames != (overflow ? 2 : 0) || !result.equals(overflow ? 1073741824.5 : 1.5)) {
      throw new IllegalStateException(
          "The call gave " + result + " and rebuilt " + rebuiltFrames + " frames");
    }
  }
}
