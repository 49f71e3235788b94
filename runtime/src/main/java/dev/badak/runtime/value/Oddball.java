package dev.badak.runtime.value;

/** The two values that are the only ones of their types. */
public enum Oddball {
  UNDEFINED,
  NULL;

  public static boolean isNullish(Object value) {
    return value == UNDEFINED || value == NULL;
  }

  @Override
  public String toString() {
    return this == UNDEFINED ? "undefined" : "null";
  }
}
