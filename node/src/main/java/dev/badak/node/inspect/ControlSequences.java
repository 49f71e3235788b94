package dev.badak.node.inspect;

/** The escape sequences by which a text steers a terminal (ECMA-48). */
public final class ControlSequences {
  private static final char ESCAPE = '\033';
  private static final char INTRODUCER = '\u009B';
  private static final char TERMINATOR = '\u009C';

  private ControlSequences() {}

  public static String strip(String text) {
    if (text.indexOf(ESCAPE) < 0 && text.indexOf(INTRODUCER) < 0) {
      return text;
    }
    StringBuilder plain = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); ) {
      char c = text.charAt(i);
      int end = c == ESCAPE || c == INTRODUCER ? endOfSequence(text, i) : -1;
      if (end < 0) {
        plain.append(c);
      }
      i = end < 0 ? i + 1 : end;
    }
    return plain.toString();
  }

  /** Negative if what starts there is not a whole sequence. */
  private static int endOfSequence(String text, int start) {
    if (text.startsWith("]", start + 1)) {
      for (int i = start + 2; i < text.length(); i++) {
        if (text.charAt(i) == '\007' || text.charAt(i) == TERMINATOR) {
          return i + 1;
        } else if (text.charAt(i) == ESCAPE) {
          return text.startsWith("\\", i + 1) ? i + 2 : -1;
        }
      }
      return -1;
    }
    boolean isBracketed = text.charAt(start) == ESCAPE && text.startsWith("[", start + 1);
    boolean hasParameters = isBracketed || text.charAt(start) == INTRODUCER;
    int at = start + (isBracketed ? 2 : 1);
    char firstFinal = hasParameters ? '@' : '0';
    while (at < text.length() && text.charAt(at) > ' ' && text.charAt(at) < firstFinal) {
      at++;
    }
    return at < text.length() && text.charAt(at) >= firstFinal && text.charAt(at) <= '~'
        ? at + 1
        : -1;
  }
}
