package dev.badak.interpreter.expression;

import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;
import dev.badak.runtime.object.Conversions;

/** {@code !operand}. */
public final class Not extends Operation {
  public Not(Expr operand) {
    super(operand.position, operand);
  }

  @Override
  protected Object execute(Frame frame) {
    return test(frame);
  }

  @Override
  public boolean test(Frame frame) {
    return !first.test(frame);
  }

  @Override
  public Object apply(Object value) {
    return !Conversions.toBoolean(value);
  }
}
