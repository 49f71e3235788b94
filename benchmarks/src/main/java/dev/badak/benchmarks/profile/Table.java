package dev.badak.benchmarks.profile;

import dev.badak.benchmarks.curve.Series;
import java.util.Locale;
import java.util.StringJoiner;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.util.ListStatistics;
import org.openjdk.jmh.util.Statistics;

/** Formats JMH's results, one to a line. */
final class Table {
  static final String HEADER = line("suite", "benchmark", "score", "error", "unit", "samples");

  private Table() {}

  static String row(JmhSuite suite, RunResult run) {
    BenchmarkParams params = run.getParams();
    StringJoiner name = new StringJoiner(" ");
    name.add(run.getPrimaryResult().getLabel());
    for (String key : params.getParamsKeys()) {
      if (!key.equals("script") && !key.equals("flags")) {
        name.add(key + "=" + params.getParam(key).toLowerCase(Locale.ROOT));
      }
    }
    Result<?> megabytes = run.getSecondaryResults().get("megabytes");
    Result<?> result = megabytes == null ? run.getPrimaryResult() : megabytes;
    return row(
        suite,
        name.toString(),
        result.getStatistics(),
        megabytes == null ? result.getScoreUnit() : "MB/s");
  }

  /** A peer's figure, taken as JMH takes Badak's. */
  static String row(Series peer) {
    double[] means = peer.curves().stream().mapToDouble(curve -> curve.mean() * 1000).toArray();
    return row(
        JmhSuite.TIER_UP, "fromCold on " + peer.engine(), new ListStatistics(means), "us/op");
  }

  private static String row(JmhSuite suite, String name, Statistics samples, String unit) {
    return line(
        suite.toString(),
        name,
        number(samples.getMean()),
        "± " + number(samples.getMeanErrorAt(0.999)),
        unit,
        String.valueOf(samples.getN()));
  }

  private static String number(double value) {
    return String.format(Locale.ROOT, "%,.2f", value);
  }

  private static String line(
      String suite, String name, String score, String error, String unit, String samples) {
    return "%-13s %-40s %13s %15s  %-6s %7s".formatted(suite, name, score, error, unit, samples);
  }
}
