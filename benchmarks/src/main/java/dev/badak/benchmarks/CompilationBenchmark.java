package dev.badak.benchmarks;

import dev.badak.benchmarks.workload.Script;
import dev.badak.benchmarks.workload.Tier;
import dev.badak.benchmarks.workload.Workload;
import dev.badak.interpreter.execution.Closure;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.option.Option;
import dev.badak.runtime.option.Options;
import java.io.IOException;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/**
 * The time to compile and install a script's {@code hot} functions, or else its {@code run}, in a
 * warm JVM and from the feedback of one run. HotSpot's work on the new bytecode is not included.
 */
public class CompilationBenchmark extends Forked {
  private static final String NEVER = "999999999";

  /** Nothing is compiled but on request. */
  private static final Options ON_REQUEST =
      Tier.COMPILED
          .options()
          .with(Option.TIER_UP_THRESHOLD, NEVER)
          .with(Option.OSR_THRESHOLD, NEVER);

  @Param(Script.DEFAULT)
  public String script = Script.DEFAULT;

  private List<JsFunction> functions = List.of();

  @Setup(Level.Invocation)
  public void start() throws IOException {
    Workload workload = load(Script.named(script), ON_REQUEST);
    workload.runUntil(Tier.INTERPRETED);
    List<JsFunction> hot = workload.hotFunctions();
    functions = hot.isEmpty() ? List.of(workload.function("run")) : hot;
    functions.forEach(workload::optimizeOnNextCall);
  }

  /** Does what each function's next call would begin with, and leaves out the call. */
  @Benchmark
  public void compile() {
    for (JsFunction function : functions) {
      ((Closure) function).template.entry.tierUp();
    }
  }

  @TearDown(Level.Invocation)
  public void check() {
    workload().requireTier(Tier.COMPILED);
  }
}
