package dev.badak.interpreter.execution;

import dev.badak.interpreter.cache.SharedHandlers;
import dev.badak.runtime.object.Agent;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The interpreter's state for one agent. */
public final class Machine {
  public final Agent agent;
  public final Tiering tiering;
  final SharedHandlers sharedHandlers;

  /** The innermost interpreted frame. Compiled frames are found only by walking the Java stack. */
  @Nullable Frame top;

  private @Nullable ShadowStack shadowStack;

  public Machine(Agent agent, Tiering tiering) {
    this.agent = agent;
    this.tiering = tiering;
    this.sharedHandlers = new SharedHandlers(agent.options);
  }

  public @Nullable Frame top() {
    return top;
  }

  /** Null unless the engine is being profiled. */
  public @Nullable ShadowStack shadowStack() {
    return shadowStack;
  }

  /** Has the code that is compiled from now on keep a stack that a profiler can read. */
  public ShadowStack keepShadowStack() {
    if (shadowStack == null) {
      shadowStack = new ShadowStack(this);
      agent.interrupts.watchCalls();
    }
    return shadowStack;
  }

  /** The slow path of an interpreted call: polls, and tells any profiler of the frame. */
  void attend(Frame frame) {
    agent.interrupts.poll();
    if (shadowStack != null) {
      shadowStack.note(frame);
    }
  }

  /** The frames of both tiers, innermost first, from just below any frame of {@code below}. */
  public List<CodePosition> stack(int limit, @Nullable FunctionTemplate below) {
    Capture capture = new Capture(limit, below);
    if (tiering.hasCompiled()) {
      StackWalker.getInstance(
              Set.of(
                  StackWalker.Option.RETAIN_CLASS_REFERENCE, StackWalker.Option.SHOW_HIDDEN_FRAMES),
              48)
          .walk(frames -> frames.anyMatch(capture::take));
    } else {
      while (capture.next != null && !capture.isFull()) {
        capture.takeInterpreted();
      }
    }
    return capture.frames;
  }

  private final class Capture {
    final List<CodePosition> frames = new ArrayList<>();
    final int limit;
    boolean borrowed;
    @Nullable FunctionTemplate skipThrough;
    @Nullable Frame next = top;

    Capture(int limit, @Nullable FunctionTemplate below) {
      this.limit = limit;
      this.skipThrough = below;
    }

    boolean take(StackWalker.StackFrame frame) {
      if (frame.getDeclaringClass() == Activation.class) {
        takeInterpreted();
      } else {
        tiering.framesOf(frame).forEach(this::add);
      }
      return isFull();
    }

    void takeInterpreted() {
      if (next != null) {
        if (!borrowed) {
          add(new CodePosition(next.template, next.position, false, false));
        }
        borrowed = false;
        next = next.caller;
      }
    }

    boolean isFull() {
      return frames.size() >= limit;
    }

    private void add(CodePosition position) {
      borrowed = position.borrowed();
      if (skipThrough != null) {
        skipThrough = position.template() == skipThrough ? null : skipThrough;
      } else if (!isFull()) {
        frames.add(position);
      }
    }
  }
}
