package dev.badak.benchmarks.curve;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** The progress of one process that repeats a workload from cold. Times are in milliseconds. */
public record Curve(List<Point> points, List<Mark> marks) {
  /** So many runs had ended by this time. */
  public record Point(long runs, double time) {}

  /** Reads what {@link #toText} and {@code peers/warm-up.js} write, and skips other lines. */
  public static Curve parse(String text) {
    List<Point> points = new ArrayList<>();
    List<Mark> marks = new ArrayList<>();
    for (String line : text.lines().toList()) {
      String[] words = line.split(" ", 4);
      if (line.matches("runs \\d+ [\\d.eE+-]+")) {
        points.add(new Point(Long.parseLong(words[1]), Double.parseDouble(words[2])));
      } else if (line.matches("mark [\\d.E-]+ [A-Z]+ .*")) {
        marks.add(new Mark(Double.parseDouble(words[1]), Mark.Kind.valueOf(words[2]), words[3]));
      }
    }
    return new Curve(points, marks);
  }

  public String toText() {
    StringJoiner text = new StringJoiner("\n", "", "\n");
    points.forEach(point -> text.add("runs " + point.runs + " " + point.time));
    marks.forEach(
        mark -> text.add("mark " + mark.time() + " " + mark.kind() + " " + mark.function()));
    return text.toString();
  }

  public double firstRun() {
    return points.getFirst().time;
  }

  public double duration() {
    return points.getLast().time;
  }

  /** The mean time of a run, over the whole curve. */
  public double mean() {
    return duration() / points.getLast().runs;
  }

  /** The mean time of a run between two moments; a run that straddles one counts in part. */
  double meanBetween(double from, double to) {
    return (to - from) / (runsBy(to) - runsBy(from));
  }

  /** Past the end, the last pace is taken to continue. */
  private double runsBy(double time) {
    int index = 0;
    while (index < points.size() - 1 && points.get(index).time < time) {
      index++;
    }
    Point before = index == 0 ? new Point(0, 0) : points.get(index - 1);
    Point after = points.get(index);
    return before.runs
        + (after.runs - before.runs) * (time - before.time) / (after.time - before.time);
  }
}
