package dev.badak.benchmarks.compare;

import dev.badak.benchmarks.command.Contender;
import dev.badak.benchmarks.install.InstallException;
import dev.badak.benchmarks.install.Installer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The {@code benchmarks/compare} command. It exits with 1 if Badak fails a program. */
public final class Compare {
  private static final int CANNOT_RUN = 2;

  private Compare() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    List<String> arguments = List.of(args);
    if (arguments.contains("--help")) {
      System.out.print(Selection.usage());
      return;
    }
    try {
      System.exit(
          run(Selection.parse(arguments, System.getenv(), Installer.forThisCheckout())) ? 0 : 1);
    } catch (IllegalArgumentException | InstallException e) {
      System.err.println("compare: " + e.getMessage());
      System.exit(CANNOT_RUN);
    }
  }

  private static boolean run(Selection selection) throws IOException, InterruptedException {
    Suite suite = selection.suite();
    Map<Contender, List<String>> launchers = new LinkedHashMap<>();
    for (Contender contender : selection.contenders()) {
      launchers.put(contender, suite.launcher(contender));
    }

    Scoreboard scoreboard = new Scoreboard(System.out, suite.columns(selection.contenders()));
    scoreboard.printHeader();
    boolean badakPassed = true;
    // Engines take turns within a program, so that a ratio's two figures are close in time.
    for (String program : selection.programs()) {
      Map<Contender, List<Outcome>> runs = new LinkedHashMap<>();
      for (int run = 0; run < suite.runs(); run++) {
        for (Map.Entry<Contender, List<String>> launcher : launchers.entrySet()) {
          List<String> command = new ArrayList<>(launcher.getValue());
          command.addAll(suite.arguments(program));
          runs.computeIfAbsent(launcher.getKey(), _ -> new ArrayList<>())
              .add(Outcome.of(command, selection.limit(), suite::read));
        }
      }
      Map<Contender, Outcome> outcomes = new LinkedHashMap<>();
      runs.forEach((contender, all) -> outcomes.put(contender, Outcome.median(all)));
      scoreboard.add(program, new Row(outcomes));
      badakPassed &= !(outcomes.get(Contender.BADAK) instanceof Outcome.Failure);
    }
    scoreboard.printSummary();
    return badakPassed;
  }
}
