package dev.badak.runtime.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumberTextTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "0", "-7", "0.1", "0.30000000000000004", "0.000001", "1e-7", "-1.5e-7", "0.00012345",
            "12345678.5",
        "9007199254740992", "123456789012345680000", "1e+21", "1.5e+21", "1e+23", "2e+23", "5e-324",
            "1e-323", "1.5e-323",
        "2.2250738585072014e-308", "1.7976931348623157e+308", "NaN", "Infinity", "-Infinity"
      })
  void formatsWithTheFewestDigits(String text) {
    assertThat(NumberText.format(Double.parseDouble(text))).isEqualTo(text);
  }

  @Test
  void negativeZeroIsReadButNotWritten() {
    assertThat(NumberText.format(-0.0)).isEqualTo("0");
    assertThat(1 / NumberText.parse("-0")).isNegative();
  }

  @Test
  void everyDoubleSurvivesTheRoundTrip() {
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < 20_000; i++) {
      Double value = Double.longBitsToDouble(random.nextLong());
      assertThat(Double.valueOf(NumberText.parse(NumberText.format(value)))).isEqualTo(value);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "'', 0",
    "' 12 ', 12",
    "5., 5",
    "+.5, 0.5",
    "1E+2, 100",
    "010, 10",
    "0xFf, 255",
    "0o17, 15",
    "0B11, 3",
    "-Infinity, -Infinity"
  })
  void parses(String text, double expected) {
    assertThat(NumberText.parse(text)).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ".",
        "+",
        "1e",
        "1d",
        "1f",
        "1_0",
        "0x",
        "-0x1",
        "0x1p3",
        "0b2",
        "infinity",
        "1 2",
        "١"
      })
  void refusesWhatOnlyOtherLanguagesRead(String text) {
    assertThat(NumberText.parse(text)).isNaN();
  }

  @Test
  void aBigIntIsWholeAndHasASignOnlyInBaseTen() {
    assertThat(NumberText.parseBigInt(" -18446744073709551616 "))
        .isEqualTo(BigInteger.TWO.pow(64).negate());
    for (String text : List.of("1.0", "1e3", "1n", "-", "-0x1", "0x-1")) {
      assertThat(NumberText.parseBigInt(text)).as(text).isNull();
    }
  }

  @Test
  void appendsWhatItFormats() {
    for (double step : new double[] {0.001, 0.0005, -0.07, 0.25, 1e7 + 0.125, 1e9 + 0.001, 1e-9}) {
      for (int i = 0; i < 2000; i++) {
        StringBuilder text = new StringBuilder();
        NumberText.append(text, i * step);
        assertThat(text).hasToString(NumberText.format(i * step));
      }
    }
  }
}
