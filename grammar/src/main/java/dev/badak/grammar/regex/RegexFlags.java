package dev.badak.grammar.regex;

/** The flags of a regular expression, as bits of an {@code int}. */
public final class RegexFlags {
  public static final int HAS_INDICES = 1;
  public static final int GLOBAL = 1 << 1;
  public static final int IGNORE_CASE = 1 << 2;
  public static final int MULTILINE = 1 << 3;
  public static final int DOT_ALL = 1 << 4;
  public static final int UNICODE = 1 << 5;
  public static final int UNICODE_SETS = 1 << 6;
  public static final int STICKY = 1 << 7;

  /** Either of these makes the pattern and the subject sequences of code points. */
  public static final int ANY_UNICODE = UNICODE | UNICODE_SETS;

  /** The letter of each bit, lowest first, which is also their canonical order. */
  private static final String LETTERS = "dgimsuvy";

  private RegexFlags() {}

  /** Reads flag letters, and throws {@link RegexSyntaxException} if they are not a legal set. */
  public static int parse(String text) {
    int flags = 0;
    for (int i = 0; i < text.length(); i++) {
      int flag = of(text.charAt(i));
      if (flag == 0 || (flags & flag) != 0 || ((flags | flag) & ANY_UNICODE) == ANY_UNICODE) {
        throw new RegexSyntaxException(
            "Invalid flags supplied to RegExp constructor '" + text + "'");
      }
      flags |= flag;
    }
    return flags;
  }

  /** The letters of {@code flags}, in canonical order. */
  public static String format(int flags) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < LETTERS.length(); i++) {
      if ((flags & (1 << i)) != 0) {
        text.append(LETTERS.charAt(i));
      }
    }
    return text.toString();
  }

  /** The bit for a letter, or 0 if it names no flag. */
  static int of(int letter) {
    int index = LETTERS.indexOf(letter);
    return index < 0 ? 0 : 1 << index;
  }
}
