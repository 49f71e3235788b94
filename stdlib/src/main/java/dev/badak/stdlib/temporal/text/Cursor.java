package dev.badak.stdlib.temporal.text;

/** A position in some text. A read that fails leaves it where it was. */
final class Cursor {
  static final int ABSENT = -1;

  private final String text;
  private int position;

  Cursor(String text) {
    this.text = text;
  }

  boolean atEnd() {
    return position == text.length();
  }

  /** The next character, or NUL at the end. */
  char peek() {
    return atEnd() ? 0 : text.charAt(position);
  }

  boolean atDigit() {
    return isDigit(peek());
  }

  /** Takes the character. A capital letter may also be written small. */
  boolean take(char wanted) {
    char next = peek();
    boolean matches = next == wanted || (next >= 'a' && next - 'a' + 'A' == wanted);
    position += matches ? 1 : 0;
    return matches;
  }

  /** 1, -1, or 0 if there is no sign. */
  int sign() {
    return take('+') ? 1 : take('-') ? -1 : 0;
  }

  /** A number of exactly so many digits, or {@link #ABSENT}. */
  int number(int digits) {
    int value = 0;
    for (int i = position; i < position + digits; i++) {
      if (i >= text.length() || !isDigit(text.charAt(i))) {
        return ABSENT;
      }
      value = value * 10 + text.charAt(i) - '0';
    }
    position += digits;
    return value;
  }

  String digits() {
    int start = position;
    while (atDigit()) {
      position++;
    }
    return text.substring(start, position);
  }

  /** A point or comma with one to nine digits, in billionths, or {@link #ABSENT}. */
  int fraction() {
    int start = position;
    String digits = take('.') || take(',') ? digits() : "";
    if (digits.isEmpty() || digits.length() > 9) {
      position = start;
      return ABSENT;
    }
    return Integer.parseInt(digits + "0".repeat(9 - digits.length()));
  }

  static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }
}
