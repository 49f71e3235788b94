package dev.badak.compiler.code;

import dev.badak.compiler.ir.Continuation;
import dev.badak.compiler.ir.FrameState;
import dev.badak.compiler.ir.Value;
import dev.badak.interpreter.execution.Frame;
import dev.badak.interpreter.execution.FunctionTemplate;
import dev.badak.interpreter.execution.Node;
import dev.badak.interpreter.execution.Resumption;
import dev.badak.interpreter.execution.Stmt;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A {@link FrameState} as it is kept beside the code: each value is a constant or one passed out.
 */
public final class FrameRecipe {
  /** Stands for the value that the exit passes at the index. */
  public record Passed(int index) {}

  private static final Passed UNCHANGED = new Passed(-1);

  final FunctionTemplate template;
  final FrameState.Returned returned;
  final @Nullable FrameRecipe caller;
  final @Nullable Continuation continuation;
  final boolean after;
  private final Node node;
  private final @Nullable Object[] sources;
  private int @Nullable [] path;

  /** {@code source} gives a value's constant or its {@link Passed}. */
  public FrameRecipe(FrameState state, Function<Value, @Nullable Object> source) {
    this.template = state.template;
    this.node = state.node;
    this.continuation = state.continuation;
    this.after = state.after;
    this.returned = state.returned;
    this.caller = state.caller == null ? null : new FrameRecipe(state.caller, source);
    this.sources = new Object[state.values.length];
    for (int i = 0; i < sources.length; i++) {
      Value value = state.values[i];
      sources[i] = value == null ? UNCHANGED : source.apply(value);
    }
  }

  int position() {
    return node.position;
  }

  /**
   * Fills the frame's slots, if it has one, and returns the other values followed by the result.
   */
  @SuppressWarnings("NullAway") // A slot is null only if it is dead or uninitialised.
  Object[] restore(@Nullable Frame frame, Object[] passed) {
    int slots = frame == null ? 0 : template.body().frameSize();
    Object[] rest = new Object[sources.length - slots];
    for (int i = 0; i < sources.length; i++) {
      if (sources[i] != UNCHANGED) {
        (i < slots ? frame.locals : rest)[i < slots ? i : i - slots] =
            sources[i] instanceof Passed at ? passed[at.index] : sources[i];
      }
    }
    return rest;
  }

  Resumption point(Stmt root, Object[] pending, Supplier<Object> result) {
    if (path == null) {
      path = Resumption.pathTo(root, node);
    }
    return new Resumption(path, after, pending, result);
  }
}
