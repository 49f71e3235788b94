package dev.badak.stdlib.regexp;

import dev.badak.runtime.value.Strings;
import dev.badak.stdlib.regex.Subjects;
import java.util.HexFormat;

/** Turning text into the source of a pattern, and a pattern into the body of a literal. */
final class Escapes {
  private static final String SYNTAX = "^$\\.*+?()[]{}|/";

  /** These have a meaning somewhere, but no escape of their own that every mode accepts. */
  private static final String PUNCTUATORS = ",-=<>#&!%:;@~'`\"";

  private static final String CONTROLS = "\t\n\013\f\r";
  private static final String CONTROL_LETTERS = "tnvfr";

  private Escapes() {}

  /** ECMA-262 #sec-escaperegexppattern */
  static String literalBody(String source) {
    if (source.isEmpty()) {
      return "(?:)";
    }
    StringBuilder out = new StringBuilder(source.length());
    boolean inClass = false;
    boolean escaped = false;
    for (int i = 0; i < source.length(); i++) {
      char c = source.charAt(i);
      if (Subjects.isLineTerminator(c)) {
        out.setLength(out.length() - (escaped ? 1 : 0));
        appendEscape(out, c);
      } else if (c == '/' && !escaped && !inClass) {
        out.append("\\/");
      } else {
        out.append(c);
      }
      if (!escaped && (c == '[' || c == ']')) {
        inClass = c == '[';
      }
      escaped = c == '\\' && !escaped;
    }
    return out.toString();
  }

  /** ECMA-262 #sec-encodeforregexpescape, for each character. */
  static StringBuilder quote(String text) {
    StringBuilder out = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (Subjects.splitsPair(text, 0, text.length(), i + 1)) {
        out.append(c).append(text.charAt(++i));
      } else if (SYNTAX.indexOf(c) >= 0) {
        out.append('\\').append(c);
      } else if (PUNCTUATORS.indexOf(c) >= 0
          || Strings.isSpace(c)
          || Character.isSurrogate(c)
          // A leading digit or letter could extend an escape that comes before the text.
          || (i == 0 && c < 0x80 && Character.isLetterOrDigit(c))) {
        appendEscape(out, c);
      } else {
        out.append(c);
      }
    }
    return out;
  }

  private static void appendEscape(StringBuilder out, char c) {
    out.append('\\');
    if (CONTROLS.indexOf(c) >= 0) {
      out.append(CONTROL_LETTERS.charAt(CONTROLS.indexOf(c)));
    } else if (c <= 0xff) {
      out.append('x').append(HexFormat.of().toHexDigits((byte) c));
    } else {
      out.append('u').append(HexFormat.of().toHexDigits(c));
    }
  }
}
