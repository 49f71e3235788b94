package dev.badak.compiler.builder;

import dev.badak.compiler.ir.FrameState;
import dev.badak.compiler.ir.Value;
import dev.badak.interpreter.execution.Node;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A point that a check could resume at. Its {@link FrameState} is made only if one does. */
final class Checkpoint {
  private static final Value[] NONE = {};

  private final Inlining function;
  private final Node node;
  private final boolean after;
  private final FrameState.Returned returned;
  private final @Nullable Value[] locals;
  private final Value[] pending;
  private final @Nullable Value result;
  private @Nullable FrameState state;

  Checkpoint(
      Inlining function,
      Node node,
      boolean after,
      @Nullable Value result,
      FrameState.Returned returned) {
    this.function = function;
    this.node = node;
    this.after = after;
    this.returned = returned;
    this.locals = function.locals;
    this.pending = function.pending.toArray(NONE);
    this.result = result;
  }

  FrameState state() {
    if (state == null) {
      @Nullable Value[] values = Arrays.copyOf(locals, locals.length + pending.length + 1);
      System.arraycopy(pending, 0, values, locals.length, pending.length);
      values[values.length - 1] = result;
      state =
          new FrameState(
              function.template,
              node,
              after,
              returned,
              function.caller == null ? null : function.caller.state(),
              function.continuation,
              values);
    }
    return state;
  }
}
