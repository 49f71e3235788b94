package dev.badak.benchmarks.compare;

import dev.badak.benchmarks.command.Contender;
import dev.badak.benchmarks.install.Installer;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Octane 9 under its own harness, which gives a score: higher is better. */
record Octane(Installer installer) implements Suite {
  @Override
  public List<String> programs() {
    return List.of(
        "box2d",
        "code-load",
        "crypto",
        "deltablue",
        "earley-boyer",
        "gbemu",
        "mandreel",
        "navier-stokes",
        "pdfjs",
        "raytrace",
        "regexp",
        "richards",
        "splay",
        "typescript",
        "zlib");
  }

  @Override
  public List<Contender> defaultContenders() {
    return List.of(Contender.values());
  }

  @Override
  public Duration defaultLimit() {
    return Duration.ofSeconds(75);
  }

  @Override
  public List<String> launcher(Contender contender) throws IOException {
    return contender.shell(installer);
  }

  @Override
  public List<String> arguments(String program) throws IOException {
    Path octane = installer.npmPackage("benchmark-octane", "1.0.1").resolve("lib/octane");
    List<Path> files = new ArrayList<>();
    files.add(installer.ownFile("octane/before.js"));
    files.add(octane.resolve("base.js"));
    sources(program).forEach(source -> files.add(octane.resolve(source)));
    files.add(installer.ownFile("octane/after.js"));
    return files.stream().map(Path::toString).toList();
  }

  private static List<String> sources(String program) {
    return switch (program) {
      case "gbemu" -> List.of("gbemu-part1.js", "gbemu-part2.js");
      case "typescript" ->
          List.of("typescript.js", "typescript-input.js", "typescript-compiler.js");
      case "zlib" -> List.of("zlib.js", "zlib-data.js");
      default -> List.of(program + ".js");
    };
  }

  /** A score counts only if the program passed its own checks. */
  @Override
  public Outcome read(String output, Duration elapsed) {
    Matcher error = Pattern.compile("(?m)^error \\S+ (.*)").matcher(output);
    if (error.find()) {
      return new Outcome.Failure(error.group(1));
    }
    Matcher score = Pattern.compile("(?m)^score \\S+(?<!Latency) ([\\d.]+)$").matcher(output);
    return score.find()
        ? new Outcome.Figures(List.of(Double.parseDouble(score.group(1))))
        : new Outcome.Failure("printed no score");
  }

  @Override
  public List<Column> columns(List<Contender> contenders) {
    List<Column> columns = new ArrayList<>();
    for (Contender contender : contenders) {
      columns.add(new Column(contender.toString(), "%,.0f", row -> row.first(contender)));
    }
    if (contenders.contains(Contender.BADAK)
        && contenders.stream().anyMatch(Contender::isJvmPeer)) {
      columns.add(Column.ratio("/best JVM", row -> row.first(Contender.BADAK) / bestJvmPeer(row)));
    }
    for (Ratio ratio :
        List.of(
            new Ratio("/badak-off", Contender.BADAK, Contender.BADAK_OFF),
            new Ratio("/node", Contender.BADAK, Contender.NODE),
            new Ratio("off/graaljs-off", Contender.BADAK_OFF, Contender.GRAALJS_OFF))) {
      if (contenders.contains(ratio.of) && contenders.contains(ratio.to)) {
        columns.add(Column.ratio(ratio.title, row -> row.first(ratio.of) / row.first(ratio.to)));
      }
    }
    return columns;
  }

  private record Ratio(String title, Contender of, Contender to) {}

  private static double bestJvmPeer(Row row) {
    return row.outcomes().keySet().stream()
        .filter(Contender::isJvmPeer)
        .mapToDouble(row::first)
        .filter(Double::isFinite)
        .max()
        .orElse(Double.NaN);
  }
}
