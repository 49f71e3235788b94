package dev.badak.interpreter.expression;

import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;
import dev.badak.interpreter.execution.Node;
import dev.badak.interpreter.execution.Resumption;

/** {@code &&} or {@code ||}. */
public final class Logical extends Expr {
  public final boolean isAnd;
  public final Expr left;
  public final Expr right;
  public boolean sawRight;

  public Logical(boolean isAnd, Expr left, Expr right) {
    super(left.position);
    this.isAnd = isAnd;
    this.left = left;
    this.right = right;
  }

  @Override
  protected Object execute(Frame frame) {
    return finish(left.eval(frame), frame);
  }

  @Override
  public boolean test(Frame frame) {
    if (left.test(frame) != isAnd) {
      return !isAnd;
    }
    sawRight = true;
    return right.test(frame);
  }

  private Object finish(Object value, Frame frame) {
    if (left.truthOf(value) != isAnd) {
      return value;
    }
    sawRight = true;
    return right.eval(frame);
  }

  @Override
  protected Object resumeIn(int child, Frame frame, Resumption point) {
    return child == 0 ? finish(left.resume(frame, point), frame) : right.resume(frame, point);
  }

  @Override
  public Node[] children() {
    return new Node[] {left, right};
  }
}
