package dev.badak.interpreter.expression;

import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;
import dev.badak.interpreter.execution.Node;
import dev.badak.interpreter.execution.Resumption;

/** Writes a slot of the frame. */
public final class SetLocal extends Expr {
  public final int slot;
  public final Expr value;

  public SetLocal(int slot, Expr value) {
    super(value.position);
    this.slot = slot;
    this.value = value;
  }

  @Override
  protected Object execute(Frame frame) {
    return frame.locals[slot] = value.eval(frame);
  }

  @Override
  protected Object resumeIn(int child, Frame frame, Resumption point) {
    return frame.locals[slot] = value.resume(frame, point);
  }

  @Override
  public Node[] children() {
    return new Node[] {value};
  }
}
