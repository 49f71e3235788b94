package dev.badak.benchmarks.compare;

import dev.badak.benchmarks.command.Execution;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** How one program fared on one engine. */
sealed interface Outcome {
  /** Octane's one score, or the milliseconds of each iteration. */
  record Figures(List<Double> values) implements Outcome {}

  record Failure(String reason) implements Outcome {}

  /** Runs the command; {@code read} gets the output and the time of one that exits cleanly. */
  static Outcome of(
      List<String> command, Duration limit, BiFunction<String, Duration, Outcome> read)
      throws IOException, InterruptedException {
    long start = System.nanoTime();
    Execution execution = Execution.of(command, limit);
    Duration elapsed = Duration.ofNanos(System.nanoTime() - start);
    String failure = execution.failure();
    return failure == null ? read.apply(execution.output(), elapsed) : new Failure(failure);
  }

  /** The first failure, or else the median of each figure. */
  static Outcome median(List<Outcome> runs) {
    List<List<Double>> all = new ArrayList<>();
    for (Outcome run : runs) {
      if (!(run instanceof Figures(List<Double> values))) {
        return run;
      }
      all.add(values);
    }
    return new Figures(
        IntStream.range(0, all.getFirst().size())
            .mapToObj(
                i ->
                    all.stream().map(values -> values.get(i)).sorted().toList().get(all.size() / 2))
            .toList());
  }
}
