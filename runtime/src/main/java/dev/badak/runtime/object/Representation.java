package dev.badak.runtime.object;

/** How a field holds its value, from the narrowest to the widest. */
public enum Representation {
  INT,
  DOUBLE,
  REFERENCE;

  public static Representation of(Object value) {
    return value instanceof Integer ? INT : value instanceof Double ? DOUBLE : REFERENCE;
  }

  /** The narrowest representation that holds what either holds. */
  public Representation union(Representation other) {
    return compareTo(other) >= 0 ? this : other;
  }
}
