package dev.badak.interpreter.statement;

import dev.badak.interpreter.execution.Frame;
import dev.badak.interpreter.execution.JumpTarget;
import dev.badak.interpreter.execution.Node;
import dev.badak.interpreter.execution.Resumption;
import dev.badak.interpreter.execution.Stmt;

/** {@code break} or {@code continue}. */
public final class Jump extends Stmt {
  public final JumpTarget target;

  public Jump(JumpTarget target) {
    super(0);
    this.target = target;
  }

  @Override
  protected Object execute(Frame frame) {
    return target;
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
