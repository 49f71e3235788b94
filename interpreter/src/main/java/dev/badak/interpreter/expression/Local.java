package dev.badak.interpreter.expression;

import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;
import dev.badak.interpreter.execution.Node;
import dev.badak.interpreter.execution.Resumption;

/** Reads a slot of the frame. */
public final class Local extends Expr {
  public final int slot;

  public Local(int position, int slot) {
    super(position, slot, null);
    this.slot = slot;
  }

  @Override
  protected Object execute(Frame frame) {
    return frame.locals[slot];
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
