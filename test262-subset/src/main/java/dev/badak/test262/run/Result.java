package dev.badak.test262.run;

import dev.badak.test262.suite.TestFile;
import org.jspecify.annotations.Nullable;

/**
 * How a test ended, over all of its runs.
 *
 * @param failure why it failed; null if it passed
 */
public record Result(TestFile test, @Nullable String failure, double seconds, Tiering tiering) {
  public boolean passed() {
    return failure == null;
  }
}
