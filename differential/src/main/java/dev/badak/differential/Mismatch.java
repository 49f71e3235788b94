package dev.badak.differential;

import dev.badak.differential.execution.Mode;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A run that disagrees with the interpreter, or that broke the engine.
 *
 * @param mode null if it is Node that disagrees
 */
record Mismatch(@Nullable Mode mode, boolean isFault, String detail) {
  static Mismatch ofFault(Mode mode, Throwable fault) {
    StringWriter trace = new StringWriter();
    fault.printStackTrace(new PrintWriter(trace));
    return new Mismatch(mode, true, String.join("\n", trace.toString().lines().limit(10).toList()));
  }

  /** Null if the outputs are the same. */
  static @Nullable Mismatch between(String interpreted, @Nullable Mode mode, String other) {
    if (interpreted.equals(other)) {
      return null;
    }
    String[] expected = (interpreted + "(the end)").split("\n", -1);
    String[] actual = (other + "(the end)").split("\n", -1);
    int line = Arrays.mismatch(expected, actual);
    return new Mismatch(
        mode,
        false,
        "line %d of the output is\n  %s\nbut with the JIT off it is\n  %s"
            .formatted(line + 1, actual[line], expected[line]));
  }

  @Override
  public String toString() {
    return (mode == null ? "node" : mode.name().toLowerCase(Locale.ROOT)) + ": " + detail;
  }
}
