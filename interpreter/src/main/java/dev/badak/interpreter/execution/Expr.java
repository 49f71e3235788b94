package dev.badak.interpreter.execution;

import dev.badak.runtime.object.Conversions;
import org.jspecify.annotations.Nullable;

/** A node that gives a value. Java's null stands for a variable that is not initialised yet. */
public abstract class Expr extends Node {
  /** Locals and constants, which are most operands, are read without a virtual call. */
  private final int slot;

  private final @Nullable Object constant;

  protected Expr(int position) {
    this(position, -1, null);
  }

  protected Expr(int position, int slot, @Nullable Object constant) {
    super(position);
    this.slot = slot;
    this.constant = constant;
  }

  protected abstract Object execute(Frame frame);

  public final Object eval(Frame frame) {
    return slot >= 0 ? frame.locals[slot] : constant != null ? constant : execute(frame);
  }

  /** Evaluates the node as a condition. */
  public boolean test(Frame frame) {
    return Conversions.toBoolean(eval(frame));
  }

  public final Object resume(Frame frame, Resumption point) {
    if (point.arrived()) {
      return point.isAfter() ? point.result() : eval(frame);
    }
    return resumeIn(point.descend(), frame, point);
  }

  @Override
  protected abstract Object resumeIn(int child, Frame frame, Resumption point);
}
