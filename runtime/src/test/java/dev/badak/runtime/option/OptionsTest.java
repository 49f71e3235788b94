package dev.badak.runtime.option;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionsTest {
  @Test
  void aChangeMakesACopyAndKeepsEarlierChanges() {
    Options options =
        Options.DEFAULTS
            .with(Option.JIT, "off")
            .with(Option.ALLOW_NATIVES, "true")
            .with(Option.OSR_THRESHOLD, "7");

    assertThat(options.jit()).isEqualTo(JitMode.OFF);
    assertThat(options.isOn(Option.ALLOW_NATIVES)).isTrue();
    assertThat(options.count(Option.OSR_THRESHOLD)).isEqualTo(7);
    assertThat(Options.DEFAULTS.jit()).isEqualTo(JitMode.AUTO);
    assertThat(Options.DEFAULTS.isOn(Option.ALLOW_NATIVES)).isFalse();
  }

  @Test
  void eachOptionIsFoundByItsFlagAndReadsItsOwnDefault() {
    for (Option option : Option.values()) {
      assertThat(Option.named(option.flag())).isSameAs(option);
      assertThat(option.parse(option.defaultValue().toString())).isEqualTo(option.defaultValue());
    }
    assertThat(Option.named("no-such-flag")).isNull();
  }

  @ParameterizedTest
  @CsvSource({
    "JIT, fast",
    "ALLOW_NATIVES, yes",
    "OSR_THRESHOLD, -1",
    "OSR_THRESHOLD, 99999999999",
    "OSR_THRESHOLD, ''"
  })
  void aBadValueIsReportedWithItsFlag(Option option, String text) {
    assertThatThrownBy(() -> Options.DEFAULTS.with(option, text))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContainingAll("'" + text + "'", "--" + option.flag());
  }
}
