package dev.badak.node.inspect;

import dev.badak.runtime.value.NumberText;
import dev.badak.runtime.value.Strings;
import dev.badak.runtime.value.Symbol;
import java.math.BigInteger;
import java.util.StringJoiner;

/** Primitives and keys, much as source code would spell them. */
public final class Literals {
  /** A string no longer than this is never split at its line breaks. */
  private static final int SHORT_STRING = 16;

  private Literals() {}

  static String of(Object primitive, InspectOptions options, int margin) {
    if (!Strings.isString(primitive)) {
      return ofNonString(primitive);
    }
    String text = Strings.flat(primitive);
    int omitted = Math.max(0, text.length() - options.maxStringLength());
    text = text.substring(0, text.length() - omitted);
    StringJoiner pieces = new StringJoiner(" +\n" + " ".repeat(margin + 2));
    int start = 0;
    if (text.length() > Math.max(SHORT_STRING, options.breakLength() - margin - 4)) {
      for (int end = text.indexOf('\n') + 1;
          end > 0 && end < text.length();
          end = text.indexOf('\n', end) + 1) {
        pieces.add(quote(text.substring(start, end)));
        start = end;
      }
    }
    pieces.add(quote(text.substring(start)));
    return pieces + (omitted == 0 ? "" : remainder(omitted, "character"));
  }

  static String ofNonString(Object primitive) {
    if (primitive instanceof Double number) {
      return number.equals(-0.0) ? "-0" : NumberText.format(number);
    }
    return primitive instanceof BigInteger ? primitive + "n" : primitive.toString();
  }

  static String key(Object key) {
    String name = key.toString();
    if (name.equals("__proto__")) {
      return "['__proto__']";
    }
    return key instanceof Symbol || isPlainName(name) ? name : quote(name);
  }

  private static boolean isPlainName(String name) {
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
    StringBuilder quoted = new StringBuilder(text.length() + 2).append(quote);
    for (int i = 0; i < text.length(); ) {
      int c = text.codePointAt(i);
      i += Character.charCount(c);
      int named = "\b\t\n\f\r".indexOf(c);
      if (c == quote || c == '\\') {
        quoted.append('\\').append((char) c);
      } else if (named >= 0) {
        quoted.append('\\').append("btnfr".charAt(named));
      } else if (Character.isISOControl(c)) {
        quoted.append("\\x%02X".formatted(c));
      } else if (Character.getType(c) == Character.SURROGATE) {
        quoted.append("\\u").append(Integer.toHexString(c));
      } else {
        quoted.appendCodePoint(c);
      }
    }
    return quoted.append(quote).toString();
  }

  /** Such as "... 3 more items". */
  public static String remainder(long count, String unit) {
    return "... " + count(count, "more " + unit);
  }

  static String count(long count, String unit) {
    return count + " " + unit + (count == 1 ? "" : "s");
  }
}
