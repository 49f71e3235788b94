package dev.badak.benchmarks.embedding;

import static org.assertj.core.api.Assertions.assertThatNoException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class EmbeddingBenchmarkTest {
  @ParameterizedTest
  @ValueSource(strings = {"badak", "jsr223:badak"})
  void everyTaskGivesTheRightResult(String subject) throws Exception {
    EmbeddingBenchmark suite = new EmbeddingBenchmark();
    suite.subject = subject;
    suite.start();
    assertThatNoException().isThrownBy(suite::check);
  }
}
