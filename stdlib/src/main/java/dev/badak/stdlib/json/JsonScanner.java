package dev.badak.stdlib.json;

import static dev.badak.runtime.value.Oddball.NULL;

import dev.badak.runtime.object.JsException;
import dev.badak.runtime.value.Decimals;
import dev.badak.runtime.value.Keys;
import dev.badak.runtime.value.Numbers;
import java.util.Arrays;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Reads the tokens of a JSON text. */
final class JsonScanner {
  static final int END = -1;

  private static final int INT_DIGITS = 9;

  private final String text;
  private int at;

  /** The digits of the number being read, without its point. */
  private long significand;

  JsonScanner(String text) {
    this.text = text;
  }

  static boolean isSpace(int c) {
    return c <= ' ' && (c == ' ' || c == '\n' || c == '\r' || c == '\t');
  }

  int position() {
    return at;
  }

  /** The first character of the next token, or {@link #END}. */
  int peek() {
    for (int i = at; i < text.length(); i++) {
      char c = text.charAt(i);
      if (!isSpace(c)) {
        at = i;
        return c;
      }
    }
    at = text.length();
    return END;
  }

  boolean take(char punctuation) {
    if (peek() != punctuation) {
      return false;
    }
    at++;
    return true;
  }

  /** The value that starts with the character that {@link #peek} gave. */
  Object primitive(int first) {
    return switch (first) {
      case '"' -> string();
      case 't' -> word("true", true);
      case 'f' -> word("false", false);
      case 'n' -> word("null", NULL);
      case '-', '0', '1', '2', '3', '4', '5', '6', '7', '8', '9' -> number();
      default -> throw JsonErrors.unexpected(text, at);
    };
  }

  /**
   * Fast path: the rest of an array that has only small natural numbers and no spaces. For any
   * other it gives null, and reads nothing.
   */
  int @Nullable [] naturals() {
    int[] values = new int[8];
    int count = 0;
    int start = at;
    int value = 0;
    for (int i = at; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c >= '0' && c <= '9') {
        value = value * 10 + (c - '0');
        continue;
      }
      int digits = i - start;
      if ((c != ',' && c != ']')
          || digits == 0
          || digits > INT_DIGITS
          || (digits > 1 && text.charAt(start) == '0')) {
        break;
      } else if (count == values.length) {
        values = Arrays.copyOf(values, 2 * count);
      }
      values[count++] = value;
      if (c == ']') {
        at = i + 1;
        return Arrays.copyOf(values, count);
      }
      start = i + 1;
      value = 0;
    }
    return null;
  }

  /** The property key for the string at hand. One that was met before costs no allocation. */
  Object key(JsonObjects objects) {
    int start = at + 1;
    String expected = objects.expectedName();
    if (expected != null && isQuoted(expected, start)) {
      at = start + expected.length() + 1;
      return Keys.of(objects.met(expected));
    }
    int hash = 0;
    for (int i = start; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '"') {
        at = i + 1;
        return Keys.of(objects.name(text, start, i, hash));
      } else if (c == '\\' || c < ' ') {
        break;
      }
      hash = 31 * hash + c;
    }
    return Keys.of(string());
  }

  /** The name must have no character that needs an escape. */
  private boolean isQuoted(String name, int start) {
    int length = name.length();
    if (start + length >= text.length() || text.charAt(start + length) != '"') {
      return false;
    }
    for (int i = 0; i < length; i++) {
      if (text.charAt(start + i) != name.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  JsException error(String problem) {
    return JsonErrors.at(text, at, problem + " in JSON");
  }

  private int current() {
    return at < text.length() ? text.charAt(at) : END;
  }

  private Object word(String word, Object value) {
    for (int i = 0; i < word.length(); i++) {
      if (current() != word.charAt(i)) {
        throw JsonErrors.unexpected(text, at);
      }
      at++;
    }
    return value;
  }

  private String string() {
    int start = ++at;
    if (skipPlainCharacters() == '"') {
      return text.substring(start, at++);
    }
    StringBuilder value = new StringBuilder().append(text, start, at);
    while (current() != '"') {
      if (current() != '\\') {
        throw error(
            current() == END ? "Unterminated string" : "Bad control character in string literal");
      }
      at++;
      value.append(escape());
      start = ++at;
      skipPlainCharacters();
      value.append(text, start, at);
    }
    at++;
    return value.toString();
  }

  /** Returns the character that it stopped at. */
  private int skipPlainCharacters() {
    for (int i = at; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '"' || c == '\\' || c < ' ') {
        at = i;
        return c;
      }
    }
    at = text.length();
    return END;
  }

  /** Stops on the escape's last character. */
  private char escape() {
    return switch (current()) {
      case '"', '\\', '/' -> (char) current();
      case 'b' -> '\b';
      case 'f' -> '\f';
      case 'n' -> '\n';
      case 'r' -> '\r';
      case 't' -> '\t';
      case 'u' -> codeUnit();
      case END -> throw JsonErrors.unexpected(text, at);
      default -> throw error("Bad escaped character");
    };
  }

  private char codeUnit() {
    int unit = 0;
    for (int i = 0; i < 4; i++) {
      at++;
      if (!HexFormat.isHexDigit(current())) {
        throw error("Bad Unicode escape");
      }
      unit = (unit << 4) | HexFormat.fromHexDigit(current());
    }
    return (char) unit;
  }

  private Object number() {
    int start = at;
    boolean negative = current() == '-';
    at += negative ? 1 : 0;
    significand = 0;
    int first = at;
    int wholeDigits = digits("No number after minus sign");
    if (wholeDigits > 1 && text.charAt(first) == '0') {
      throw JsonErrors.unexpected(text, first + 1);
    }
    int next = current();
    if (wholeDigits <= INT_DIGITS && !negative && next != '.' && (next | ' ') != 'e') {
      return (int) significand;
    }
    int scale = 0;
    if (next == '.') {
      at++;
      scale = digits("Unterminated fractional number");
    }
    if (current() == 'e' || current() == 'E') {
      at++;
      at += current() == '+' || current() == '-' ? 1 : 0;
      digits("Exponent part is missing a number");
    } else if (wholeDigits + scale <= Decimals.MAX_DIGITS) {
      double size = scale == 0 ? (double) significand : Decimals.divide(significand, scale);
      if (!Double.isNaN(size)) {
        return Numbers.box(negative ? -size : size);
      }
    }
    return Numbers.box(Double.parseDouble(text.substring(start, at)));
  }

  /** Adds a run of digits to the significand, and counts them. */
  private int digits(String problemIfNone) {
    int start = at;
    int end = start;
    long sum = significand;
    for (; end < text.length(); end++) {
      int digit = text.charAt(end) - '0';
      if (digit < 0 || digit > 9) {
        break;
      }
      sum = sum * 10 + digit;
    }
    significand = sum;
    at = end;
    if (at == start) {
      throw error(problemIfNone);
    }
    return at - start;
  }
}
