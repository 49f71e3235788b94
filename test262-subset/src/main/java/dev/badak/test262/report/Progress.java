package dev.badak.test262.report;

import dev.badak.test262.run.Result;
import java.io.PrintStream;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Shows how far a run is: on one rewritten line at a terminal, and now and then in a log. */
public final class Progress implements Consumer<Result> {
  private final PrintStream out;
  private final boolean terminal;
  private final int total;
  private int done;
  private int failed;
  private long shown = System.nanoTime();

  public Progress(PrintStream out, boolean terminal, int total) {
    this.out = out;
    this.terminal = terminal;
    this.total = total;
  }

  @Override
  public void accept(Result result) {
    done++;
    failed += result.passed() ? 0 : 1;
    long now = System.nanoTime();
    if (now - shown > TimeUnit.MILLISECONDS.toNanos(terminal ? 100 : 15_000)) {
      shown = now;
      String line =
          done + " of " + total + " run, " + failed + " failed, at " + result.test().folder();
      out.print(terminal ? "\r\033[K" + line : line + "\n");
    }
    if (terminal && done == total) {
      out.print("\r\033[K");
    }
    out.flush();
  }
}
