package dev.badak.interpreter.expression;

import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;
import org.jspecify.annotations.Nullable;

/** Makes a heap scope under its operand. */
public final class NewScope extends Operation {
  /** What a new scope holds; the first place is for its parent. */
  public final @Nullable Object[] initial;

  public NewScope(Expr parent, @Nullable Object[] initial) {
    super(0, parent);
    this.initial = initial;
  }

  @Override
  protected Object execute(Frame frame) {
    return apply(first.eval(frame));
  }

  @Override
  public Object apply(Object parent) {
    @Nullable Object[] scope = initial.clone();
    scope[0] = parent;
    return scope;
  }
}
