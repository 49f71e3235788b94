package dev.badak.interpreter.statement;

import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;
import dev.badak.runtime.object.JsException;

/** Throws its operand. */
public final class Throw extends Exit {
  public Throw(int position, Expr value) {
    super(position, value);
  }

  @Override
  Object leave(Frame frame, Object result) {
    throw new JsException(result);
  }

  @Override
  public Exit with(Expr operand) {
    return new Throw(position, operand);
  }
}
