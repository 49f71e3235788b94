package dev.badak.test262.report;

import dev.badak.runtime.option.JitMode;
import dev.badak.test262.run.Result;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;

/** The report as JSON: totals, scores by folder and feature, and one entry for each test. */
public final class JsonReport {
  private JsonReport() {}

  public static String of(Report report) {
    StringJoiner fields = new StringJoiner(",\n", "{\n", "\n}\n");
    fields.add("\"suite\": " + quote(report.suite().name()));
    fields.add("\"suiteSize\": " + report.suiteSize());
    fields.add("\"jit\": " + quote(report.mode().name().toLowerCase(Locale.ROOT)));
    fields.add("\"seconds\": " + seconds(report.seconds()));
    fields.add("\"score\": " + score(report.score()));
    if (report.mode() == JitMode.EAGER) {
      fields.add("\"compiled\": " + score(report.compiledShare()));
    }
    fields.add("\"folders\": " + scores(report.byFolder()));
    fields.add("\"features\": " + scores(report.byFeature()));
    StringJoiner tests = new StringJoiner(",\n", "\"tests\": [\n", "\n]");
    for (Result result : report.results()) {
      tests.add(test(report, result));
    }
    return fields.add(tests.toString()).toString();
  }

  private static String test(Report report, Result result) {
    StringJoiner fields = new StringJoiner(", ", "  {", "}");
    fields.add("\"path\": " + quote(result.test().path()));
    fields.add("\"verdict\": " + quote(report.verdict(result).label()));
    fields.add("\"seconds\": " + seconds(result.seconds()));
    if (result.failure() != null) {
      fields.add("\"failure\": " + quote(result.failure()));
    }
    List<String> interpreted = result.tiering().interpreted();
    if (!interpreted.isEmpty()) {
      fields.add("\"interpreted\": " + interpreted.stream().map(JsonReport::quote).toList());
    }
    return fields.toString();
  }

  private static String scores(Map<String, Report.Score> scores) {
    StringJoiner fields = new StringJoiner(",\n", "{\n", "\n}");
    scores.forEach((name, score) -> fields.add("  " + quote(name) + ": " + score(score)));
    return fields.toString();
  }

  private static String score(Report.Score score) {
    return "{\"passed\": " + score.passed() + ", \"total\": " + score.total() + "}";
  }

  static String seconds(double seconds) {
    return String.format(Locale.ROOT, "%.3f", seconds);
  }

  private static String quote(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    text.chars()
        .forEach(
            c -> {
              if (c < ' ' || c > '~' || c == '"' || c == '\\') {
                quoted.append("\\u").append(HexFormat.of().toHexDigits((char) c));
              } else {
                quoted.append((char) c);
              }
            });
    return quoted.append('"').toString();
  }
}
