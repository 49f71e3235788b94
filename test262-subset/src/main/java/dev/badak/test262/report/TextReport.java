package dev.badak.test262.report;

import dev.badak.runtime.option.JitMode;
import dev.badak.test262.run.Result;
import java.io.PrintStream;
import java.util.Locale;
import java.util.Map;

/** The report for people: tables, then what went wrong, then the totals. */
public final class TextReport {
  private TextReport() {}

  /**
   * Prints the report.
   *
   * @param command the command that runs one test again, when given its path
   * @param brief leaves out the tables and the commands
   */
  public static void print(Report report, PrintStream out, String command, boolean brief) {
    if (!brief) {
      table(out, "Folder", report.byFolder());
      table(out, "Feature", report.byFeature());
      table(out, "Part", report.byPart());
    }
    for (Result result : report.surprises()) {
      String path = result.test().path();
      if (brief) {
        out.println(path + ": " + report.explain(result));
      } else {
        out.println(report.verdict(result).label() + ": " + path);
        out.print(report.explain(result).indent(2));
        out.println("  again: " + command + " --filter " + quote(path) + "\n");
      }
    }
    out.printf(
        Locale.ROOT,
        "%s, --jit=%s: %s passed in %.1f s; the whole suite has %d files%n",
        report.suite().included() ? "The included suite" : "Ecma's test262",
        report.mode().name().toLowerCase(Locale.ROOT),
        report.score(),
        report.seconds(),
        report.suiteSize());
    for (Verdict verdict : Verdict.values()) {
      if (verdict != Verdict.PASS && report.count(verdict) > 0) {
        out.println("  " + verdict.label() + ": " + report.count(verdict));
      }
    }
    if (report.mode() == JitMode.EAGER) {
      out.println("Functions and top-level bodies compiled: " + report.compiledShare());
    }
  }

  /** The word as a POSIX shell must be given it. */
  public static String quote(String word) {
    return word.matches("[\\w./=+:-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }

  private static void table(PrintStream out, String heading, Map<String, Report.Score> scores) {
    if (scores.isEmpty()) {
      return;
    }
    int width =
        Math.max(
            heading.length(), scores.keySet().stream().mapToInt(String::length).max().orElse(0));
    String row = "%-" + width + "s %7s %7s %8s%n";
    out.printf(row, heading, "passed", "failed", "share");
    scores.forEach(
        (name, score) ->
            out.printf(
                row, name, score.passed(), score.total() - score.passed(), score.percentage()));
    out.println();
  }
}
