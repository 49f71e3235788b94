package dev.badak.interpreter.statement;

import dev.badak.interpreter.execution.Frame;
import dev.badak.interpreter.execution.JumpTarget;
import dev.badak.interpreter.execution.Node;
import dev.badak.interpreter.execution.Resumption;
import dev.badak.interpreter.execution.Stmt;
import org.jspecify.annotations.Nullable;

/** A statement that a jump can leave. */
public final class Labelled extends Stmt {
  public final Stmt body;
  public final JumpTarget exit;

  public Labelled(Stmt body, JumpTarget exit) {
    super(body.position);
    this.body = body;
    this.exit = exit;
  }

  @Override
  protected @Nullable Object execute(Frame frame) {
    Object completion = body.run(frame);
    return completion == exit ? null : completion;
  }

  @Override
  protected @Nullable Object resumeIn(int child, Frame frame, Resumption point) {
    Object completion = body.resume(frame, point);
    return completion == exit ? null : completion;
  }

  @Override
  public Node[] children() {
    return new Node[] {body};
  }
}
