package dev.badak.runtime.value;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Numbers to and from their standard text. */
public final class NumberText {
  private static final int LONGEST_PLAIN = 21;

  private static final int SHORT_DIGITS = 1000;

  private NumberText() {}

  /** ECMA-262 #sec-numeric-types-number-tostring, in base ten. */
  public static String format(double value) {
    if (Math.abs(value) < 0x1p53 && value == Math.rint(value)) {
      return Long.toString((long) value);
    }
    String java = Double.toString(value);
    int e = java.indexOf('E');
    if (e < 0) {
      return java;
    }
    if (value < 0) {
      return "-" + format(-value);
    }
    int point = Integer.parseInt(java, e + 1, java.length(), 10) + 1;
    String digits = shortestDigits(java, e, value);
    if (digits.equals("10")) {
      return layOut("1", point + 1);
    }
    return layOut(digits, point);
  }

  /** Appends what {@link #format} gives. */
  public static void append(StringBuilder out, double value) {
    double size = Math.abs(value);
    double scaled = Math.rint(size * 1000);
    // Fast path: no two decimals of 15 digits or fewer are the same double, so one that fits is it.
    if (scaled == 0 || scaled >= 1e15 || scaled / 1000 != size) {
      out.append(format(value));
      return;
    }
    if (value < 0) {
      out.append('-');
    }
    out.append((long) scaled / 1000);
    int fraction = (int) ((long) scaled % 1000);
    if (fraction != 0) {
      out.append('.');
    }
    for (; fraction != 0; fraction = fraction % 100 * 10) {
      out.append((char) ('0' + fraction / 100));
    }
  }

  /** The JDK prints at least two digits, even where one would identify the double. */
  private static String shortestDigits(String java, int e, double value) {
    if (e == 3 && (java.charAt(2) == '0' || value < Double.MIN_NORMAL)) {
      String one = Integer.toString(java.charAt(0) - '0' + (java.charAt(2) >= '5' ? 1 : 0));
      if (java.charAt(2) == '0' || Double.parseDouble(one + java.substring(e)) == value) {
        return one;
      }
    }
    return java.charAt(0) + java.substring(2, e);
  }

  private static String layOut(String digits, int point) {
    int count = digits.length();
    if (point > 0 && point <= LONGEST_PLAIN) {
      return count <= point
          ? digits + "0".repeat(point - count)
          : digits.substring(0, point) + "." + digits.substring(point);
    }
    if (point <= 0 && point > -6) {
      return "0." + "0".repeat(-point) + digits;
    }
    String fraction = count == 1 ? "" : "." + digits.substring(1);
    return digits.charAt(0) + fraction + (point > 0 ? "e+" : "e") + (point - 1);
  }

  /** ECMA-262 #sec-stringtonumber */
  public static double parse(String source) {
    String text = Strings.trim(source);
    if (text.isEmpty()) {
      return 0;
    }
    if (radixOf(text) != 10) {
      if (leastBits(text) > Double.MAX_EXPONENT + 1) {
        return Double.POSITIVE_INFINITY;
      }
      BigInteger whole = parseBigInt(text);
      return whole == null ? Double.NaN : whole.doubleValue();
    }
    return decimalPrefix(text) == text.length() ? Decimals.parse(text, text.length()) : Double.NaN;
  }

  /** The length of the longest signed decimal number or Infinity that starts the text. */
  public static int decimalPrefix(String text) {
    int start = skipSign(text, 0);
    if (text.startsWith("Infinity", start)) {
      return start + "Infinity".length();
    }
    int end = skipDigits(text, start, 10);
    boolean dotted = text.startsWith(".", end);
    if (dotted) {
      end = skipDigits(text, end + 1, 10);
    }
    if (end - start == (dotted ? 1 : 0)) {
      return 0;
    }
    if (end < text.length() && (text.charAt(end) | 0x20) == 'e') {
      int exponent = skipSign(text, end + 1);
      int after = skipDigits(text, exponent, 10);
      return after > exponent ? after : end;
    }
    return end;
  }

  /** A lower bound for the size of what {@link #parseBigInt} gives, which takes quadratic time. */
  public static double leastBits(String source) {
    String text = Strings.trim(source);
    int radix = radixOf(text);
    int start = radix == 10 ? skipSign(text, 0) : 2;
    if (skipDigits(text, start, radix) != text.length()) {
      return 0;
    }
    while (start < text.length() && text.charAt(start) == '0') {
      start++;
    }
    return (text.length() - start - 1) * (Math.log(radix) / Math.log(2));
  }

  /** ECMA-262 #sec-stringtobigint; null if the text is no integer. */
  public static @Nullable BigInteger parseBigInt(String source) {
    String text = Strings.trim(source);
    if (text.isEmpty()) {
      return BigInteger.ZERO;
    }
    int radix = radixOf(text);
    int start = radix == 10 ? skipSign(text, 0) : 2;
    if (start == text.length() || skipDigits(text, start, radix) != text.length()) {
      return null;
    }
    BigInteger size = valueOfDigits(text, start, text.length(), radix);
    return text.startsWith("-") ? size.negate() : size;
  }

  /** The JDK's parser takes quadratic time, so a long text is done in halves. */
  private static BigInteger valueOfDigits(String text, int start, int end, int radix) {
    if (end - start <= SHORT_DIGITS) {
      return new BigInteger(text.substring(start, end), radix);
    }
    int lowDigits = (end - start) / 2;
    BigInteger high = valueOfDigits(text, start, end - lowDigits, radix);
    // A multiplication by a power of two is far slower than a shift.
    BigInteger odd = radix == 10 ? high.multiply(BigInteger.valueOf(5).pow(lowDigits)) : high;
    return odd.shiftLeft(lowDigits * Integer.numberOfTrailingZeros(radix))
        .add(valueOfDigits(text, end - lowDigits, end, radix));
  }

  /** The offset of the first character from {@code start} that is no ASCII digit of the radix. */
  public static int skipDigits(String text, int start, int radix) {
    int i = start;
    while (i < text.length() && isDigit(text.charAt(i), radix)) {
      i++;
    }
    return i;
  }

  private static boolean isDigit(char c, int radix) {
    return c <= '9' ? c >= '0' && c - '0' < radix : c < 0x80 && Character.digit(c, radix) >= 0;
  }

  private static int skipSign(String text, int at) {
    return text.startsWith("-", at) || text.startsWith("+", at) ? at + 1 : at;
  }

  private static int radixOf(String text) {
    if (text.length() < 2 || text.charAt(0) != '0') {
      return 10;
    }
    return switch (text.charAt(1)) {
      case 'x', 'X' -> 16;
      case 'o', 'O' -> 8;
      case 'b', 'B' -> 2;
      default -> 10;
    };
  }
}
