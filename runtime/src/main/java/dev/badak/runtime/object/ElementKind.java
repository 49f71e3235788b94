package dev.badak.runtime.object;

/**
 * What a dense store can hold.
 *
 * <pre>
 *   NONE → INT → DOUBLE → REFERENCE
 *      ↘     BOOLEAN    ↗
 * </pre>
 */
public enum ElementKind {
  /** Nothing has been stored yet. Such a store is an {@code int[]} of holes. */
  NONE(int[].class),
  INT(int[].class),
  DOUBLE(double[].class),
  BOOLEAN(byte[].class),
  REFERENCE(Object[].class);

  /** The Java class of the store. */
  public final Class<?> type;

  ElementKind(Class<?> type) {
    this.type = type;
  }

  /** The narrowest kind that can hold the value. */
  public static ElementKind toHold(Object value) {
    if (value instanceof Integer integer) {
      return integer == Elements.INT_HOLE ? DOUBLE : INT;
    }
    return value instanceof Double ? DOUBLE : value instanceof Boolean ? BOOLEAN : REFERENCE;
  }

  /** The kind of a dense store. */
  public static ElementKind of(Object store) {
    if (store instanceof int[] ints) {
      return ints.length == 0 ? NONE : INT;
    }
    return store instanceof double[] ? DOUBLE : store instanceof byte[] ? BOOLEAN : REFERENCE;
  }

  /** The narrowest kind that holds what either holds. */
  public ElementKind union(ElementKind other) {
    ElementKind wider = compareTo(other) >= 0 ? this : other;
    return wider == BOOLEAN && this != other && this != NONE && other != NONE ? REFERENCE : wider;
  }
}
