package dev.badak.benchmarks.compare;

import dev.badak.benchmarks.command.Arguments;
import dev.badak.benchmarks.command.Contender;
import dev.badak.benchmarks.install.Installer;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What the command line asks for. */
record Selection(Suite suite, List<Contender> contenders, List<String> programs, Duration limit) {
  private static final List<String> SUITES =
      List.of("octane", "awfy", "modern", "programs", "held-out", "builtins");
  private static final String AWFY_HOME = "AWFY_HOME";
  private static final int ITERATIONS = 50;

  static String usage() {
    return """
    Usage: benchmarks/compare [OPTION...] [PROGRAM...]
    Runs each program of a suite on each engine, in a fresh process.
      --suite=NAME        octane (the default), awfy (Are We Fast Yet), modern, programs,
                          held-out (more programs) or builtins
      --engines=NAME,...  of %s
                          (default: all for octane; badak and node for the others)
      --awfy=FOLDER       a checkout of Are We Fast Yet (default: $%s)
      --iterations=N      of each program of awfy or modern, or times 20 ms for a
                          case of builtins (default %d)
      --limit=SECONDS     for one process (default: 75 for octane, 300 for the others)
    """
        .formatted(Arguments.names(List.of(Contender.values())), AWFY_HOME, ITERATIONS);
  }

  /** Throws {@link IllegalArgumentException}, with a message for the user, at a bad argument. */
  static Selection parse(
      List<String> arguments, Map<String, String> environment, Installer installer)
      throws IOException {
    String suiteName = SUITES.getFirst();
    String awfy = environment.getOrDefault(AWFY_HOME, "");
    int iterations = ITERATIONS;
    List<Contender> contenders = List.of();
    Duration limit = null;
    List<String> programs = new ArrayList<>();
    for (String argument : arguments) {
      switch (Arguments.key(argument)) {
        case "--suite=" -> suiteName = Arguments.named("suite", Arguments.value(argument), SUITES);
        case "--engines=" ->
            contenders = Arguments.allNamed("engine", argument, List.of(Contender.values()));
        case "--awfy=" -> awfy = Arguments.value(argument);
        case "--iterations=" -> iterations = Arguments.count(argument, "iterations");
        case "--limit=" -> limit = Duration.ofSeconds(Arguments.count(argument, "seconds"));
        default -> programs.add(Arguments.operand(argument));
      }
    }
    Suite suite =
        switch (suiteName) {
          case "awfy" -> new AreWeFastYet(installer, iterations, checkout(awfy));
          case "modern" -> new Modern(installer, iterations);
          case "programs" -> new RealPrograms(installer, RealPrograms.TUNED);
          case "held-out" -> new RealPrograms(installer, RealPrograms.HELD_OUT);
          case "builtins" -> new BuiltIns(installer, iterations);
          default -> new Octane(installer);
        };
    List<String> all = suite.programs();
    return new Selection(
        suite,
        contenders.isEmpty() ? suite.defaultContenders() : contenders,
        programs.isEmpty()
            ? all
            : programs.stream().map(name -> Arguments.named("program", name, all)).toList(),
        limit == null ? suite.defaultLimit() : limit);
  }

  private static Path checkout(String folder) {
    if (folder.isEmpty()) {
      throw new IllegalArgumentException(
          "name a checkout of github.com/smarr/are-we-fast-yet with --awfy=FOLDER or " + AWFY_HOME);
    }
    return Path.of(folder).toAbsolutePath();
  }
}
