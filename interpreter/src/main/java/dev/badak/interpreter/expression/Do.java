package dev.badak.interpreter.expression;

import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;
import dev.badak.interpreter.execution.Node;
import dev.badak.interpreter.execution.Resumption;
import dev.badak.interpreter.execution.Stmt;

/** Runs a statement, which no jump leaves, and then gives a value. */
public final class Do extends Expr {
  public final Stmt body;
  public final Expr value;

  public Do(Stmt body, Expr value) {
    super(value.position);
    this.body = body;
    this.value = value;
  }

  @Override
  protected Object execute(Frame frame) {
    body.run(frame);
    return value.eval(frame);
  }

  @Override
  protected Object resumeIn(int child, Frame frame, Resumption point) {
    if (child == 1) {
      return value.resume(frame, point);
    }
    body.resume(frame, point);
    return value.eval(frame);
  }

  @Override
  public Node[] children() {
    return new Node[] {body, value};
  }
}
