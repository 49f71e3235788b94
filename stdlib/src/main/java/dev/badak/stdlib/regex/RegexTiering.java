package dev.badak.stdlib.regex;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What compiles hot patterns. An engine that has one keeps it as an attachment of its agent. */
public interface RegexTiering {
  /** How much work a pattern does in the {@link Backtracker} before it is hot. */
  int threshold();

  /**
   * Starts on a hot pattern. The JavaScript thread asks the result for the code at once, and again
   * now and then for as long as it gives null.
   */
  Supplier<@Nullable CompiledPattern> compile(Regex regex, Program program);
}
