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
    Object result = value.eval(frame);
    frame.locals[slot] = result;
    return result;
  }

  @Override
  protected Object resumeIn(int child, Frame frame, Resumption point) {
    Object result = value.resume(frame, point);
    frame.locals[slot] = result;
    return result;
  }

  @Override
  public Node[] children() {
    return new Node[] {value};
  }
}
