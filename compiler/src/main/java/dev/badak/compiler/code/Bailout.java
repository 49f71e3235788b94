package dev.badak.compiler.code;

import dev.badak.interpreter.execution.Activation;
import dev.badak.interpreter.execution.Frame;
import dev.badak.interpreter.execution.FunctionBody;
import dev.badak.interpreter.execution.Resumption;
import dev.badak.interpreter.execution.Stmt;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.value.Numbers;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A deoptimisation under way. The exit adds its live values, and then the interpreter finishes each
 * function that was running, innermost first.
 */
public final class Bailout {
  private final CompiledFunction code;
  private final ExitPoint exit;
  private Object[] passed = new Object[16];
  private int count;

  Bailout(CompiledFunction code, ExitPoint exit) {
    this.code = code;
    this.exit = exit;
  }

  public Bailout add(Object a) {
    if (count == passed.length) {
      passed = Arrays.copyOf(passed, 2 * count);
    }
    passed[count++] = a;
    return this;
  }

  public Bailout add(int a) {
    return add(Integer.valueOf(a));
  }

  public Bailout add(double a) {
    return add(Numbers.box(a));
  }

  public Bailout add(boolean a) {
    return add(Boolean.valueOf(a));
  }

  /** For code that was called. */
  public Object resume() {
    return Stmt.resultOf(resumeIn(null));
  }

  /** For code that started from a frame, which it goes on using. Returns the completion. */
  public @Nullable Object resumeIn(@Nullable Frame entered) {
    StackRoom.ensure();
    code.observer.exited(code, exit);
    return run(exit.frame, null, entered);
  }

  /**
   * Runs the outermost frame first, so that it is on the stack, and can catch, while callees run.
   */
  private @Nullable Object run(
      FrameRecipe recipe, @Nullable Supplier<Object> callee, @Nullable Frame entered) {
    return recipe.caller == null
        ? interpret(recipe, callee, entered)
        : run(recipe.caller, () -> Stmt.resultOf(interpret(recipe, callee, null)), entered);
  }

  private @Nullable Object interpret(
      FrameRecipe recipe, @Nullable Supplier<Object> callee, @Nullable Frame entered) {
    if (recipe.continuation != null) {
      Object[] values = recipe.restore(null, passed);
      return recipe.continuation.resume(
          values, callee != null ? callee.get() : recipe.after ? values[values.length - 1] : null);
    }
    FunctionBody body = recipe.template.body();
    Frame frame = entered != null ? entered : new Frame(recipe.template, body.frameSize());
    Object[] pending = recipe.restore(frame, passed);
    Object own = pending[pending.length - 1];
    Stmt root = entered != null ? code.entry.root() : body.root();
    Resumption point =
        recipe.point(
            root,
            pending,
            callee == null
                ? () -> own
                : () -> {
                  frame.position = recipe.position();
                  Object result = callee.get();
                  return switch (recipe.returned) {
                    case AS_IS -> result;
                    case IF_OBJECT -> result instanceof JsObject ? result : own;
                    case IGNORED -> own;
                  };
                });
    if (entered == null || !code.entry.isRegion()) {
      return Activation.run(frame, root, point);
    }
    Stmt outer = frame.leftLoop;
    frame.leftLoop = root;
    try {
      return root.resume(frame, point);
    } finally {
      frame.leftLoop = outer;
    }
  }
}
