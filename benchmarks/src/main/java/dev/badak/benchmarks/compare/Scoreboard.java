package dev.badak.benchmarks.compare;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/** Prints the table a cell at a time, as results arrive. A missing figure is NaN throughout. */
final class Scoreboard {
  private static final String ROW_HEAD = "%-16s";
  private static final String CELL = "%12s";

  private record Column(String title, String format, ToDoubleFunction<Row> figure) {}

  /** One program's outcomes. */
  private static final class Row {
    final Map<Contender, Outcome> outcomes = new EnumMap<>(Contender.class);

    double best(Predicate<Contender> among) {
      return outcomes.entrySet().stream()
          .filter(entry -> among.test(entry.getKey()) && entry.getValue() instanceof Outcome.Score)
          .mapToDouble(entry -> ((Outcome.Score) entry.getValue()).value())
          .max()
          .orElse(Double.NaN);
    }
  }

  private final PrintStream out;
  private final List<Contender> contenders;

  /** The contenders' scores, then the ratios. */
  private final List<Column> columns = new ArrayList<>();

  private final List<Row> rows = new ArrayList<>();

  Scoreboard(PrintStream out, List<Contender> contenders) {
    this.out = out;
    this.contenders = contenders;
    for (Contender contender : contenders) {
      columns.add(new Column(contender.toString(), "%,.0f", row -> row.best(contender::equals)));
    }
    addRatio("/best JVM", Contender::isJvmPeer);
    addRatio("/badak-off", Contender.BADAK_OFF::equals);
    addRatio("/node", Contender.NODE::equals);
  }

  private void addRatio(String title, Predicate<Contender> divisor) {
    if (contenders.contains(Contender.BADAK) && contenders.stream().anyMatch(divisor)) {
      columns.add(
          new Column(title, "%.2f", row -> row.best(Contender.BADAK::equals) / row.best(divisor)));
    }
  }

  void printHeader() {
    out.printf(ROW_HEAD, "");
    columns.forEach(column -> out.printf(CELL, column.title()));
    out.println();
  }

  void beginRow(OctaneProgram program) {
    rows.add(new Row());
    out.printf(ROW_HEAD, program);
    out.flush();
  }

  /** Call it for each contender in turn; the last call completes the row. */
  void add(Contender contender, Outcome outcome) {
    Row row = rows.getLast();
    row.outcomes.put(contender, outcome);
    int index = contenders.indexOf(contender);
    boolean complete = index == contenders.size() - 1;
    for (Column column : columns.subList(index, complete ? columns.size() : index + 1)) {
      printCell(column, column.figure().applyAsDouble(row));
    }
    if (complete) {
      out.println();
      printFailures(row);
    }
    out.flush();
  }

  private void printFailures(Row row) {
    row.outcomes.forEach(
        (contender, outcome) -> {
          if (outcome instanceof Outcome.Failure(String reason)) {
            out.println("    " + contender + ": " + reason);
          }
        });
  }

  /** A mean skips missing figures, so the line below it says how many it covers. */
  void printMeans() {
    out.printf(ROW_HEAD, "geometric mean");
    for (Column column : columns) {
      printCell(column, Math.exp(figures(column).map(Math::log).average().orElse(Double.NaN)));
    }
    out.printf("%n" + ROW_HEAD, "programs in it");
    columns.forEach(column -> out.printf(CELL, figures(column).count() + " of " + rows.size()));
    out.println();
  }

  private DoubleStream figures(Column column) {
    return rows.stream().mapToDouble(column.figure()).filter(figure -> !Double.isNaN(figure));
  }

  private void printCell(Column column, double figure) {
    out.printf(
        CELL, Double.isNaN(figure) ? "-" : String.format(Locale.ROOT, column.format(), figure));
  }
}
