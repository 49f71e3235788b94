package dev.badak.node.inspect;

import static dev.badak.runtime.value.Oddball.NULL;

import dev.badak.runtime.operation.TypeTests;
import dev.badak.runtime.value.NumberText;
import dev.badak.runtime.value.Strings;
import java.math.BigInteger;
import java.util.HexFormat;
import java.util.StringJoiner;

/** Primitives and keys, much as source code would spell them. */
public final class Literals {
  /** A string no longer than this is never split at its line breaks. */
  private static final int SHORT_STRING = 16;

  private Literals() {}

  static String of(Object primitive, Inspector inspector) {
    InspectOptions options = inspector.options;
    if (!Strings.isString(primitive)) {
      String kind = primitive == NULL ? "null" : TypeTests.typeOf(primitive);
      return inspector.paint(ofNonString(primitive, options.numericSeparator), kind);
    }
    String text = Strings.flat(primitive);
    int omitted = Math.max(0, text.length() - options.maxStringLength);
    text = text.substring(0, text.length() - omitted);
    StringJoiner pieces = new StringJoiner(" +\n" + " ".repeat(inspector.margin + 2));
    int start = 0;
    if (options.compact != InspectOptions.HANGING
        && text.length() > Math.max(SHORT_STRING, options.breakLength - inspector.margin - 4)) {
      for (int end = text.indexOf('\n') + 1;
          end > 0 && end < text.length();
          end = text.indexOf('\n', end) + 1) {
        pieces.add(inspector.paint(quote(text.substring(start, end)), "string"));
        start = end;
      }
    }
    pieces.add(inspector.paint(quote(text.substring(start)), "string"));
    return pieces + (omitted == 0 ? "" : remainder(omitted, "character"));
  }

  /** With {@code inThrees}, a number's digits are grouped by underscores. */
  public static String ofNonString(Object primitive, boolean inThrees) {
    String text = primitive.toString();
    if (primitive instanceof Double number) {
      text = number.equals(-0.0) ? "-0" : NumberText.format(number);
    }
    if (inThrees && primitive instanceof Number && text.indexOf('e') < 0) {
      text = grouped(text);
    }
    return primitive instanceof BigInteger ? text + "n" : text;
  }

  private static String grouped(String number) {
    int point = number.indexOf('.') < 0 ? number.length() : number.indexOf('.');
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < number.length(); i++) {
      int distance = i < point ? point - i : i - point - 1;
      if (i > 0 && distance > 0 && distance % 3 == 0 && Character.isDigit(number.charAt(i - 1))) {
        text.append('_');
      }
      text.append(number.charAt(i));
    }
    return text.toString();
  }

  static boolean isPlainName(String name) {
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (c >= 0x80 || !(Character.isLetter(c) || c == '_' || (i > 0 && Character.isDigit(c)))) {
        return false;
      }
    }
    return !name.isEmpty();
  }

  /** Uses the first kind of quote that needs no escapes. */
  static String quote(String text) {
    char quote = '\'';
    if (text.contains("'") && !text.contains("\"")) {
      quote = '"';
    } else if (text.contains("'") && !text.contains("`") && !text.contains("${")) {
      quote = '`';
    }
    return quote + escape(text, quote) + quote;
  }

  static String escape(String text, char quote) {
    StringBuilder escaped = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); ) {
      int c = text.codePointAt(i);
      i += Character.charCount(c);
      if (c == quote || c == '\\') {
        escaped.append('\\').append((char) c);
      } else if (Character.isISOControl(c)) {
        int named = "\b\t\n\f\r".indexOf(c);
        escaped.append('\\');
        escaped.append(
            named >= 0
                ? "btnfr".substring(named, named + 1)
                : "x" + HexFormat.of().withUpperCase().toHexDigits((byte) c));
      } else if (c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE) {
        escaped.append("\\u").append(Integer.toHexString(c));
      } else {
        escaped.appendCodePoint(c);
      }
    }
    return escaped.toString();
  }

  /** Such as "... 3 more items". */
  public static String remainder(long count, String unit) {
    return "... " + count(count, "more " + unit);
  }

  static String count(long count, String unit) {
    return count + " " + unit + (count == 1 ? "" : "s");
  }
}
