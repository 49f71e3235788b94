package dev.badak.interpreter.expression;

import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;
import dev.badak.interpreter.execution.Node;
import dev.badak.interpreter.execution.Resumption;

/**
 * A node that evaluates all of its operands, in order, and then applies itself to their values.
 *
 * <p>Applying needs no frame. That lets one piece of code resume any operation half-way, and gives
 * compiled code a generic form of each: it calls {@code apply} on the node.
 */
public abstract class Operation extends Expr {
  protected final Expr[] operands;

  @SuppressWarnings("NullAway.Init") // Each is read only by operations that have that operand.
  protected Expr first, second, third;

  protected Operation(int position, Expr... operands) {
    super(position);
    this.operands = operands;
    cacheOperands();
  }

  public final int arity() {
    return operands.length;
  }

  public final Expr operand(int index) {
    return operands[index];
  }

  public final void replaceOperand(int index, Expr operand) {
    operands[index] = operand;
    cacheOperands();
  }

  private void cacheOperands() {
    if (operands.length > 0) {
      first = operands[0];
      second = operands[Math.min(1, operands.length - 1)];
      third = operands[Math.min(2, operands.length - 1)];
    }
  }

  /** Whether it overrides {@link #applyAll} rather than the {@code apply} of its arity. */
  public boolean isVariadic() {
    return false;
  }

  public Object apply() {
    throw new AssertionError();
  }

  public Object apply(Object a) {
    throw new AssertionError();
  }

  public Object apply(Object a, Object b) {
    throw new AssertionError();
  }

  public Object apply(Object a, Object b, Object c) {
    throw new AssertionError();
  }

  /** It may keep the array. */
  public Object applyAll(Object[] values) {
    return switch (values.length) {
      case 0 -> apply();
      case 1 -> apply(values[0]);
      case 2 -> apply(values[0], values[1]);
      default -> apply(values[0], values[1], values[2]);
    };
  }

  @Override
  protected Object execute(Frame frame) {
    return finish(new Object[operands.length], 0, frame);
  }

  @Override
  protected final Object resumeIn(int child, Frame frame, Resumption point) {
    Object[] values = new Object[operands.length];
    for (int i = 0; i < child; i++) {
      values[i] = point.takePending();
    }
    values[child] = operands[child].resume(frame, point);
    return finish(values, child + 1, frame);
  }

  private Object finish(Object[] values, int from, Frame frame) {
    for (int i = from; i < values.length; i++) {
      values[i] = operands[i].eval(frame);
    }
    frame.position = position;
    return applyAll(values);
  }

  @Override
  public final Node[] children() {
    return operands;
  }

  @Override
  public String toString() {
    return getClass().getSimpleName();
  }
}
