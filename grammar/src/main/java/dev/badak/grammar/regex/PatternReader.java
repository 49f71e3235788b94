package dev.badak.grammar.regex;

import dev.badak.grammar.unicode.IdentifierTables;
import java.util.HexFormat;

/** A position in a pattern, and the small pieces that read the same inside and outside classes. */
final class PatternReader {
  /** What {@link #peek} gives past the last character. */
  static final int END = -1;

  /** Every later stage walks the tree recursively, so its depth has to fit a small Java stack. */
  private static final int MAX_NESTING = 400;

  private static final String SYNTAX_CHARACTERS = "^$\\.*+?()[]{}|/";

  final boolean unicode;
  final boolean unicodeSets;
  int position;

  /** Whether {@code \k} must start a reference to a group. */
  boolean namedGroups;

  private final String text;
  private final int flags;
  private int nesting;

  PatternReader(String text, int flags) {
    this.text = text;
    this.flags = flags;
    unicode = (flags & RegexFlags.ANY_UNICODE) != 0;
    unicodeSets = (flags & RegexFlags.UNICODE_SETS) != 0;
  }

  RegexSyntaxException error(String reason) {
    return new RegexSyntaxException(
        "Invalid regular expression: /" + text + "/" + RegexFlags.format(flags) + ": " + reason);
  }

  int peek() {
    return peek(0);
  }

  int peek(int ahead) {
    return position + ahead < text.length() ? text.charAt(position + ahead) : END;
  }

  boolean at(String expected) {
    return text.startsWith(expected, position);
  }

  boolean eat(char expected) {
    boolean found = peek() == expected;
    position += found ? 1 : 0;
    return found;
  }

  boolean eat(String expected) {
    boolean found = at(expected);
    position += found ? expected.length() : 0;
    return found;
  }

  /** Consumes one character of the pattern, which must not be at its end. */
  int next() {
    return unicode ? nextCodePoint() : text.charAt(position++);
  }

  private int nextCodePoint() {
    int codePoint = text.codePointAt(position);
    position += Character.charCount(codePoint);
    return codePoint;
  }

  void enterNesting() {
    if (++nesting > MAX_NESTING) {
      throw error("Regular expression too large");
    }
  }

  void leaveNesting() {
    nesting--;
  }

  /** Reads decimal digits, or gives -1 if there are none. The grammar puts no limit on them. */
  double decimal() {
    double value = isDigit(peek()) ? 0 : -1;
    while (isDigit(peek())) {
      value = value * 10 + (next() - '0');
    }
    return value;
  }

  /** Reads the letters, digits and underscores that make up a property's name or value. */
  String word() {
    int start = position;
    while (isLetter(peek()) || isDigit(peek()) || peek() == '_') {
      position++;
    }
    return text.substring(start, position);
  }

  /** Reads a group's name and the {@code >} after it. Names are code points under any flags. */
  String groupName() {
    StringBuilder name = new StringBuilder();
    do {
      int c = peek() == END ? END : nextCodePoint();
      if (c == '\\' && eat('u')) {
        c = unicodeEscape(true);
        if (c < 0) {
          throw error("Invalid Unicode escape");
        }
      }
      if (!fitsName(c, name.isEmpty())) {
        throw error("Invalid capture group name");
      }
      name.appendCodePoint(c);
    } while (!eat('>'));
    return name.toString();
  }

  /** Reads what follows a backslash, as one character (ECMA-262 #prod-annexB-CharacterEscape). */
  int characterEscape(boolean inClass) {
    if (peek() == END) {
      throw error("\\ at end of pattern");
    }
    int c = next();
    return switch (c) {
      case 'f' -> '\f';
      case 'n' -> '\n';
      case 'r' -> '\r';
      case 't' -> '\t';
      case 'v' -> 0x0b;
      case 'c' -> controlEscape(inClass);
      case 'x' -> orIdentity(hex(2), c, "Invalid escape");
      case 'u' -> orIdentity(unicodeEscape(unicode), c, "Invalid Unicode escape");
      case '0', '1', '2', '3', '4', '5', '6', '7' -> octalEscape(c - '0');
      default -> {
        boolean allowed =
            unicode
                ? SYNTAX_CHARACTERS.indexOf(c) >= 0 || (inClass && c == '-')
                : c != 'k' || !namedGroups;
        if (!allowed) {
          throw error("Invalid escape");
        }
        yield c;
      }
    };
  }

  private int orIdentity(int value, int letter, String reason) {
    if (value < 0 && unicode) {
      throw error(reason);
    }
    return value < 0 ? letter : value;
  }

  private int controlEscape(boolean inClass) {
    int c = peek();
    if (isLetter(c) || (inClass && !unicode && (isDigit(c) || c == '_'))) {
      return next() % 32;
    }
    if (unicode) {
      throw error("Invalid Unicode escape");
    }
    // The backslash stands for itself, and the c is read again as an ordinary character.
    position--;
    return '\\';
  }

  private int octalEscape(int firstDigit) {
    if (unicode && (firstDigit != 0 || isDigit(peek()))) {
      throw error("Invalid decimal escape");
    }
    int value = firstDigit;
    for (int more = firstDigit < 4 ? 2 : 1; more > 0 && peek() >= '0' && peek() <= '7'; more--) {
      value = value * 8 + (next() - '0');
    }
    return value;
  }

  /** Reads the digits of a Unicode escape, or gives -1 if they are malformed. */
  private int unicodeEscape(boolean codePoints) {
    if (codePoints && eat('{')) {
      int value = hex(1);
      while (value >= 0 && value <= Character.MAX_CODE_POINT && HexFormat.isHexDigit(peek())) {
        value = value * 16 + hex(1);
      }
      return value <= Character.MAX_CODE_POINT && eat('}') ? value : -1;
    }
    int unit = hex(4);
    int afterUnit = position;
    if (codePoints && Character.isHighSurrogate((char) unit) && eat('\\') && eat('u')) {
      int low = hex(4);
      if (Character.isLowSurrogate((char) low)) {
        return Character.toCodePoint((char) unit, (char) low);
      }
    }
    position = afterUnit;
    return unit;
  }

  /** Reads exactly that many hexadecimal digits, or consumes nothing and gives -1. */
  private int hex(int digits) {
    for (int i = 0; i < digits; i++) {
      if (!HexFormat.isHexDigit(peek(i))) {
        return -1;
      }
    }
    position += digits;
    return HexFormat.fromHexDigits(text, position - digits, position);
  }

  /** The joiners that the grammar also allows after the start are part of ID_Continue. */
  private static boolean fitsName(int c, boolean first) {
    return c == '$'
        || c == '_'
        || (first ? IdentifierTables.isStart(c) : IdentifierTables.isPart(c));
  }

  private static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  private static boolean isLetter(int c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  }
}
