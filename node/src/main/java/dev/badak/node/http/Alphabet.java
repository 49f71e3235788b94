package dev.badak.node.http;

import java.util.function.IntPredicate;

/** The sets of characters that HTTP's grammar is made of (RFC 9110, section 5). */
enum Alphabet {
  TOKEN(c -> isAlphanumeric(c) || "!#$%&'*+-.^_`|~".indexOf(c) >= 0),
  LETTER(c -> isAlphanumeric(c) && c > '9'),
  AUTHORITY(c -> isAlphanumeric(c) || "-_.!~*'()%;:&=+$,@[]".indexOf(c) >= 0),
  PATH(c -> c > ' ' && c < 0x7F),
  SPACE(c -> c == ' '),
  BLANK(c -> c == ' ' || c == '\t'),
  LINE_BREAK(c -> c == '\r' || c == '\n'),
  VALUE(c -> c == '\t' || (c >= ' ' && c != 0x7F)),

  /** What the Fetch standard allows in a value. */
  RELAXED_VALUE(c -> c != 0 && c != '\r' && c != '\n'),

  LINE(c -> c != '\r' && c != '\n');

  @SuppressWarnings("ImmutableEnumChecker") // Only the constructor writes it.
  private final boolean[] members = new boolean[256];

  Alphabet(IntPredicate test) {
    for (int c = 0; c < members.length; c++) {
      members[c] = test.test(c);
    }
  }

  private static boolean isAlphanumeric(int c) {
    return c < 0x80 && Character.isLetterOrDigit(c);
  }

  boolean has(int c) {
    return c >= 0 && c < members.length && members[c];
  }

  boolean spells(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (!has(text.charAt(i))) {
        return false;
      }
    }
    return true;
  }

  /** Where the run of members that starts at {@code from} stops. */
  int endOfRun(byte[] bytes, int from, int end) {
    int at = from;
    while (at < end && members[bytes[at] & 0xFF]) {
      at++;
    }
    return at;
  }
}
