package dev.badak.stdlib.date;

import dev.badak.runtime.value.NumberText;
import dev.badak.runtime.value.Strings;

/** A place in a text that is being read as a date. */
final class DateScanner {
  static final int END = -1;

  private final String text;
  private int at;

  DateScanner(String text) {
    this.text = text;
  }

  int peek() {
    return at < text.length() ? text.charAt(at) : END;
  }

  int next() {
    return at < text.length() ? text.charAt(at++) : END;
  }

  boolean take(char c) {
    boolean found = peek() == c;
    at += found ? 1 : 0;
    return found;
  }

  boolean atSign() {
    return peek() == '+' || peek() == '-';
  }

  boolean atSpace() {
    return peek() != END && Strings.isSpace((char) peek());
  }

  boolean atLetter() {
    return peek() >= 'A' && !atSpace();
  }

  /** Steps over a plus or minus. */
  int sign() {
    return next() == '-' ? -1 : 1;
  }

  int digitsAhead() {
    return NumberText.skipDigits(text, at, 10) - at;
  }

  /** The value of that many digits, or NaN if there are fewer. */
  double number(int count) {
    double value = 0;
    for (int i = 0; i < count; i++) {
      int digit = next() - '0';
      if (digit < 0 || digit > 9) {
        return Double.NaN;
      }
      value = value * 10 + digit;
    }
    return value;
  }

  /** The digits after a second's point, as whole milliseconds; NaN if there are none. */
  double milliseconds() {
    int count = digitsAhead();
    int used = Math.min(count, 3);
    double value = number(used) * (used == 1 ? 100 : used == 2 ? 10 : 1);
    at += count - used;
    return count == 0 ? Double.NaN : value;
  }

  /** A run of letters, in lower case. */
  String word() {
    int start = at;
    while (atLetter()) {
      at++;
    }
    return Strings.lowerEach(text.substring(start, at));
  }
}
