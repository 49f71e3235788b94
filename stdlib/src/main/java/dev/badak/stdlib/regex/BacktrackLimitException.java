package dev.badak.stdlib.regex;

import java.io.Serial;

/** A match had to remember more open choices than the matcher will hold. */
public final class BacktrackLimitException extends RuntimeException {
  @Serial private static final long serialVersionUID = 1L;

  BacktrackLimitException() {
    super("Regular expression needs too much backtracking", null, false, false);
  }
}
