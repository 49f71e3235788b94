package dev.badak.runtime.value;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumbersTest {
  @Test
  void exactlyTheInt32sAreBoxedAsIntegers() {
    assertThat(Numbers.box(-0x1p31)).isEqualTo(Integer.MIN_VALUE);
    for (double other : new double[] {0x1p31, -0.0, 0.5, Double.NaN}) {
      assertThat(Numbers.box(other)).isInstanceOf(Double.class);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "2147483648, -2147483648",
    "-1.9, -1",
    "4294967297, 1",
    "9223372036854777856, 2048",
    "1e300, 0",
    "Infinity, 0",
    "NaN, 0"
  })
  void toInt32WrapsWhereJavaWouldSaturate(double value, int expected) {
    assertThat(Numbers.toInt32(value)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "0.49999999999999994, 0",
    "2.5, 3",
    "-2.5, -2",
    "-0.5, -0.0",
    "4503599627370497, 4503599627370497"
  })
  void halvesRoundUp(double value, Double expected) {
    assertThat(Double.valueOf(Numbers.round(value))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"7, 3, 1", "-6, 3, -0.0", "5.5, -2, 1.5", "1, 0, NaN", "9223372036854775808, 10, 8"})
  void aRemainderHasTheSignOfTheDividend(double dividend, double divisor, Double expected) {
    assertThat(Double.valueOf(Numbers.remainder(dividend, divisor))).isEqualTo(expected);
  }
}
