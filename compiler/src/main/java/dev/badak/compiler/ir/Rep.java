package dev.badak.compiler.ir;

/** How the JVM holds a value. */
public enum Rep {
  INT(int.class),
  BOOLEAN(boolean.class),
  LONG(long.class),
  DOUBLE(double.class),
  REFERENCE(Object.class),
  VOID(void.class);

  public final Class<?> type;

  Rep(Class<?> type) {
    this.type = type;
  }

  public static Rep of(Class<?> type) {
    if (!type.isPrimitive()) {
      return REFERENCE;
    }
    return type == double.class
        ? DOUBLE
        : type == boolean.class
            ? BOOLEAN
            : type == long.class ? LONG : type == void.class ? VOID : INT;
  }

  public boolean isNumber() {
    return this == INT || this == DOUBLE;
  }
}
