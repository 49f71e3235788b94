package dev.badak.embed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.badak.grammar.source.Source;
import dev.badak.runtime.event.EngineEvent.RegexNotOptimized;
import dev.badak.runtime.event.EngineEvent.RegexOptimized;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.option.Option;
import dev.badak.runtime.option.Options;
import dev.badak.stdlib.regex.RegexTiering;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** When an engine compiles its patterns. */
final class RegexTieringTest {
  private static final String SWAP = "'ab cd'.replace(/(\\w)(\\w)/g, '$2$1')";

  private final List<String> compiled = new ArrayList<>();

  @ParameterizedTest
  @ValueSource(strings = {"eager", "stress"})
  void theTestingModesCompileBeforeTheFirstMatch(String mode) {
    try (Engine engine = start(mode, 1000)) {
      assertThat(run(engine, "/\\d+/.exec('a12b')[0]")).isEqualTo("12");
      assertThat(compiled).containsExactly("/\\d+/: " + mode + " mode");
    }
  }

  @Test
  void nothingIsCompiledWithTheCompilerOff() {
    try (Engine engine = start("off", 0)) {
      assertThat(run(engine, SWAP)).isEqualTo("ba dc");
      assertThat(engine.agent().attachment(RegexTiering.class)).isNull();
      assertThat(compiled).isEmpty();
    }
  }

  @Test
  void onlyAPatternThatHasDoneMuchWorkIsCompiled() {
    try (Engine engine = start("auto", 1000)) {
      assertThat(run(engine, "/\\d+/.exec('a12b')[0]")).isEqualTo("12");
      while (compiled.isEmpty()) {
        assertThat(run(engine, SWAP)).isEqualTo("ba dc");
      }
      assertThat(run(engine, SWAP)).isEqualTo("ba dc");
      assertThat(run(engine, "/\\d+/.exec('a12b')[0]")).isEqualTo("12");
      assertThat(compiled).containsExactly("/(\\w)(\\w)/g: hot pattern");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"off", "eager"})
  void tooManyOpenChoicesAreARangeErrorInEitherTier(String mode) {
    try (Engine engine = start(mode, 0)) {
      assertThat(run(engine, "try { /(?:a?){40000000}/.test('b') } catch (e) { e }"))
          .isEqualTo("RangeError: Regular expression needs too much backtracking");
      assertThat(compiled).hasSize(mode.equals("off") ? 0 : 1);
    }
  }

  private Engine start(String mode, int threshold) {
    Engine engine =
        new Engine(
            Options.DEFAULTS
                .with(Option.JIT, mode)
                .with(Option.REGEX_THRESHOLD, Integer.toString(threshold)));
    engine
        .agent()
        .events
        .listen(RegexOptimized.class, e -> compiled.add(e.literal() + ": " + e.reason()));
    engine.agent().events.listen(RegexNotOptimized.class, e -> compiled.add(e.toString()));
    return engine;
  }

  private static String run(Engine engine, String script) {
    return Conversions.toText(engine.evaluateScript(engine.realm(), new Source("test.js", script)));
  }
}
