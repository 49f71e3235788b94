package dev.badak.compiler.ir;

import dev.badak.interpreter.execution.FunctionTemplate;
import dev.badak.interpreter.execution.Node;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Where the interpreter can take over, and the values that it needs there; see {@code Resumption}.
 * Nothing observable happens between a state and the checks that use it, so that many can share
 * one.
 */
public final class FrameState {
  /** How the value of a node follows from what the function inlined at it returns. */
  public enum Returned {
    AS_IS,
    /** A constructor's: if it is no object, the state's result is used. */
    IF_OBJECT,
    /** A setter's: the state's result is used. */
    IGNORED
  }

  public final FunctionTemplate template;
  public final Node node;
  public final boolean after;
  public final Returned returned;
  public final @Nullable FrameState caller;

  /** For the frame of an inlined built-in, whose template and node are those of its call. */
  public final @Nullable Continuation continuation;

  /** The frame's slots, the pending operands, and last the node's result. Null where unneeded. */
  public final @Nullable Value[] values;

  /** Marks the states that a pass has seen. */
  int visit;

  public FrameState(
      FunctionTemplate template,
      Node node,
      boolean after,
      Returned returned,
      @Nullable FrameState caller,
      @Nullable Continuation continuation,
      @Nullable Value[] values) {
    this.continuation = continuation;
    this.template = template;
    this.node = node;
    this.after = after;
    this.returned = returned;
    this.caller = caller;
    this.values = values;
  }

  public int slotCount() {
    return continuation == null ? template.body().frameSize() : 0;
  }

  /** Visits its own values and its callers'. */
  public void forEachValue(Consumer<Value> action) {
    for (FrameState state = this; state != null; state = state.caller) {
      for (Value value : state.values) {
        if (value != null) {
          action.accept(value);
        }
      }
    }
  }
}
