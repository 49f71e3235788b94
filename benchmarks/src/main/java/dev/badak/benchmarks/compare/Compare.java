package dev.badak.benchmarks.compare;

import dev.badak.benchmarks.install.InstallException;
import dev.badak.benchmarks.install.Installer;
import java.io.IOException;
import java.nio.file.Path;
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
      System.exit(run(Selection.parse(arguments)) ? 0 : 1);
    } catch (IllegalArgumentException | InstallException e) {
      System.err.println("compare: " + e.getMessage());
      System.exit(CANNOT_RUN);
    }
  }

  private static boolean run(Selection selection) throws IOException, InterruptedException {
    Installer installer = Installer.forThisCheckout();
    Path octane = installer.npmPackage("benchmark-octane", "1.0.1").resolve("lib/octane");
    Map<Contender, List<String>> shells = new LinkedHashMap<>();
    for (Contender contender : selection.contenders()) {
      shells.put(contender, contender.shell(installer));
    }

    Scoreboard scoreboard = new Scoreboard(System.out, selection.contenders());
    scoreboard.printHeader();
    boolean badakPassed = true;
    // Engines take turns within a program, so that a ratio's two figures are close in time.
    for (OctaneProgram program : selection.programs()) {
      scoreboard.beginRow(program);
      for (Map.Entry<Contender, List<String>> shell : shells.entrySet()) {
        List<String> command = new ArrayList<>(shell.getValue());
        command.add(installer.ownFile("octane/before.js").toString());
        command.add(octane.resolve("base.js").toString());
        program.files().forEach(file -> command.add(octane.resolve(file).toString()));
        command.add(installer.ownFile("octane/after.js").toString());
        Outcome outcome = Outcome.measure(command, selection.limit());
        scoreboard.add(shell.getKey(), outcome);
        badakPassed &= shell.getKey() != Contender.BADAK || outcome instanceof Outcome.Score;
      }
    }
    scoreboard.printMeans();
    return badakPassed;
  }
}
