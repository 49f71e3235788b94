package dev.badak.embed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.badak.grammar.source.Source;
import dev.badak.runtime.event.EngineEvent;
import dev.badak.runtime.option.Option;
import dev.badak.runtime.option.Options;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ExperimentsTest {
  private static final Options EARLY =
      Options.DEFAULTS.withFlags(
          "--deterministic --allow-natives-syntax --tier-up-threshold=100 --osr-threshold=100"
              + " --regex-threshold=10");

  /** The program's value, and all the code that was compiled for it. */
  private record Run(Object value, List<String> code) {}

  static Stream<String> settings() {
    return Stream.concat(
        Stream.of(Option.values()).filter(Option::isOptimisation).map(o -> "--no-" + o.flag()),
        Stream.of("--max-shapes=1", "--max-call-targets=1", "--max-inlining-depth=0"));
  }

  @ParameterizedTest
  @MethodSource("settings")
  void changesTheCodeButNotTheResult(String flag) throws IOException {
    Run usual = run("");
    Run changed = run(flag);
    assertThat(changed.value).isEqualTo(usual.value).isEqualTo(run("--jit=off").value);
    assertThat(changed.code.equals(usual.code)).as("the code is the same").isFalse();
  }

  @Test
  void aDeterministicRunRepeats() throws IOException {
    assertThat(run("")).isEqualTo(run(""));
  }

  @Test
  void cachesWorkAtAnySize() throws IOException {
    assertThat(run("--max-shapes=0 --shared-cache-size=0 --regex-cache-size=0").value)
        .isEqualTo(run("").value);
  }

  @Test
  void refusesAnUnknownFlag() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Options.DEFAULTS.withFlags("--no-max-shapes"))
        .withMessage("unknown option --no-max-shapes");
  }

  private static Run run(String flags) throws IOException {
    String text = Files.readString(Path.of("src/test/resources/experiments.js"));
    List<String> code = new ArrayList<>();
    try (Engine engine = new Engine(EARLY.withFlags(flags))) {
      engine
          .agent()
          .events
          .listen(EngineEvent.IrPrinted.class, event -> code.add(event.stages().getLast().text()));
      engine.agent().events.listen(EngineEvent.RegexOptimized.class, e -> code.add(e.literal()));
      engine
          .agent()
          .events
          .listen(EngineEvent.NotOptimized.class, event -> assertThat(event.cause()).isNull());
      return new Run(engine.evaluateScript(engine.realm(), new Source("experiments", text)), code);
    }
  }
}
