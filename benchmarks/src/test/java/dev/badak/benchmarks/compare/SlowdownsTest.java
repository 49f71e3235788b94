package dev.badak.benchmarks.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.badak.benchmarks.curve.BarPlot;
import org.junit.jupiter.api.Test;

class SlowdownsTest {
  @Test
  void ranksByGeometricMeanAndNamesTheProgramThatLostMost() {
    Slowdowns slowdowns = new Slowdowns();
    slowdowns.add("osr", "a", 1.1);
    slowdowns.add("inlining", "a", 1);
    slowdowns.add("inlining", "b", 4);
    slowdowns.add("inlining", "c", 2);

    assertThat(slowdowns.table().lines().skip(2))
        .containsExactly(
            "| `inlining` | 2.00 | 0.36–11.19 | b, 4.0 |", "| `osr` | 1.10 |  | a, 1.1 |");
    assertThat(BarPlot.draw("title", slowdowns.bars()))
        .contains(">inlining<", ">2.00<")
        .doesNotContain("NaN");
  }
}
