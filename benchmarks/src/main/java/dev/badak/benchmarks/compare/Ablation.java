package dev.badak.benchmarks.compare;

import dev.badak.benchmarks.command.Arguments;
import dev.badak.benchmarks.command.Contender;
import dev.badak.benchmarks.curve.BarPlot;
import dev.badak.benchmarks.install.InstallException;
import dev.badak.benchmarks.install.Installer;
import dev.badak.runtime.option.Option;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@code benchmarks/ablate} command: what a program loses without each optimisation. */
public final class Ablation {
  private static final List<String> SWITCHES =
      Stream.of(Option.values()).filter(Option::isOptimisation).map(Option::flag).toList();

  /** The run with everything on is repeated this often, so that one odd time cannot skew all. */
  private static final int SWITCHES_PER_BASELINE = 8;

  private static final String USAGE =
      """
      Usage: benchmarks/ablate [OPTION...] SCRIPT [ARGUMENT...]
             benchmarks/ablate [OPTION...] --suite=NAME [OPTION...] [PROGRAM...]
      Times a script's whole process, or the best iteration of each program of a suite, with each
      optimisation off in turn. After --suite come the options of benchmarks/compare.
        --runs=N         of each program with each switch (default: 5 of a script, 1 of a suite)
        --only=NAME,...  of the optimisations that ./badak --help lists
        --output=FOLDER  for the table and the plot (default: benchmarks/target/ablation)
      """;

  private final Installer installer = Installer.forThisCheckout();
  private final Map<String, List<String>> programs = new LinkedHashMap<>();
  private List<String> switches = SWITCHES;
  private Path output = installer.ownFile("target/ablation");
  private Duration limit = Duration.ofMinutes(10);
  private @Nullable TimedSuite suite;
  private int runs;

  private Ablation(List<String> arguments) throws IOException {
    for (int i = 0; i < arguments.size() && programs.isEmpty(); i++) {
      String argument = arguments.get(i);
      List<String> rest = arguments.subList(i, arguments.size());
      switch (Arguments.key(argument)) {
        case "--runs=" -> runs = Arguments.count(argument, "runs");
        case "--only=" -> switches = Arguments.allNamed("optimisation", argument, SWITCHES);
        case "--output=" -> output = Path.of(Arguments.value(argument));
        case "--suite=" -> select(Selection.parse(rest, System.getenv(), installer));
        default -> programs.put(Arguments.operand(argument), rest);
      }
    }
    if (programs.isEmpty()) {
      throw new IllegalArgumentException("name a script or a suite; try --help");
    }
    runs = runs > 0 ? runs : suite == null ? 5 : 1;
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    if (List.of(args).equals(List.of("--help"))) {
      System.out.print(USAGE);
      return;
    }
    try {
      new Ablation(List.of(args)).run();
    } catch (IllegalArgumentException | IllegalStateException | InstallException e) {
      System.err.println("ablate: " + e.getMessage());
      System.exit(e instanceof IllegalStateException ? 1 : 2);
    }
  }

  private void select(Selection selection) throws IOException {
    if (!(selection.suite() instanceof TimedSuite timed)) {
      throw new IllegalArgumentException("the suite must be awfy or modern");
    }
    suite = timed;
    limit = selection.limit();
    for (String program : selection.programs()) {
      programs.put(program, timed.arguments(program));
    }
  }

  private void run() throws IOException, InterruptedException {
    // The first start may build the project and its caches.
    time(List.of("--version"), List.of(), null);
    Slowdowns slowdowns = new Slowdowns();
    for (int run = 1; run <= runs; run++) {
      for (Map.Entry<String, List<String>> program : programs.entrySet()) {
        System.err.printf("run %d of %d: %s%n", run, runs, program.getKey());
        List<Double> usual = new ArrayList<>();
        Map<String, Double> times = new LinkedHashMap<>();
        for (String name : switches) {
          if (times.size() % SWITCHES_PER_BASELINE == 0) {
            usual.add(time(List.of(), program.getValue(), suite));
          }
          times.put(name, time(List.of("--no-" + name), program.getValue(), suite));
        }
        Collections.sort(usual);
        double median = usual.get(usual.size() / 2);
        times.forEach((name, time) -> slowdowns.add(name, program.getKey(), time / median));
      }
    }
    Files.createDirectories(output);
    Files.writeString(output.resolve("ablation.md"), slowdowns.table());
    Files.writeString(
        output.resolve("ablation.svg"),
        BarPlot.draw("Time without each optimisation, as a multiple", slowdowns.bars()));
    System.out.println(slowdowns.table() + "\nThe table and its plot are in " + output);
  }

  private double time(List<String> flags, List<String> arguments, @Nullable TimedSuite reader)
      throws IOException, InterruptedException {
    List<String> command =
        Stream.of(Contender.BADAK.runtime(installer), flags, arguments)
            .flatMap(List::stream)
            .toList();
    Outcome outcome =
        Outcome.of(
            command,
            limit,
            reader != null
                ? reader::read
                : (_, elapsed) -> new Outcome.Figures(List.of(elapsed.toNanos() / 1e6)));
    return switch (outcome) {
      case Outcome.Figures(List<Double> times) -> Collections.min(times);
      case Outcome.Failure(String reason) ->
          throw new IllegalStateException(String.join(" ", command) + ": " + reason);
    };
  }
}
