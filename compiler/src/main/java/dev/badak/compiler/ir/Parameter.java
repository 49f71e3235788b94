package dev.badak.compiler.ir;

import dev.badak.runtime.object.Shape;
import org.jspecify.annotations.Nullable;

/** How a recursive function's body takes one value: as an int, a double or an object of a shape. */
public record Parameter(Class<?> type, @Nullable Shape shape) {
  public static final Parameter ANY = new Parameter(Object.class, null);
  public static final Parameter INT = new Parameter(int.class, null);
  public static final Parameter DOUBLE = new Parameter(double.class, null);
}
