package dev.badak.stdlib.intl.text;

import java.util.Set;

/** English order for printable ASCII, so that the usual {@code localeCompare} never loads ICU. */
final class AsciiOrder {
  /** What {@link #compare} gives if a text has other characters. */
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

  static int compare(String left, String right) {
    if (!isRanked(left) || !isRanked(right)) {
      return UNKNOWN;
    }
    int byCase = 0;
    for (int i = 0; i < Math.min(left.length(), right.length()); i++) {
      char a = left.charAt(i);
      char b = right.charAt(i);
      if (RANKS[a] != RANKS[b]) {
        return Integer.signum(RANKS[a] - RANKS[b]);
      }
      byCase = byCase != 0 ? byCase : b - a;
    }
    return Integer.signum(
        left.length() != right.length() ? left.length() - right.length() : byCase);
  }

  private static boolean isRanked(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= RANKS.length || RANKS[text.charAt(i)] == 0) {
        return false;
      }
    }
    return true;
  }
}
