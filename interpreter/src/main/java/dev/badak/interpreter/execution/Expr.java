package dev.badak.interpreter.execution;

import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.value.Oddball;
import org.jspecify.annotations.Nullable;

/** A node that gives a value. Java's null stands for a variable that is not initialised yet. */
public abstract class Expr extends Node {
  /** Locals and constants, which are most operands, are read without a virtual call. */
  private final int slot;

  private final @Nullable Object constant;

  /**
   * Whether, as a condition, it has been an object or nullish; and whether anything but those or a
   * boolean.
   */
  public boolean testedObject;

  public boolean testedOther;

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
    return truthOf(eval(frame));
  }

  /** Converts the node's value to a boolean, and notes what kind of value it was. */
  public final boolean truthOf(Object value) {
    if (value == Boolean.TRUE || value == Boolean.FALSE) {
      return value == Boolean.TRUE;
    }
    testedObject |= value instanceof JsObject || value instanceof Oddball;
    testedOther |= !(value instanceof JsObject || value instanceof Oddball);
    return Conversions.toBoolean(value);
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
