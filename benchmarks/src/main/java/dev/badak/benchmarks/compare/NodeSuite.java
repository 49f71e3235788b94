package dev.badak.benchmarks.compare;

import dev.badak.benchmarks.command.Contender;
import dev.badak.benchmarks.install.Installer;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.function.ToDoubleBiFunction;

/** Programs that need Node's API, with figures of which lower is better. */
abstract class NodeSuite implements Suite {
  final Installer installer;

  NodeSuite(Installer installer) {
    this.installer = installer;
  }

  @Override
  public final List<Contender> defaultContenders() {
    return List.of(Contender.BADAK, Contender.NODE);
  }

  @Override
  public final Duration defaultLimit() {
    return Duration.ofMinutes(5);
  }

  @Override
  public final List<String> launcher(Contender contender) throws IOException {
    return contender.runtime(installer);
  }

  /** A column of the figure for each engine, and one of Badak's over Node's. */
  static void addColumns(
      List<Column> columns,
      List<Contender> contenders,
      String which,
      ToDoubleBiFunction<Row, Contender> figure) {
    for (Contender contender : contenders) {
      columns.add(
          new Column(
              contender + " " + which, "%,.1f", row -> figure.applyAsDouble(row, contender)));
    }
    if (contenders.contains(Contender.BADAK) && contenders.contains(Contender.NODE)) {
      columns.add(
          Column.ratio(
              which + "/node",
              row ->
                  figure.applyAsDouble(row, Contender.BADAK)
                      / figure.applyAsDouble(row, Contender.NODE)));
    }
  }
}
