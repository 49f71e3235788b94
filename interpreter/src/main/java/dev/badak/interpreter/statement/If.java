package dev.badak.interpreter.statement;

import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;
import dev.badak.interpreter.execution.Node;
import dev.badak.interpreter.execution.Resumption;
import dev.badak.interpreter.execution.Stmt;
import dev.badak.runtime.object.Conversions;
import org.jspecify.annotations.Nullable;

/** Chooses between two statements, and records which it has chosen. */
public final class If extends Stmt {
  public final Expr test;
  public final Stmt then;
  public final Stmt otherwise;
  public boolean sawTrue;
  public boolean sawFalse;
  private final boolean hasOtherwise;

  public If(Expr test, Stmt then, Stmt otherwise) {
    super(test.position);
    this.test = test;
    this.then = then;
    this.otherwise = otherwise;
    this.hasOtherwise = !Block.isEmpty(otherwise);
  }

  public If(Expr test, Stmt then) {
    this(test, then, new Block());
  }

  @Override
  protected @Nullable Object execute(Frame frame) {
    return choose(test.test(frame), frame);
  }

  private @Nullable Object choose(boolean truth, Frame frame) {
    if (truth) {
      sawTrue = true;
      return then.run(frame);
    }
    sawFalse = true;
    return hasOtherwise ? otherwise.run(frame) : null;
  }

  @Override
  protected @Nullable Object resumeIn(int child, Frame frame, Resumption point) {
    return child == 0
        ? choose(Conversions.toBoolean(test.resume(frame, point)), frame)
        : (child == 1 ? then : otherwise).resume(frame, point);
  }

  @Override
  public Node[] children() {
    return new Node[] {test, then, otherwise};
  }
}
