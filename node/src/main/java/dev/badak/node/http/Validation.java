package dev.badak.node.http;

import dev.badak.node.http.Fault.Code;

/** The settings of the option {@code httpValidation}, in the order that JavaScript numbers them. */
enum Validation {
  STRICT(Alphabet.VALUE, Alphabet.VALUE),
  RELAXED(Alphabet.RELAXED_VALUE, Alphabet.RELAXED_VALUE),

  /** Also takes a bare line feed, folded lines, any version, and framing that is ambiguous. */
  INSECURE(Alphabet.LINE, Alphabet.RELAXED_VALUE);

  final Alphabet received;

  /** No setting lets a line break out. */
  final Alphabet sent;

  Validation(Alphabet received, Alphabet sent) {
    this.received = received;
    this.sent = sent;
  }

  static Validation of(Object number) {
    return switch (number instanceof Integer index ? index : 0) {
      case 1 -> RELAXED;
      case 2 -> INSECURE;
      default -> STRICT;
    };
  }

  /**
   * Passes the end of a line, if that is what comes next. {@code place} completes the reason of a
   * fault, as in "after header value".
   */
  boolean takeLineEnd(Cursor in, Code missingLineFeed, String place) {
    if (in.take('\r')) {
      if (!in.take('\n')) {
        String lead = missingLineFeed == Code.STRICT ? "Expected LF " : "Missing expected LF ";
        throw in.unexpected(missingLineFeed, lead + place);
      }
      return true;
    } else if (this != INSECURE && in.peek() == '\n') {
      throw in.fault(Code.CR_EXPECTED, "Missing expected CR " + place);
    }
    return in.take('\n');
  }
}
