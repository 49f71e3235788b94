package dev.badak.benchmarks.compare;

import dev.badak.benchmarks.command.Contender;
import dev.badak.benchmarks.install.Installer;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.regex.Pattern;

/** Node programs that print the time of each iteration: lower is better. */
abstract class TimedSuite implements Suite {
  final Installer installer;
  final int iterations;
  private final Pattern time;
  private final double unitsPerMillisecond;

  /** The first group of {@code time} is one iteration's figure. */
  TimedSuite(Installer installer, int iterations, String time, double unitsPerMillisecond) {
    this.installer = installer;
    this.iterations = iterations;
    this.time = Pattern.compile(time, Pattern.MULTILINE);
    this.unitsPerMillisecond = unitsPerMillisecond;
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

  @Override
  public final Outcome read(String output) {
    List<Double> times =
        time.matcher(output)
            .results()
            .map(found -> Double.parseDouble(found.group(1)) / unitsPerMillisecond)
            .toList();
    return times.size() == iterations
        ? new Outcome.Figures(times)
        : new Outcome.Failure("timed " + times.size() + " of " + iterations + " iterations");
  }

  @Override
  public final List<Column> columns(List<Contender> contenders) {
    List<Column> columns = new ArrayList<>();
    addColumns(columns, contenders, "best", Row::lowest);
    addColumns(columns, contenders, "first", Row::first);
    return columns;
  }

  private static void addColumns(
      List<Column> columns,
      List<Contender> contenders,
      String which,
      ToDoubleBiFunction<Row, Contender> time) {
    for (Contender contender : contenders) {
      columns.add(
          new Column(contender + " " + which, "%,.1f", row -> time.applyAsDouble(row, contender)));
    }
    if (contenders.contains(Contender.BADAK) && contenders.contains(Contender.NODE)) {
      columns.add(
          Column.ratio(
              which + "/node",
              row ->
                  time.applyAsDouble(row, Contender.BADAK)
                      / time.applyAsDouble(row, Contender.NODE)));
    }
  }
}
