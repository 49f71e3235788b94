package dev.badak.stdlib.intl.locale;

import dev.badak.runtime.value.Strings;
import java.util.List;
import java.util.Locale;

/** The forms of the pieces of a language tag (UTS #35), in either case. */
public final class Subtags {
  private Subtags() {}

  public static boolean isLanguage(String text) {
    return text.length() != 4 && isLetters(text, 2, 8);
  }

  public static boolean isScript(String text) {
    return isLetters(text, 4, 4);
  }

  public static boolean isRegion(String text) {
    return isLetters(text, 2, 2) || (text.length() == 3 && text.chars().allMatch(Subtags::isDigit));
  }

  static boolean isVariant(String text) {
    return isAlphanumeric(text, 4, 8) && (text.length() > 4 || isDigit(text.charAt(0)));
  }

  /** The key of a keyword, such as {@code ca}. */
  static boolean isKey(String text) {
    return isAlphanumeric(text, 2, 2) && !isDigit(text.charAt(1));
  }

  /** The key of a field of the {@code t} extension, such as {@code m0}. */
  static boolean isFieldKey(String text) {
    return isAlphanumeric(text, 2, 2) && !isDigit(text.charAt(0)) && isDigit(text.charAt(1));
  }

  static boolean isWord(String text) {
    return isAlphanumeric(text, 3, 8);
  }

  /** The value of a keyword, such as {@code islamic-civil}. */
  public static boolean isValue(String text) {
    return split(text).stream().allMatch(Subtags::isWord);
  }

  public static boolean isLetters(String text, int shortest, int longest) {
    return isAlphanumeric(text, shortest, longest) && text.chars().noneMatch(Subtags::isDigit);
  }

  static boolean isAlphanumeric(String text, int shortest, int longest) {
    for (int i = 0; i < text.length(); i++) {
      int c = text.charAt(i);
      if (!isDigit(c) && ((c | 0x20) < 'a' || (c | 0x20) > 'z')) {
        return false;
      }
    }
    return text.length() >= shortest && text.length() <= longest;
  }

  private static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  static List<String> split(String text) {
    return List.of(text.split("-", -1));
  }

  static String lower(String text) {
    return Strings.lowerEach(text);
  }

  public static String upper(String text) {
    return text.toUpperCase(Locale.ROOT);
  }

  public static String title(String text) {
    return text.isEmpty() ? text : upper(text.substring(0, 1)) + lower(text.substring(1));
  }
}
