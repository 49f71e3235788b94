package dev.badak.stdlib.regex;

/**
 * Reading a subject, which is the window of a string from {@code begin} up to {@code end}. Matching
 * in a window is what lets a slice of a long string be searched without copying it.
 */
public final class Subjects {
  private Subjects() {}

  /** The {@link Guard} slot for what comes next. */
  public static int slot(String s, int pos, int end) {
    return pos < end ? Math.min(s.charAt(pos), Guard.HIGH) : Guard.END;
  }

  /** The code point that starts at {@code pos}, which is before {@code end}. */
  public static int codePointAt(String s, int pos, int end) {
    return pos + 1 < end ? s.codePointAt(pos) : s.charAt(pos);
  }

  /** The code point that ends at {@code pos}, which is after {@code begin}. */
  public static int codePointBefore(String s, int begin, int pos) {
    return pos - 1 > begin ? s.codePointBefore(pos) : s.charAt(pos - 1);
  }

  /** Whether the position lies between the halves of a surrogate pair. */
  public static boolean splitsPair(String s, int begin, int end, int pos) {
    return pos > begin
        && pos < end
        && Character.isLowSurrogate(s.charAt(pos))
        && Character.isHighSurrogate(s.charAt(pos - 1));
  }

  /** ECMA-262 #prod-LineTerminator */
  public static boolean isLineTerminator(char c) {
    return c == '\n' || c == '\r' || c == 0x2028 || c == 0x2029;
  }

  /** Whether a word character lies on exactly one side of the position. */
  public static boolean isBoundary(String s, int begin, int end, int pos, boolean folded) {
    return (pos > begin && isWord(s.charAt(pos - 1), folded))
        != (pos < end && isWord(s.charAt(pos), folded));
  }

  /** ECMA-262 #sec-wordcharacters */
  private static boolean isWord(char c, boolean folded) {
    if (c >= 0x80) {
      return folded && (c == CaseFolding.LONG_S || c == CaseFolding.KELVIN_SIGN);
    }
    return (char) ((c | 0x20) - 'a') < 26 || (char) (c - '0') < 10 || c == '_';
  }

  /**
   * Matches the text between {@code from} and {@code to} again (ECMA-262
   * #sec-backreference-matcher), and gives the new position or -1.
   */
  public static int repeat(
      String s,
      int begin,
      int end,
      int pos,
      int from,
      int to,
      CaseFolding folding,
      boolean unicode,
      boolean backward) {
    if (from < 0 || to < 0) {
      return pos;
    }
    int length = to - from;
    if (length > (backward ? pos - begin : end - pos)) {
      return -1;
    }
    int start = backward ? pos - length : pos;
    int after = backward ? start : start + length;
    if (unicode && splitsPair(s, begin, end, after)) {
      return -1;
    }
    // Folding never moves a character between planes, so both texts advance in step.
    for (int i = 0; i < length; ) {
      int expected = unicode ? codePointAt(s, from + i, to) : s.charAt(from + i);
      int actual = unicode ? codePointAt(s, start + i, end) : s.charAt(start + i);
      if (expected != actual && folding.canonicalize(expected) != folding.canonicalize(actual)) {
        return -1;
      }
      i += Character.charCount(expected);
    }
    return after;
  }
}
