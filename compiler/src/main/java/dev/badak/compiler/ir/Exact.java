package dev.badak.compiler.ir;

/**
 * The routines of {@link Op#EXACT}. HotSpot turns the first three into an instruction and a jump.
 */
public final class Exact {
  public static final Routine ADD = of(Math.class, "addExact");
  public static final Routine SUBTRACT = of(Math.class, "subtractExact");

  /** Right only where the result cannot be negative zero. */
  public static final Routine SCALE = of(Math.class, "multiplyExact");

  public static final Routine MULTIPLY = of(Exact.class, "multiply");

  private Exact() {}

  private static Routine of(Class<?> owner, String name) {
    return Routine.known(owner, name, Effect.CHECKS, int.class, int.class, int.class);
  }

  public static int multiply(int a, int b) {
    int product = Math.multiplyExact(a, b);
    if (product == 0 && (a | b) < 0) {
      throw new ArithmeticException("negative zero");
    }
    return product;
  }
}
