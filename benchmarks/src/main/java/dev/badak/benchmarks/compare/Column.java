package dev.badak.benchmarks.compare;

import java.util.function.ToDoubleFunction;

/** A column of the table, and how its figure comes from a row. */
record Column(String title, String format, ToDoubleFunction<Row> figure) {
  static Column ratio(String title, ToDoubleFunction<Row> figure) {
    return new Column(title, "%.2f", figure);
  }
}
