package dev.badak.benchmarks.compare;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.DoubleStream;

/** Prints the table a row at a time, as results arrive. */
final class Scoreboard {
  private static final int NARROWEST = 10;

  private final PrintStream out;
  private final List<Column> columns;
  private final List<Row> rows = new ArrayList<>();

  Scoreboard(PrintStream out, List<Column> columns) {
    this.out = out;
    this.columns = columns;
  }

  void printHeader() {
    printLine("", Column::title);
  }

  void add(String program, Row row) {
    rows.add(row);
    printLine(program, column -> format(column, column.figure().applyAsDouble(row)));
    row.outcomes()
        .forEach(
            (contender, outcome) -> {
              if (outcome instanceof Outcome.Failure(String reason)) {
                out.println("    " + contender + ": " + reason);
              }
            });
  }

  /** The summary skips missing figures, so its last line says how many it covers. */
  void printSummary() {
    printStatistic("geometric mean", Scoreboard::geometricMean);
    printStatistic("lowest", DoubleStream::min);
    printStatistic("highest", DoubleStream::max);
    printLine("programs in it", column -> figures(column).count() + " of " + rows.size());
  }

  private static OptionalDouble geometricMean(DoubleStream figures) {
    return figures.map(Math::log).average().stream().map(Math::exp).findAny();
  }

  private void printStatistic(String name, Function<DoubleStream, OptionalDouble> statistic) {
    printLine(name, column -> format(column, statistic.apply(figures(column)).orElse(Double.NaN)));
  }

  private DoubleStream figures(Column column) {
    return rows.stream().mapToDouble(column.figure()).filter(Double::isFinite);
  }

  private static String format(Column column, double figure) {
    return Double.isFinite(figure) ? String.format(Locale.ROOT, column.format(), figure) : "-";
  }

  private void printLine(String head, Function<Column, String> cell) {
    out.printf("%-16s", head);
    for (Column column : columns) {
      String text = cell.apply(column);
      int width = Math.max(NARROWEST, column.title().length() + 2);
      out.print(" ".repeat(Math.max(1, width - text.length())) + text);
    }
    out.println();
  }
}
