package dev.badak.interpreter.expression;

import static java.util.Objects.requireNonNull;

import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;
import dev.badak.runtime.value.Numbers;

/**
 * Passes the results of arithmetic between nodes without boxing them, so that {@code a * b + c}
 * allocates only for its final result. A result is a long: an int stands for itself, and either tag
 * means that the value is in the frame, until the next node runs.
 */
final class Unboxed {
  /** The value is {@link Frame#number}, which is no int32. */
  static final long DOUBLE = 1L << 32;

  /** The value is {@link Frame#other}, which is no number. */
  static final long OTHER = 1L << 33;

  private Unboxed() {}

  static boolean isInt(long result) {
    return (int) result == result;
  }

  static long evaluate(Expr node, Frame frame) {
    return node instanceof BinaryMath math ? math.compute(frame) : of(node.eval(frame), frame);
  }

  static long of(Object value, Frame frame) {
    if (value instanceof Integer integer) {
      return integer;
    } else if (value instanceof Double number) {
      frame.number = number;
      return DOUBLE;
    }
    frame.other = value;
    return OTHER;
  }

  static long of(double number, Frame frame) {
    frame.number = number;
    return Numbers.isInt32(number) ? (int) number : DOUBLE;
  }

  /** The result must be a number. */
  static double number(long result, Frame frame) {
    return result == DOUBLE ? frame.number : (int) result;
  }

  static Object box(long result, Frame frame) {
    if (isInt(result)) {
      return (int) result;
    }
    return result == DOUBLE ? (Object) frame.number : requireNonNull(frame.other);
  }
}
