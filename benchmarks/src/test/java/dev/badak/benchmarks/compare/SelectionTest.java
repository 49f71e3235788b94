package dev.badak.benchmarks.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class SelectionTest {
  @Test
  void byDefaultEverythingRuns() {
    Selection selection = Selection.parse(List.of());
    assertThat(selection.contenders()).containsExactly(Contender.values());
    assertThat(selection.programs()).hasSize(15);
    assertThat(selection.limit()).hasSeconds(75);
  }

  @Test
  void optionsNarrowIt() {
    assertThat(Selection.parse(List.of("--engines=rhino,badak-off", "code-load", "--limit=9")))
        .isEqualTo(
            new Selection(
                List.of(Contender.RHINO, Contender.BADAK_OFF),
                List.of(OctaneProgram.CODE_LOAD),
                Duration.ofSeconds(9)));
  }

  @ParameterizedTest
  @CsvSource({
    "--engines=v8, unknown engine",
    "--engines=, unknown engine",
    "--limit=0, number of seconds",
    "--fast, unknown option",
    "sunspider, unknown program"
  })
  void aBadArgumentIsExplained(String argument, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Selection.parse(List.of(argument)))
        .withMessageContaining(message);
  }
}
