package dev.badak.interpreter.expression;

import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;
import dev.badak.interpreter.execution.Node;
import dev.badak.interpreter.execution.Resumption;
import dev.badak.runtime.object.Conversions;

/** {@code test ? then : otherwise}. */
public final class Conditional extends Expr {
  public final Expr test;
  public final Expr then;
  public final Expr otherwise;
  public boolean sawTrue;
  public boolean sawFalse;

  public Conditional(Expr test, Expr then, Expr otherwise) {
    super(test.position);
    this.test = test;
    this.then = then;
    this.otherwise = otherwise;
  }

  @Override
  protected Object execute(Frame frame) {
    return choose(test.test(frame), frame);
  }

  private Object choose(boolean truth, Frame frame) {
    if (truth) {
      sawTrue = true;
      return then.eval(frame);
    }
    sawFalse = true;
    return otherwise.eval(frame);
  }

  @Override
  protected Object resumeIn(int child, Frame frame, Resumption point) {
    return child == 0
        ? choose(Conversions.toBoolean(test.resume(frame, point)), frame)
        : (child == 1 ? then : otherwise).resume(frame, point);
  }

  @Override
  public Node[] children() {
    return new Node[] {test, then, otherwise};
  }
}
