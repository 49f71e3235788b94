package dev.badak.differential;

import dev.badak.differential.execution.Milestone;
import dev.badak.differential.program.Fragment;
import dev.badak.differential.program.Grammar;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Tests the programs of a range of seeds on several threads, and keeps the score. */
final class Campaign {
  private static final int PROGRESS_INTERVAL = 1000;

  private final Grammar grammar = new Grammar();
  private final Settings settings;
  private final Judge judge;
  private final PrintStream out;
  private final Map<Milestone, Integer> reached = new EnumMap<>(Milestone.class);
  private int started;
  private int finished;
  private int skipped;
  private int mismatches;

  Campaign(Settings settings, Judge judge, PrintStream out) {
    this.settings = settings;
    this.judge = judge;
    this.out = out;
  }

  /** Whether all the programs agreed. */
  boolean run() throws InterruptedException, ExecutionException {
    try (ExecutorService threads = Executors.newFixedThreadPool(settings.threads)) {
      Callable<Boolean> worker = this::work;
      boolean agreed = true;
      for (Future<Boolean> result :
          threads.invokeAll(Collections.nCopies(settings.threads, worker))) {
        agreed &= result.get();
      }
      out.println(summary());
      return agreed;
    }
  }

  private boolean work() throws IOException {
    boolean agreed = true;
    for (int index = take(); index >= 0; index = take()) {
      long seed = settings.seed + index;
      Fragment program = grammar.generate(seed);
      Judge.Verdict verdict = judge.verdictOn(program.toString());
      count(verdict);
      if (verdict.mismatch() != null) {
        agreed = false;
        out.println("seed " + seed + ", " + verdict.mismatch());
        Path file = Files.createDirectories(settings.directory).resolve(seed + ".js");
        // Unlike writeString, this accepts half of a surrogate pair in the output that it quotes.
        Files.write(
            file, judge.shrink(program, verdict.mismatch()).getBytes(StandardCharsets.UTF_8));
        out.println("shrunk to " + file);
      }
    }
    return agreed;
  }

  /** The index of the next program, or -1 at the end. */
  private synchronized int take() {
    return started < settings.count && mismatches < settings.maxMismatches ? started++ : -1;
  }

  private synchronized void count(Judge.Verdict verdict) {
    verdict.milestones().forEach(milestone -> reached.merge(milestone, 1, Integer::sum));
    skipped += verdict.skipped() ? 1 : 0;
    mismatches += verdict.mismatch() == null ? 0 : 1;
    if (++finished % PROGRESS_INTERVAL == 0 && finished < settings.count) {
      out.println(summary());
    }
  }

  private synchronized String summary() {
    StringJoiner shares = new StringJoiner(", ");
    for (Milestone milestone : Milestone.values()) {
      shares.add(
          String.format(
              Locale.ROOT,
              "%.1f%% %s",
              100.0 * reached.getOrDefault(milestone, 0) / Math.max(1, finished),
              milestone.name().toLowerCase(Locale.ROOT).replace('_', ' ')));
    }
    return "%d programs, %d mismatches, %d skipped; %s"
        .formatted(finished, mismatches, skipped, shares);
  }
}
