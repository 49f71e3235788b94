package dev.badak.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.badak.benchmarks.workload.Script;
import dev.badak.benchmarks.workload.Workload;
import dev.badak.runtime.option.Options;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The forks and iterations of a suite that does not set its own. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(value = 3, jvmArgsPrepend = Forked.STACK)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 5, time = 1)
@State(Scope.Thread)
public abstract class Forked {
  /** As large as the command line gives JavaScript. */
  static final String STACK = "-Xss32m";

  /** Engine options as on the command line, such as {@code --no-inlining --max-shapes=2}. */
  @Param("")
  public String flags = "";

  private @Nullable Workload workload;

  /** Replaces the workload with a fresh one. */
  final Workload load(Script script, Options options) {
    unload();
    workload = new Workload(script, options.withFlags(flags));
    return workload;
  }

  final Workload workload() {
    return requireNonNull(workload);
  }

  /** A fork may end without this: an engine has no thread that keeps the JVM alive. */
  final void unload() {
    if (workload != null) {
      workload.close();
      workload = null;
    }
  }
}
