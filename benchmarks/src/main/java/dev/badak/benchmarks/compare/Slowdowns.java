package dev.badak.benchmarks.compare;

import dev.badak.benchmarks.curve.BarPlot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.openjdk.jmh.util.ListStatistics;

/** For each switch, the times without it as multiples of the usual ones. */
final class Slowdowns {
  private record Sample(String program, double logarithm) {}

  private final Map<String, List<Sample>> samples = new LinkedHashMap<>();

  void add(String name, String program, double ratio) {
    samples.computeIfAbsent(name, _ -> new ArrayList<>()).add(new Sample(program, Math.log(ratio)));
  }

  /** Geometric means with their 95% intervals, which need three samples; the largest first. */
  List<BarPlot.Bar> bars() {
    List<BarPlot.Bar> bars = new ArrayList<>();
    samples.forEach(
        (name, taken) -> {
          ListStatistics logarithms =
              new ListStatistics(taken.stream().mapToDouble(Sample::logarithm).toArray());
          double mean = logarithms.getMean();
          double error = logarithms.getMeanErrorAt(0.95);
          bars.add(
              new BarPlot.Bar(
                  name, Math.exp(mean), Math.exp(mean - error), Math.exp(mean + error)));
        });
    bars.sort(Comparator.comparingDouble(BarPlot.Bar::value).reversed());
    return bars;
  }

  String table() {
    StringBuilder table =
        new StringBuilder("| Without | Time | 95% interval | Slowed most |\n|---|--:|--:|---|\n");
    for (BarPlot.Bar bar : bars()) {
      Map.Entry<String, Double> worst =
          Collections.max(
              samples.getOrDefault(bar.name(), List.of()).stream()
                  .collect(
                      Collectors.groupingBy(
                          Sample::program, Collectors.averagingDouble(Sample::logarithm)))
                  .entrySet(),
              Map.Entry.comparingByValue());
      table.append(
          String.format(
              Locale.ROOT,
              "| `%s` | %.2f | %s | %s, %.1f |\n",
              bar.name(),
              bar.value(),
              bar.hasInterval()
                  ? String.format(Locale.ROOT, "%.2f–%.2f", bar.low(), bar.high())
                  : "",
              worst.getKey(),
              Math.exp(worst.getValue())));
    }
    return table.toString();
  }
}
