package dev.badak.grammar.syntax;

import java.math.BigInteger;

/** The values of numeric literals, whose form the lexer has already checked. */
final class Numerals {
  /** This many decimal digits always fit an int. */
  private static final int INT_DIGITS = 9;

  private Numerals() {}

  /** An Integer if the number is an int32, otherwise a Double, or a BigInteger for a BigInt. */
  static Object value(String text, Lexeme token) {
    if (token.type == JsLexer.NUMBER && token.end() - token.start() <= INT_DIGITS) {
      int small = smallInteger(text, token.start(), token.end());
      if (small >= 0) {
        return small;
      }
    }
    boolean big = token.type == JsLexer.BIGINT;
    String digits = text.substring(token.start(), token.end() - (big ? 1 : 0)).replace("_", "");
    int radix = radix(digits);
    if (token.type == JsLexer.LEGACY_NUMBER && isOctal(digits)) {
      return narrow(integer(digits, 8));
    }
    if (radix != 10) {
      digits = digits.substring(2);
    }
    if (big) {
      return new BigInteger(digits, radix);
    }
    return narrow(radix == 10 ? Double.parseDouble(digits) : integer(digits, radix));
  }

  /** Whether a number with a leading zero is octal, as {@code 017} is and {@code 018} is not. */
  static boolean isOctal(String digits) {
    return digits.indexOf('8') < 0 && digits.indexOf('9') < 0;
  }

  private static int smallInteger(String text, int start, int end) {
    int value = 0;
    for (int i = start; i < end; i++) {
      int digit = text.charAt(i) - '0';
      if (digit < 0 || digit > 9) {
        return -1;
      }
      value = value * 10 + digit;
    }
    return value;
  }

  private static int radix(String digits) {
    return switch (digits.length() > 2 ? digits.charAt(1) : '0') {
      case 'x', 'X' -> 16;
      case 'o', 'O' -> 8;
      case 'b', 'B' -> 2;
      default -> 10;
    };
  }

  private static double integer(String digits, int radix) {
    boolean fitsLong = digits.length() < Long.SIZE / 4;
    return fitsLong
        ? (double) Long.parseLong(digits, radix)
        : new BigInteger(digits, radix).doubleValue();
  }

  private static Object narrow(double value) {
    if ((int) value == value) {
      return (int) value;
    }
    return value;
  }
}
