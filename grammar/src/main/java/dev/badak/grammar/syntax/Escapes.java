package dev.badak.grammar.syntax;

import dev.badak.grammar.source.Source;
import dev.badak.grammar.source.SyntaxException;

/** Decodes the backslash escapes in one name, string or piece of a template. */
final class Escapes {
  private static final String BAD_UNICODE = "Invalid Unicode escape sequence";

  private final Source source;
  private final String text;
  private final int end;
  private final StringBuilder decoded = new StringBuilder();
  private int position;
  private int escapeStart;
  private int legacyPosition = -1;

  /** Covers the text between the delimiters. */
  Escapes(Source source, int start, int end) {
    this.source = source;
    this.text = source.text();
    this.position = start;
    this.end = end;
  }

  /** Where the first octal escape, {@code \8} or {@code \9} stood, or -1. */
  int legacyPosition() {
    return legacyPosition;
  }

  /** ECMA-262 #sec-identifier-names-static-semantics-early-errors */
  String name() {
    int first = text.charAt(position) == '#' ? position + 1 : position;
    while (position < end) {
      escapeStart = position;
      char c = text.charAt(position++);
      if (c != '\\') {
        decoded.append(c);
        continue;
      }
      position++;
      int codePoint = unicode();
      if (!(escapeStart == first
          ? FoldedCharacters.startsName(codePoint)
          : FoldedCharacters.continuesName(codePoint))) {
        throw error(BAD_UNICODE);
      }
      decoded.appendCodePoint(codePoint);
    }
    return decoded.toString();
  }

  /** The value of a string or template, where every line ending reads as a line feed. */
  String string() {
    while (position < end) {
      escapeStart = position;
      char c = nextCharacter();
      if (c == '\\') {
        escape(nextCharacter());
      } else {
        decoded.append(c);
      }
    }
    return decoded.toString();
  }

  /** A template's text with its escapes left as written. */
  String raw() {
    while (position < end) {
      decoded.append(nextCharacter());
    }
    return decoded.toString();
  }

  private char nextCharacter() {
    char c = text.charAt(position++);
    if (c != '\r') {
      return c;
    }
    if (peek() == '\n') {
      position++;
    }
    return '\n';
  }

  private int peek() {
    return position < end ? text.charAt(position) : -1;
  }

  private void escape(char c) {
    switch (c) {
      case 'b' -> decoded.append('\b');
      case 'f' -> decoded.append('\f');
      case 'n' -> decoded.append('\n');
      case 'r' -> decoded.append('\r');
      case 't' -> decoded.append('\t');
      case 'v' -> decoded.append((char) 0x0B);
      case 'x' -> decoded.append((char) hex(2, "Invalid hexadecimal escape sequence"));
      case 'u' -> decoded.appendCodePoint(unicode());
      case '0', '1', '2', '3', '4', '5', '6', '7', '8', '9' -> digits(c);
      case '\n', 0x2028, 0x2029 -> {}
      default -> decoded.append(c);
    }
  }

  private void digits(char first) {
    if (legacyPosition < 0 && (first != '0' || (peek() >= '0' && peek() <= '9'))) {
      legacyPosition = escapeStart;
    }
    if (first > '7') {
      decoded.append(first);
      return;
    }
    int value = first - '0';
    for (int more = first <= '3' ? 2 : 1; more > 0 && peek() >= '0' && peek() <= '7'; more--) {
      value = value * 8 + text.charAt(position++) - '0';
    }
    decoded.append((char) value);
  }

  private int unicode() {
    if (peek() != '{') {
      return hex(4, BAD_UNICODE);
    }
    position++;
    int value = 0;
    do {
      value = value * 16 + hex(1, BAD_UNICODE);
      if (value > Character.MAX_CODE_POINT) {
        throw error("Undefined Unicode code-point");
      }
    } while (peek() != '}');
    position++;
    return value;
  }

  private int hex(int count, String message) {
    int value = 0;
    for (int i = 0; i < count; i++) {
      int digit = peek() < 128 ? Character.digit(peek(), 16) : -1;
      if (digit < 0) {
        throw error(message);
      }
      value = value * 16 + digit;
      position++;
    }
    return value;
  }

  private SyntaxException error(String message) {
    return new SyntaxException(message, source, escapeStart);
  }
}
