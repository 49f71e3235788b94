package dev.badak.interpreter.execution;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import org.jspecify.annotations.Nullable;

/**
 * A node that is run for its effect. It completes with null if control falls through, with a {@link
 * JumpTarget} for a jump, and otherwise with the value that the function returns.
 */
public abstract class Stmt extends Node {
  /** Set in an expression statement, which is run without a virtual call of its own. */
  private final @Nullable Expr effect;

  protected Stmt(int position) {
    this(position, null);
  }

  protected Stmt(int position, @Nullable Expr effect) {
    super(position);
    this.effect = effect;
  }

  /** The result of a function whose body has completed so. */
  public static Object resultOf(@Nullable Object completion) {
    return completion == null ? UNDEFINED : completion;
  }

  protected abstract @Nullable Object execute(Frame frame);

  public final @Nullable Object run(Frame frame) {
    if (effect == null) {
      return execute(frame);
    }
    effect.execute(frame);
    return null;
  }

  protected static @Nullable Object runFrom(Stmt[] body, int start, Frame frame) {
    for (int i = start; i < body.length; i++) {
      Object completion = body[i].run(frame);
      if (completion != null) {
        return completion;
      }
    }
    return null;
  }

  public final @Nullable Object resume(Frame frame, Resumption point) {
    if (point.arrived()) {
      return point.isAfter() ? null : run(frame);
    }
    return resumeIn(point.descend(), frame, point);
  }
}
