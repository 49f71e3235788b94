package dev.badak.benchmarks.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.openjdk.jmh.runner.BenchmarkException;
import org.openjdk.jmh.runner.RunnerException;

final class RequestTest {
  private static final String SCRIPT = "--script=modern/strings.js";

  private static Request parse(String... arguments) {
    return Request.parse(List.of(arguments), Path.of("results"));
  }

  @Test
  void byDefaultEverySuiteRunsAsItsAnnotationsSay() {
    Request request = parse();
    assertThat(request.suites()).containsExactly(JmhSuite.values());
    assertThat(request.options(JmhSuite.CACHES).build().getForkCount().hasValue()).isFalse();
  }

  @Test
  void aScriptGoesToTheSuitesThatCanMeasureIt() {
    Request request = parse(SCRIPT);
    assertThat(request.suites())
        .containsExactly(JmhSuite.TIER_UP, JmhSuite.STEADY_STATE, JmhSuite.COMPILE, JmhSuite.PARSE);
    assertThat(request.options(JmhSuite.PARSE).build().getParameter("script").get())
        .containsExactly(Path.of("modern/strings.js").toAbsolutePath().toString());
  }

  @ParameterizedTest
  @EnumSource
  void aQuickProfileStillForksAndStopsAtFailures(JmhSuite suite) {
    var options = parse("--quick").options(suite).build();
    assertThat(options.getForkCount().get()).isGreaterThan(1);
    assertThat(options.shouldFailOnError().get()).isTrue();
  }

  @Test
  void aQuickCurveStillStartsCold() {
    assertThat(parse("--quick").options(JmhSuite.TIER_UP).build().getWarmupIterations().hasValue())
        .isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "--peers=badak, unknown peer",
    "--peers=node parse, --peers applies only to tier-up",
    "--script=missing.js, there is no file missing.js",
    SCRIPT + " caches, --script applies only to",
    "--fast, unknown option",
    "octane, unknown suite"
  })
  void aBadArgumentIsExplained(String arguments, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> parse(arguments.split(" ", -1)))
        .withMessageContaining(message);
  }

  @Test
  void aForksFailureIsFoundInsideJmhsExceptions() {
    Throwable fork =
        new BenchmarkException("Benchmark error", List.of(new IllegalStateException("wrong sum")));
    assertThat(Profile.reason(new RunnerException("Benchmark caught the exception", fork)))
        .isEqualTo("wrong sum");
  }
}
