package dev.badak.benchmarks;

import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNoException;

import dev.badak.benchmarks.workload.Tier;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Takes each suite through one operation as JMH would; its own checks throw if anything is off. */
final class SuitesTest {
  private static void passes(Forked suite, ThrowingCallable steps) {
    try {
      assertThatNoException().isThrownBy(steps);
    } finally {
      suite.unload();
    }
  }

  @ParameterizedTest
  @EnumSource
  void aCacheReachesItsStateInBothTiers(InlineCacheBenchmark.Cache cache) {
    for (Tier tier : Tier.values()) {
      InlineCacheBenchmark suite = new InlineCacheBenchmark();
      suite.cache = cache;
      suite.tier = tier;
      passes(
          suite,
          () -> {
            suite.start();
            suite.load();
            suite.check();
          });
    }
  }

  @Test
  void aRunningLoopIsReplaced() {
    ReplacementBenchmark suite = new ReplacementBenchmark();
    passes(
        suite,
        () -> {
          suite.start();
          suite.compileAndEnter();
        });
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void onlyAnOverflowDeoptimizes(boolean overflow) {
    DeoptimizationBenchmark suite = new DeoptimizationBenchmark();
    suite.overflow = overflow;
    passes(
        suite,
        () -> {
          suite.start();
          suite.call();
          suite.check();
        });
  }

  @Test
  void theCompilationHappensInTheTimedPart() {
    CompilationBenchmark suite = new CompilationBenchmark();
    passes(
        suite,
        () -> {
          suite.start();
          assertThatIllegalStateException().isThrownBy(suite::check);
          suite.compile();
          suite.check();
        });
  }

  @ParameterizedTest
  @ValueSource(strings = {"timer", "immediate", "then", "await", "pool"})
  void aBatchOfWaitsCompletes(String operation) {
    EventLoopBenchmark suite = new EventLoopBenchmark();
    suite.operation = operation;
    passes(
        suite,
        () -> {
          suite.start();
          suite.check();
          suite.finish();
        });
  }
}
