package dev.badak.interpreter.statement;

import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;
import dev.badak.interpreter.execution.Node;
import dev.badak.interpreter.execution.Resumption;
import dev.badak.interpreter.execution.Stmt;
import org.jspecify.annotations.Nullable;

/** An expression whose value is dropped. */
public final class Evaluate extends Stmt {
  public final Expr expression;

  public Evaluate(Expr expression) {
    super(expression.position, expression);
    this.expression = expression;
  }

  @Override
  protected @Nullable Object execute(Frame frame) {
    return run(frame);
  }

  @Override
  protected @Nullable Object resumeIn(int child, Frame frame, Resumption point) {
    expression.resume(frame, point);
    return null;
  }

  @Override
  public Node[] children() {
    return new Node[] {expression};
  }
}
