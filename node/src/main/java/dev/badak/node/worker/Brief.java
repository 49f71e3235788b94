package dev.badak.node.worker;

import java.util.List;
import java.util.Map;

/**
 * What a worker is to run, and with what.
 *
 * @param entry a path, a URL or code, as {@code kind} says
 * @param argv what follows the executable in {@code process.argv}
 * @param variables the contents of {@code process.env}, safe for any thread to use
 * @param tracksDescriptors whether files that it opens by number are closed when it ends
 */
public record Brief(
    Kind kind,
    String entry,
    List<String> argv,
    String name,
    Map<String, String> variables,
    double stackSizeMb,
    boolean hasStdin,
    boolean tracksDescriptors) {
  /** How the entry is understood. */
  public enum Kind {
    FILE,
    URL,
    CODE
  }

  /** An interpreted call takes about this many times the stack that it does in V8. */
  private static final int FRAME_RATIO = 8;

  /** Less would leave no room to load the runtime's own modules. */
  private static final long LEAST_STACK_BYTES = 1 << 20;

  private static final long MOST_STACK_BYTES = 1 << 30;

  long stackBytes() {
    return Math.clamp(
        (long) (stackSizeMb * FRAME_RATIO * (1 << 20)), LEAST_STACK_BYTES, MOST_STACK_BYTES);
  }
}
