package dev.badak.compiler.code;

import dev.badak.compiler.ir.Check;
import dev.badak.compiler.ir.Origin;
import org.jspecify.annotations.Nullable;

/** One way out of compiled code: why it is taken, and how to rebuild the interpreter's frames. */
public final class ExitPoint {
  public final Origin origin;
  public final String reason;

  /** See {@link Check#learn}. */
  public final @Nullable Runnable learn;

  public boolean taken;
  final FrameRecipe frame;

  public ExitPoint(Check check, FrameRecipe frame) {
    this.origin = check.origin();
    this.reason = check.reason();
    this.learn = check.learn();
    this.frame = frame;
  }
}
