package dev.badak.benchmarks.compare;

import dev.badak.benchmarks.command.Contender;
import dev.badak.benchmarks.install.Installer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The cases in {@code benchmarks/builtins}, each named as its family, a colon and its key. */
final class BuiltIns extends NodeSuite {
  private static final Pattern CASE = Pattern.compile("(?m)^  '([^']+)':");
  private static final Pattern TIMES = Pattern.compile(": ([\\d.]+) ([\\d.]+) ([\\d.]+) us");
  private static final int MILLISECONDS_PER_ITERATION = 20;

  private final int iterations;

  BuiltIns(Installer installer, int iterations) {
    super(installer);
    this.iterations = iterations;
  }

  @Override
  public List<String> programs() throws IOException {
    List<String> cases = new ArrayList<>();
    try (Stream<Path> files = Files.list(installer.ownFile("builtins"))) {
      for (Path file : files.sorted().toList()) {
        String family = file.getFileName().toString().replace(".js", ":");
        CASE.matcher(Files.readString(file))
            .results()
            .forEach(found -> cases.add(family + found.group(1)));
      }
    }
    return cases;
  }

  @Override
  public List<String> arguments(String program) {
    String[] parts = program.split(":", 2);
    return List.of(
        installer.ownFile("builtins/run.js").toString(),
        parts[0],
        String.valueOf(iterations * MILLISECONDS_PER_ITERATION),
        "^" + parts[1] + "$");
  }

  @Override
  public Outcome read(String output, Duration elapsed) {
    Matcher times = TIMES.matcher(output);
    return times.find()
        ? new Outcome.Figures(Stream.of(1, 2, 3).map(i -> Double.valueOf(times.group(i))).toList())
        : new Outcome.Failure("printed no times");
  }

  @Override
  public List<Column> columns(List<Contender> contenders) {
    List<Column> columns = new ArrayList<>();
    addColumns(columns, contenders, "small", (row, engine) -> 1000 * row.first(engine));
    addColumns(columns, contenders, "large", (row, engine) -> row.figure(engine, t -> t.get(1)));
    addColumns(
        columns,
        contenders,
        "growth",
        (row, engine) -> row.figure(engine, t -> t.get(2) / t.get(1)));
    return columns;
  }
}
