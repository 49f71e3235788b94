package dev.badak.runtime.value;

/** Operations on a string value, which is a {@link String} or a {@link LazyString}. */
public final class Strings {
  /** The longest string, as in V8. */
  public static final int MAX_LENGTH = (1 << 29) - 24;

  /** Below these lengths, copying is cheaper than deferring it. */
  private static final int SHORTEST_ROPE = 24;

  static final int SHORTEST_SLICE = 128;

  private static final String[] ONE_CHARACTER = new String[256];

  static {
    for (char c = 0; c < ONE_CHARACTER.length; c++) {
      ONE_CHARACTER[c] = String.valueOf(c).intern();
    }
  }

  private Strings() {}

  public static boolean isString(Object value) {
    return value instanceof String || value instanceof LazyString;
  }

  /** The Java string of a string value. */
  public static String flat(Object string) {
    return string instanceof String text ? text : ((LazyString) string).toString();
  }

  public static int length(Object string) {
    return string instanceof String text ? text.length() : ((LazyString) string).length();
  }

  /** The index must be in range. */
  public static char charAt(Object string, int index) {
    return string instanceof String text ? text.charAt(index) : ((LazyString) string).charAt(index);
  }

  /** The index must be in range. A lone surrogate is its own code point. */
  public static int codePointAt(Object string, int index) {
    return string instanceof String text
        ? text.codePointAt(index)
        : ((LazyString) string).codePointAt(index);
  }

  /** The Java string that holds the characters from {@link #offset}; a slice is not copied. */
  public static String base(Object string) {
    return string instanceof String text ? text : ((LazyString) string).base();
  }

  /** Whether {@link #base} has nothing to copy. If it has, a {@link #slice} may be far cheaper. */
  public static boolean hasBase(Object string) {
    return !(string instanceof LazyString lazy) || lazy.hasBase();
  }

  public static int offset(Object string) {
    return string instanceof LazyString lazy ? lazy.offset() : 0;
  }

  /**
   * The code unit of a string of length one, and -1 for any other value. Such strings are never
   * lazy.
   */
  public static int onlyUnit(Object value) {
    return value instanceof String text && text.length() == 1 ? text.charAt(0) : -1;
  }

  /** The string of one code unit. */
  public static String of(int unit) {
    return unit < 256 ? ONE_CHARACTER[unit] : String.valueOf((char) unit);
  }

  /** The caller has checked the combined length against {@link #MAX_LENGTH}. */
  public static Object join(Object left, Object right) {
    int leftLength = length(left);
    int rightLength = length(right);
    if (leftLength == 0 || rightLength == 0) {
      return leftLength == 0 ? right : left;
    }
    int length = leftLength + rightLength;
    return length < SHORTEST_ROPE
        ? flat(left).concat(flat(right))
        : LazyString.rope(left, right, length);
  }

  /** The characters from {@code start} up to {@code end}, which must be in range and in order. */
  public static Object slice(Object string, int start, int end) {
    return string instanceof String text
        ? part(text, start, end - start)
        : ((LazyString) string).slice(start, end);
  }

  static Object part(String base, int from, int length) {
    if (length == 1) {
      return of(base.charAt(from));
    }
    return length < SHORTEST_SLICE || length == base.length()
        ? base.substring(from, from + length)
        : new LazyString(base, null, from, length);
  }

  public static boolean equal(Object left, Object right) {
    if (left instanceof String a && right instanceof String b) {
      return a.equals(b);
    }
    return length(left) == length(right) && flat(left).equals(flat(right));
  }

  /** The order by code units. */
  public static int compare(Object left, Object right) {
    return left instanceof String a && right instanceof String b
        ? a.compareTo(b)
        : compareLazily(left, right);
  }

  /** Most pairs differ early, which spares a lazy string its copy. */
  private static int compareLazily(Object left, Object right) {
    int shared = Math.min(length(left), length(right));
    for (int i = 0; i < Math.min(shared, SHORTEST_ROPE); i++) {
      int order = charAt(left, i) - charAt(right, i);
      if (order != 0) {
        return order;
      }
    }
    return shared <= SHORTEST_ROPE
        ? length(left) - length(right)
        : flat(left).compareTo(flat(right));
  }

  /** Whether the character is white space or a line terminator. */
  public static boolean isSpace(char c) {
    if (c < 0x80) {
      return c == ' ' || (c >= '\t' && c <= '\r');
    }
    return c == 0xFEFF || Character.isSpaceChar(c);
  }

  /**
   * Lowers each character by itself, for names that ignore case. The JDK's own method takes
   * quadratic time on some letters, so a script's text must not reach it.
   */
  public static String lowerEach(String name) {
    // The one capital whose small form is two characters.
    String text = name.replace("\u0130", "i\u0307");
    char[] units = null;
    for (int i = 0; i < text.length(); i++) {
      char lower = Character.toLowerCase(text.charAt(i));
      if (lower != text.charAt(i)) {
        units = units == null ? text.toCharArray() : units;
        units[i] = lower;
      }
    }
    return units == null ? text : new String(units);
  }

  public static String trim(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && isSpace(text.charAt(start))) {
      start++;
    }
    while (end > start && isSpace(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }
}
