package dev.badak.interpreter.expression;

import dev.badak.interpreter.cache.Bindings;
import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;
import org.jspecify.annotations.Nullable;

/** Gives a variable's value, or throws if it is still in its temporal dead zone. */
public final class CheckInitialized extends Operation {
  private final String name;

  public CheckInitialized(int position, String name, Expr variable) {
    super(position, variable);
    this.name = name;
  }

  @Override
  protected Object execute(Frame frame) {
    Object value = first.eval(frame);
    frame.position = position;
    return apply(value);
  }

  @Override
  public Object apply(@Nullable Object value) {
    if (value == null) {
      throw Bindings.uninitialized(name);
    }
    return value;
  }
}
