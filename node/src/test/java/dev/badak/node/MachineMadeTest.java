package dev.badak.node;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Very long expressions, chains, switches, literals and functions give the right results. */
class MachineMadeTest {
  /** The other modes compile on the running thread, which is slow for functions of this size. */
  @ParameterizedTest
  @CsvSource({"off, 20000, 1", "eager, 500, 2", "stress, 200, 20"})
  void runs(String mode, String size, String calls) {
    Run.badak("--jit=" + mode, "src/test/resources/hostile/machine-made.js", size, calls)
        .printed("");
  }
}
