package dev.badak.grammar.regex;

import java.io.Serial;

/** An early error in a pattern or its flags. The message is complete, and worded as V8 words it. */
public final class RegexSyntaxException extends RuntimeException {
  @Serial private static final long serialVersionUID = 1L;

  RegexSyntaxException(String message) {
    super(message, null, false, false);
  }
}
