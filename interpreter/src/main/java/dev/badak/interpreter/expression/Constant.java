package dev.badak.interpreter.expression;

import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;
import dev.badak.interpreter.execution.Node;
import dev.badak.interpreter.execution.Resumption;
import org.jspecify.annotations.Nullable;

/** A fixed value. */
public final class Constant extends Expr {
  /** Null for the mark of an uninitialised variable, or a hole in an array literal. */
  public final @Nullable Object value;

  public Constant(@Nullable Object value) {
    super(0, -1, value);
    this.value = value;
  }

  @Override
  @SuppressWarnings("NullAway") // See Expr.
  protected Object execute(Frame frame) {
    return value;
  }

  @Override
  protected Object resumeIn(int child, Frame frame, Resumption point) {
    throw new AssertionError();
  }

  @Override
  public Node[] children() {
    return LEAF;
  }
}
