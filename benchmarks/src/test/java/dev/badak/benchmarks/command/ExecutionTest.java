package dev.badak.benchmarks.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

final class ExecutionTest {
  @Test
  void aProcessIsReadToItsEnd() throws Exception {
    assertThat(Execution.of(List.of("echo", "score A 7"), Duration.ofMinutes(5)))
        .isEqualTo(new Execution("score A 7\n", null));
  }

  @Test
  void aProcessIsStoppedAtTheLimit() throws Exception {
    assertThat(Execution.of(List.of("sleep", "3600"), Duration.ZERO).failure())
        .isEqualTo("no result in 0 s");
  }

  @Test
  void aCrashIsToldByItsErrorOrElseItsFirstLine() {
    assertThat(Execution.ended("Starting\nTypeError: wrong\n  at f\n", 1).failure())
        .isEqualTo("exit code 1: TypeError: wrong");
    assertThat(Execution.ended("Killed\nmore\n", 3).failure()).isEqualTo("exit code 3: Killed");
    assertThat(Execution.ended("", 3).failure()).isEqualTo("exit code 3: no output");
  }
}
