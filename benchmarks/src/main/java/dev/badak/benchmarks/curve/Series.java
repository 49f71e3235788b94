package dev.badak.benchmarks.curve;

import dev.badak.benchmarks.command.Contender;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** The curves of one engine, one from each process. */
public record Series(Contender engine, List<Curve> curves) {
  /** The half-width, as a factor, of the span of time that one figure averages. */
  private static final double SPAN = 1.1;

  /** The process with the middle mean. */
  Curve median() {
    return curves.stream()
        .sorted(Comparator.comparingDouble(Curve::mean))
        .toList()
        .get(curves.size() / 2);
  }

  /** The time per run of the median process, around a moment. */
  double paceAt(double time) {
    return pace(median(), time);
  }

  DoubleSummaryStatistics spreadAt(double time) {
    return curves.stream().mapToDouble(curve -> pace(curve, time)).summaryStatistics();
  }

  private static double pace(Curve curve, double time) {
    return curve.meanBetween(time / SPAN, time * SPAN);
  }
}
