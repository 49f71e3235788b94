package dev.badak.benchmarks.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.badak.benchmarks.compare.Outcome.Failure;
import dev.badak.benchmarks.compare.Outcome.Score;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

final class OutcomeTest {
  @Test
  void latencyScoresAreLeftOut() {
    assertThat(Outcome.read("score SplayLatency 9\nscore Splay 12.5\n", 0))
        .isEqualTo(new Score(12.5));
  }

  @Test
  void aFailedCheckOrACrashVoidsTheScore() {
    assertThat(Outcome.read("score A 1\nerror A Error: wrong sum\n", 0))
        .isEqualTo(new Failure("Error: wrong sum"));
    assertThat(Outcome.read("score A 1\n", 3)).isEqualTo(new Failure("exit code 3: score A 1"));
    assertThat(Outcome.read("score A NaN\n", 0)).isEqualTo(new Failure("printed no score"));
  }

  @Test
  void aProcessIsReadToItsEnd() throws Exception {
    assertThat(Outcome.measure(List.of("echo", "score A 7"), Duration.ofMinutes(5)))
        .isEqualTo(new Score(7));
  }

  @Test
  void aProcessIsStoppedAtTheLimit() throws Exception {
    assertThat(Outcome.measure(List.of("sleep", "3600"), Duration.ZERO))
        .isEqualTo(new Failure("no result in 0 s"));
  }
}
