package dev.badak.interpreter.expression;

import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;
import dev.badak.runtime.operation.Comparison;
import dev.badak.runtime.value.Numbers;

/** A relational or equality operator. Ints take a fast path that records nothing. */
public final class Compare extends Operation {
  public final Comparison operator;
  public int leftSeen;
  public int rightSeen;

  /** The outcomes for ints that are less, equal and greater, as three bits. */
  private final int outcomes;

  public Compare(int position, Comparison operator, Expr left, Expr right) {
    super(position, left, right);
    this.operator = operator;
    this.outcomes =
        (operator.apply(0, 1) ? 1 : 0)
            | (operator.apply(0, 0) ? 2 : 0)
            | (operator.apply(1, 0) ? 4 : 0);
  }

  @Override
  protected Object execute(Frame frame) {
    return test(frame);
  }

  @Override
  public boolean test(Frame frame) {
    Object left = first.eval(frame);
    Object right = second.eval(frame);
    if (left instanceof Integer a && right instanceof Integer b) {
      return (outcomes & (a < b ? 1 : a > b ? 4 : 2)) != 0;
    }
    frame.position = position;
    return holds(left, right);
  }

  @Override
  public Object apply(Object left, Object right) {
    return holds(left, right);
  }

  public boolean holds(Object left, Object right) {
    int leftKind = Seen.of(left);
    int rightKind = Seen.of(right);
    leftSeen |= leftKind;
    rightSeen |= rightKind;
    return Seen.only(leftKind | rightKind, Seen.NUMBER)
        ? operator.apply(Numbers.unbox(left), Numbers.unbox(right))
        : operator.apply(left, right);
  }

  @Override
  public String toString() {
    return operator.toString();
  }
}
