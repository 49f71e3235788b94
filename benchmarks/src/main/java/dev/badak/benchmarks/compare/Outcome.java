package dev.badak.benchmarks.compare;

import java.util.List;

/** How one program fared on one engine. */
sealed interface Outcome {
  /** Octane's one score, or the milliseconds of each iteration. */
  record Figures(List<Double> values) implements Outcome {}

  record Failure(String reason) implements Outcome {}
}
