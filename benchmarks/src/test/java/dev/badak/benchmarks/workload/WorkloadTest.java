package dev.badak.benchmarks.workload;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNoException;

import dev.badak.grammar.source.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

final class WorkloadTest {
  private static final String SQUARES =
      "function square(x) { return x * x; } function run() { for (let i = 0; i < 500; i++)"
          + " square(i); }";

  private static Workload load(String text, Tier tier) {
    return new Workload(
        new Script(new Source("user.js", text), Path.of("").toAbsolutePath()), tier.options());
  }

  static Stream<Path> modernBenchmarks() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("modern"))) {
      return files.filter(file -> !file.endsWith("run.js")).sorted().toList().stream();
    }
  }

  /** Each throws unless it computes what Node 26 does. */
  @ParameterizedTest
  @MethodSource
  void modernBenchmarks(Path file) throws IOException {
    try (Workload workload = new Workload(Script.named(file.toString()), Tier.COMPILED.options())) {
      assertThatNoException().isThrownBy(() -> workload.runUntil(Tier.COMPILED));
    }
  }

  @ParameterizedTest
  @EnumSource
  void theDefaultScriptPassesItsCheckInEachTier(Tier tier) throws IOException {
    try (Workload workload = new Workload(Script.named(Script.DEFAULT), tier.options())) {
      workload.runUntil(tier);
      assertThatNoException().isThrownBy(workload::run);
    }
  }

  @Test
  void theWrongTierFails() {
    try (Workload workload = load(SQUARES, Tier.INTERPRETED)) {
      workload.run();
      assertThatIllegalStateException()
          .isThrownBy(() -> workload.requireTier(Tier.COMPILED))
          .withMessage("user.js: it should be compiled but is interpreted");
    }
  }

  @Test
  void everyHotFunctionMustBeCompiled() {
    try (Workload workload =
        load(SQUARES + "function idle() {} let hot = [square, idle];", Tier.COMPILED)) {
      workload.optimizeOnNextCall(workload.function("square"));
      workload.run();
      assertThatIllegalStateException().isThrownBy(() -> workload.requireTier(Tier.COMPILED));
      workload.optimizeOnNextCall(workload.function("idle"));
      workload.function("idle").call(UNDEFINED);
      workload.requireTier(Tier.COMPILED);
    }
  }

  @Test
  void aRunIncludesWhatItStarts() {
    String text = "let done = 0; function run() { setImmediate(() => done++); return done; }";
    try (Workload workload = load(text, Tier.INTERPRETED)) {
      assertThat(List.of(workload.run(), workload.run())).containsExactly(0, 1);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          function run() { throw new Error("wrong sum"); }       | Error: wrong sum
          async function run() { await 0; throw Error("late"); } | Error: late
          function run() { return new Promise(() => {}); }       | never fulfilled
          function walk() {}                                     | no global function run()
          function run( {                                        | SyntaxError
          """)
  void aScriptsFailureIsExplained(String text, String message) {
    assertThatIllegalStateException()
        .isThrownBy(
            () -> {
              try (Workload workload = load(text, Tier.INTERPRETED)) {
                workload.run();
              }
            })
        .withMessageStartingWith("user.js: ")
        .withMessageContaining(message);
  }
}
