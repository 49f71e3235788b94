package dev.badak.benchmarks.compare;

import dev.badak.benchmarks.command.Contender;
import dev.badak.benchmarks.install.Installer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Node programs that print the time of each iteration: lower is better. */
abstract class TimedSuite extends NodeSuite {
  final int iterations;
  private final Pattern time;
  private final double unitsPerMillisecond;

  /** The first group of {@code time} is one iteration's figure. */
  TimedSuite(Installer installer, int iterations, String time, double unitsPerMillisecond) {
    super(installer);
    this.iterations = iterations;
    this.time = Pattern.compile(time, Pattern.MULTILINE);
    this.unitsPerMillisecond = unitsPerMillisecond;
  }

  @Override
  public final Outcome read(String output, Duration elapsed) {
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
}
