package dev.badak.runtime.value;

/**
 * Property keys. A key is a {@link Long} for an array index (below 2^32 - 1), a {@link Symbol}, or
 * a {@link String} that does not spell an array index. Keys are compared with {@code equals}.
 */
public final class Keys {
  public static final long MAX_INDEX = 0xFFFF_FFFEL;

  private Keys() {}

  public static Object of(long index) {
    if (index >= 0 && index <= MAX_INDEX) {
      return index;
    }
    return Long.toString(index);
  }

  public static Object of(String name) {
    int length = name.length();
    if (length == 0
        || name.charAt(0) > '9'
        || length > 10
        || (name.charAt(0) == '0' && length > 1)) {
      return name;
    }
    long index = 0;
    for (int i = 0; i < length; i++) {
      int digit = name.charAt(i) - '0';
      if (digit < 0 || digit > 9) {
        return name;
      }
      index = index * 10 + digit;
    }
    return index <= MAX_INDEX ? Long.valueOf(index) : name;
  }

  /** The key as a script sees it: a string or a symbol. */
  public static Object toValue(Object key) {
    return key instanceof Long index ? index.toString() : key;
  }

  public static boolean isPrivate(Object key) {
    return key instanceof Symbol symbol && symbol.isPrivate();
  }

  /** The name that a function gets from the key it is defined under. */
  public static String functionName(Object key) {
    if (key instanceof Symbol symbol && !symbol.isPrivate()) {
      return symbol.description() == null ? "" : "[" + symbol.description() + "]";
    }
    return key.toString();
  }
}
