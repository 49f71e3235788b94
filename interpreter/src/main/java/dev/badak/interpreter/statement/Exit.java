package dev.badak.interpreter.statement;

import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;
import dev.badak.interpreter.execution.Node;
import dev.badak.interpreter.execution.Resumption;
import dev.badak.interpreter.execution.Stmt;

/** A statement that leaves the function with a value. */
public abstract class Exit extends Stmt {
  public final Expr value;

  Exit(int position, Expr value) {
    super(position);
    this.value = value;
  }

  abstract Object leave(Frame frame, Object result);

  /** The same statement with another operand. */
  public abstract Exit with(Expr operand);

  @Override
  protected Object execute(Frame frame) {
    return leave(frame, value.eval(frame));
  }

  @Override
  protected final Object resumeIn(int child, Frame frame, Resumption point) {
    return leave(frame, value.resume(frame, point));
  }

  @Override
  public final Node[] children() {
    return new Node[] {value};
  }
}
