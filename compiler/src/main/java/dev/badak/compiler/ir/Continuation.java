package dev.badak.compiler.ir;

import org.jspecify.annotations.Nullable;

/** Finishes a built-in whose loop was inlined, as the interpreter finishes an inlined function. */
@FunctionalInterface
public interface Continuation {
  /**
   * Returns the result of the built-in.
   *
   * @param values the loop's variables
   * @param answer what the callback returned; null if it has not been called in this turn
   */
  Object resume(Object[] values, @Nullable Object answer);
}
