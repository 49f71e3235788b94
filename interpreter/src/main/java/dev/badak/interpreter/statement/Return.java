package dev.badak.interpreter.statement;

import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;

/** Leaves the function for good. */
public final class Return extends Exit {
  public Return(Expr value) {
    super(value.position, value);
  }

  @Override
  protected Object execute(Frame frame) {
    return value.eval(frame);
  }

  @Override
  Object leave(Frame frame, Object result) {
    return result;
  }

  @Override
  public Exit with(Expr operand) {
    return new Return(operand);
  }
}
