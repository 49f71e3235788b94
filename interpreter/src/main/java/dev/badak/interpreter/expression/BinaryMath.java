package dev.badak.interpreter.expression;

import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;
import dev.badak.runtime.operation.Arithmetic;
import dev.badak.runtime.value.Numbers;
import java.math.BigInteger;

/** An arithmetic or bitwise operator. Ints take a fast path that records nothing. */
public final class BinaryMath extends Operation {
  public final Arithmetic operator;
  public int leftSeen;
  public int rightSeen;

  /** Whether a result has been something other than an int. */
  public boolean sawWideResult;

  /** The most bits that each operand has had as a BigInt; negative if it has been none. */
  public int leftBits = -1;

  public int rightBits = -1;

  public BinaryMath(int position, Arithmetic operator, Expr left, Expr right) {
    super(position, left, right);
    this.operator = operator;
  }

  @Override
  protected Object execute(Frame frame) {
    return Unboxed.box(compute(frame), frame);
  }

  /** The result, as {@link Unboxed} passes it. */
  long compute(Frame frame) {
    long left = Unboxed.evaluate(first, frame);
    if (left == Unboxed.OTHER) {
      return onObjects(Unboxed.box(left, frame), second.eval(frame), frame);
    }
    double number = frame.number;
    long right = Unboxed.evaluate(second, frame);
    if (Unboxed.isInt(left) && Unboxed.isInt(right)) {
      long exact = onInts((int) left, (int) right);
      if (Unboxed.isInt(exact)) {
        return exact;
      }
    }
    return onOthers(left == Unboxed.DOUBLE ? number : (int) left, left, right, frame);
  }

  private long onOthers(double a, long left, long right, Frame frame) {
    if (right == Unboxed.OTHER) {
      return onObjects(Numbers.box(a), Unboxed.box(right, frame), frame);
    }
    leftSeen |= left == Unboxed.DOUBLE ? Seen.DOUBLE : Seen.INT;
    rightSeen |= right == Unboxed.DOUBLE ? Seen.DOUBLE : Seen.INT;
    long result = Unboxed.of(operator.apply(a, Unboxed.number(right, frame)), frame);
    sawWideResult |= result == Unboxed.DOUBLE;
    return result;
  }

  private long onObjects(Object left, Object right, Frame frame) {
    frame.position = position;
    return Unboxed.of(apply(left, right), frame);
  }

  /** The result if it is an integer other than negative zero; otherwise something out of range. */
  private long onInts(int a, int b) {
    return switch (operator) {
      case ADD -> (long) a + b;
      case SUBTRACT -> (long) a - b;
      case MULTIPLY -> (a == 0 || b == 0) && (a | b) < 0 ? Long.MAX_VALUE : (long) a * b;
      case REMAINDER -> a >= 0 && b > 0 ? a % b : Long.MAX_VALUE;
      case DIVIDE, EXPONENT -> Long.MAX_VALUE;
      case SHIFT_LEFT -> a << b;
      case SHIFT_RIGHT -> a >> b;
      case SHIFT_RIGHT_UNSIGNED -> Integer.toUnsignedLong(a >>> b);
      case BIT_AND -> a & b;
      case BIT_OR -> a | b;
      case BIT_XOR -> a ^ b;
    };
  }

  @Override
  public Object apply(Object left, Object right) {
    int leftKind = Seen.of(left);
    int rightKind = Seen.of(right);
    leftSeen |= leftKind;
    rightSeen |= rightKind;
    Object result;
    if (Seen.only(leftKind | rightKind, Seen.NUMBER)) {
      result = Numbers.box(operator.apply(Numbers.unbox(left), Numbers.unbox(right)));
    } else if ((leftKind | rightKind) == Seen.STRING && operator == Arithmetic.ADD) {
      result = Arithmetic.concat(left, right);
    } else {
      if (left instanceof BigInteger a && right instanceof BigInteger b) {
        leftBits = Math.max(leftBits, a.bitLength());
        rightBits = Math.max(rightBits, b.bitLength());
      }
      result = operator.apply(left, right);
    }
    sawWideResult |= !(result instanceof Integer);
    return result;
  }

  @Override
  public String toString() {
    return operator.toString();
  }
}
