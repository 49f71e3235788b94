package dev.badak.differential;

import dev.badak.differential.execution.NodeOracle;
import dev.badak.differential.program.Grammar;
import dev.badak.grammar.source.SyntaxException;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutionException;

/** The {@code differential/run} command. It exits with 1 for a mismatch, and 2 if it cannot run. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) throws InterruptedException, ExecutionException {
    System.exit(run(List.of(arguments), System.out, System.err));
  }

  static int run(List<String> arguments, PrintStream out, PrintStream err)
      throws InterruptedException, ExecutionException {
    try {
      Settings settings = new Settings(arguments);
      if (settings.help || settings.print) {
        out.print(settings.help ? Settings.USAGE : new Grammar().generate(settings.seed) + "\n");
        return 0;
      }
      return test(settings, out) ? 0 : 1;
    } catch (IllegalArgumentException | SyntaxException refused) {
      err.println("differential: " + refused.getMessage());
    } catch (IOException failure) {
      err.println("differential: " + failure);
    }
    return 2;
  }

  private static boolean test(Settings settings, PrintStream out)
      throws IOException, InterruptedException, ExecutionException {
    try (NodeOracle node = settings.node == null ? null : new NodeOracle(settings.node)) {
      Judge judge = new Judge(settings.modes, node);
      if (settings.replay == null) {
        return new Campaign(settings, judge, out).run();
      }
      Judge.Verdict verdict = judge.verdictOn(Files.readString(settings.replay));
      out.println(
          Objects.toString(
              verdict.mismatch(), verdict.skipped() ? "reached a limit" : "no mismatch"));
      return verdict.mismatch() == null;
    }
  }
}
