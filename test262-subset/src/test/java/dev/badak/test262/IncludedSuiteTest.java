package dev.badak.test262;

import static org.assertj.core.api.Assertions.assertThat;

import dev.badak.runtime.option.JitMode;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The included suite, in every JIT mode. */
class IncludedSuiteTest {
  @ParameterizedTest
  @EnumSource(JitMode.class)
  void passes(JitMode mode) throws InterruptedException {
    Outcome outcome =
        Outcome.of(
            List.of("--included", "--jit=" + mode.name().toLowerCase(Locale.ROOT), "--brief"));
    assertThat(outcome.status()).withFailMessage(outcome.text()).isZero();
  }
}
