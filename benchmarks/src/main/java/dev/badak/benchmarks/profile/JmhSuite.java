package dev.badak.benchmarks.profile;

import dev.badak.benchmarks.CompilationBenchmark;
import dev.badak.benchmarks.DeoptimizationBenchmark;
import dev.badak.benchmarks.EventLoopBenchmark;
import dev.badak.benchmarks.InlineCacheBenchmark;
import dev.badak.benchmarks.ParserBenchmark;
import dev.badak.benchmarks.ReplacementBenchmark;
import dev.badak.benchmarks.SteadyStateBenchmark;
import dev.badak.benchmarks.TierUpBenchmark;
import java.util.Arrays;
import java.util.Locale;

/** A class of JMH benchmarks, as the command line names it. */
enum JmhSuite {
  TIER_UP(TierUpBenchmark.class),
  STEADY_STATE(SteadyStateBenchmark.class),
  CACHES(InlineCacheBenchmark.class),
  OSR(ReplacementBenchmark.class),
  DEOPT(DeoptimizationBenchmark.class),
  COMPILE(CompilationBenchmark.class),
  PARSE(ParserBenchmark.class),
  EVENT_LOOP(EventLoopBenchmark.class);

  final Class<?> type;

  JmhSuite(Class<?> type) {
    this.type = type;
  }

  /** Whether it can measure the user's script. */
  boolean takesScript() {
    return Arrays.stream(type.getFields()).anyMatch(field -> field.getName().equals("script"));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
