package dev.badak.grammar.syntax;

import dev.badak.grammar.unicode.IdentifierTables;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.misc.Interval;

/**
 * The text as the lexer sees it: one ASCII code for each UTF-16 unit, so token offsets are string
 * indices. Characters that no rule tells apart share a code, which leaves the lexer few transitions
 * to learn. The head of {@code JsLexer.g4} lists the codes.
 */
final class FoldedCharacters implements CharStream {
  private static final int OTHER = 0;
  private static final int NAME_PART = 1;
  private static final int LINE_SEPARATOR = 2;
  private static final int LETTER = 'z';

  /** The groups of letters and digits that the rules for numbers and escapes tell apart. */
  private static final String[] GROUPS = {
    "acdfACDF", "bB", "eE", "n", "oO", "u", "xX", "234567", "89"
  };

  private static final byte[] ASCII = foldAscii();

  private final String text;
  private int index;

  FoldedCharacters(String text) {
    this.text = text;
  }

  private static byte[] foldAscii() {
    byte[] codes = new byte[128];
    for (int c = '\t'; c < codes.length; c++) {
      codes[c] = (byte) (startsName(c) && c != '$' && c != '_' ? LETTER : c);
    }
    for (String group : GROUPS) {
      for (int i = 0; i < group.length(); i++) {
        codes[group.charAt(i)] = (byte) group.charAt(0);
      }
    }
    return codes;
  }

  static boolean startsName(int codePoint) {
    if (codePoint >= 128) {
      return IdentifierTables.isStart(codePoint);
    }
    return ((codePoint | 0x20) >= 'a' && (codePoint | 0x20) <= 'z')
        || codePoint == '$'
        || codePoint == '_';
  }

  static boolean continuesName(int codePoint) {
    if (codePoint >= 128) {
      return codePoint == 0x200C || codePoint == 0x200D || IdentifierTables.isPart(codePoint);
    }
    return startsName(codePoint) || (codePoint >= '0' && codePoint <= '9');
  }

  int codeAt(int offset) {
    char c = text.charAt(offset);
    return c < 128 ? ASCII[c] : foldWide(c, offset);
  }

  private int foldWide(char c, int offset) {
    if (c == 0x2028 || c == 0x2029) {
      return LINE_SEPARATOR;
    }
    if (c == 0xFEFF || Character.getType(c) == Character.SPACE_SEPARATOR) {
      return '\t';
    }
    int codePoint =
        Character.isLowSurrogate(c) ? text.codePointBefore(offset + 1) : text.codePointAt(offset);
    if (startsName(codePoint)) {
      return LETTER;
    }
    return continuesName(codePoint) ? NAME_PART : OTHER;
  }

  @Override
  public int LA(int ahead) {
    int offset = ahead > 0 ? index + ahead - 1 : index + ahead;
    return offset >= 0 && offset < text.length() ? codeAt(offset) : EOF;
  }

  @Override
  public void consume() {
    index++;
  }

  @Override
  public int index() {
    return index;
  }

  @Override
  public void seek(int offset) {
    index = offset;
  }

  @Override
  public int size() {
    return text.length();
  }

  @Override
  public int mark() {
    return -1;
  }

  @Override
  public void release(int marker) {}

  @Override
  public String getSourceName() {
    return UNKNOWN_SOURCE_NAME;
  }

  @Override
  public String getText(Interval interval) {
    return text.substring(interval.a, interval.b + 1);
  }
}
