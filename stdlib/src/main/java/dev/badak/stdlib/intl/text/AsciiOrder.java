package dev.badak.stdlib.intl.text;

import java.util.Set;

/** English order for printable ASCII, so that the usual {@code localeCompare} never loads ICU. */
final class AsciiOrder {
  /** What {@link #compare} gives if it meets another character. */
  static final int UNKNOWN = 2;

  /** The first is the system's name for no locale, which stands for English. */
  private static final Set<String> DEFAULTS = Set.of("C", "en", "en-US", "en-GB");

  /** Unicode's root collation. A capital ranks with its small letter. */
  private static final String ORDER =
      " _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$0123456789abcdefghijklmnopqrstuvwxyz";

  /** By character; zero for one that has no place here. */
  private static final byte[] RANKS = new byte[0x80];

  static {
    for (int i = 0; i < ORDER.length(); i++) {
      RANKS[ORDER.charAt(i)] = (byte) (i + 1);
      RANKS[Character.toUpperCase(ORDER.charAt(i))] = (byte) (i + 1);
    }
  }

  private AsciiOrder() {}

  static boolean suitsDefault(String locale) {
    return DEFAULTS.contains(locale);
  }

  /** The first pair of unlike letters decides: nothing that follows changes their ranks. */
  static int compare(String left, String right) {
    int byCase = 0;
    int shared = Math.min(left.length(), right.length());
    for (int i = 0; i < shared; i++) {
      char a = left.charAt(i);
      char b = right.charAt(i);
      if (!isRanked(a) || !isRanked(b)) {
        return UNKNOWN;
      } else if (RANKS[a] != RANKS[b]) {
        return Integer.signum(RANKS[a] - RANKS[b]);
      }
      byCase = byCase != 0 ? byCase : b - a;
    }
    if (left.length() == right.length()) {
      return Integer.signum(byCase);
    }
    char extra = (left.length() > shared ? left : right).charAt(shared);
    return isRanked(extra) ? Integer.signum(left.length() - right.length()) : UNKNOWN;
  }

  private static boolean isRanked(char unit) {
    return unit < RANKS.length && RANKS[unit] != 0;
  }
}
