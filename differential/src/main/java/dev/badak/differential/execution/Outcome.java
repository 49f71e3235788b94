package dev.badak.differential.execution;

import static java.util.stream.Collectors.joining;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a run printed, and how it ended.
 *
 * @param fault what the compiler or the engine threw, which no program may bring about
 */
public record Outcome(String output, Set<Milestone> milestones, @Nullable Throwable fault) {
  /** The line for running out of time, stack or string length, whose limits are an engine's own. */
  static final String LIMIT = "limit reached\n";

  public boolean reachedLimit() {
    return output.contains(LIMIT);
  }

  /** The output without messages and stack traces, which are worded differently in Node. */
  public String portableOutput() {
    return output
        .lines()
        .filter(line -> !line.startsWith("#"))
        .map(line -> line + "\n")
        .collect(joining());
  }
}
