package dev.badak.compiler.code;

import dev.badak.interpreter.execution.Activation;
import dev.badak.interpreter.execution.Frame;
import dev.badak.interpreter.execution.FunctionBody;
import dev.badak.interpreter.execution.Handover;
import dev.badak.interpreter.execution.Resumption;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.value.Numbers;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A deoptimisation under way. The exit adds its live values, several to a call so that it stays
 * small, and then the interpreter finishes each function that was running, innermost first.
 */
public final class Bailout {
  /** The most values that one call adds. */
  public static final int BATCH = 4;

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

  public Bailout add(Object a, Object b) {
    return add(a).add(b);
  }

  public Bailout add(Object a, Object b, Object c) {
    return add(a, b).add(c);
  }

  public Bailout add(Object a, Object b, Object c, Object d) {
    return add(a, b).add(c, d);
  }

  public Bailout add(int a) {
    return add(Integer.valueOf(a));
  }

  public Bailout add(int a, int b) {
    return add(a).add(b);
  }

  public Bailout add(int a, int b, int c) {
    return add(a, b).add(c);
  }

  public Bailout add(int a, int b, int c, int d) {
    return add(a, b).add(c, d);
  }

  public Bailout add(double a) {
    return add(Numbers.box(a));
  }

  public Bailout add(double a, double b) {
    return add(a).add(b);
  }

  public Bailout add(double a, double b, double c) {
    return add(a, b).add(c);
  }

  public Bailout add(double a, double b, double c, double d) {
    return add(a, b).add(c, d);
  }

  public Bailout add(boolean a) {
    return add(Boolean.valueOf(a));
  }

  /** For code that was called. */
  public Object resume() {
    return Handover.finish(resumeIn(null));
  }

  /** For code that started from a frame, which a coroutine must keep using. */
  public Object resumeIn(@Nullable Frame entered) {
    StackRoom.ensure();
    return run(exit.frame, null, entered);
  }

  /**
   * Runs the outermost frame first, so that it is on the stack, and can catch, while callees run.
   */
  private Object run(
      FrameRecipe recipe, @Nullable Supplier<Object> callee, @Nullable Frame entered) {
    if (recipe.caller != null) {
      return run(recipe.caller, () -> Handover.finish(interpret(recipe, callee, null)), entered);
    }
    code.observer.exited(code, exit);
    return interpret(recipe, callee, entered);
  }

  private Object interpret(
      FrameRecipe recipe, @Nullable Supplier<Object> callee, @Nullable Frame entered) {
    Object[] values = recipe.values(passed);
    FunctionBody body = recipe.template.body();
    Frame frame =
        entered != null ? entered : new Frame(recipe.template, new Object[body.frameSize()]);
    System.arraycopy(values, 0, frame.locals, 0, body.frameSize());
    frame.backEdges = 0;
    Object own = values[values.length - 1];
    Resumption point =
        recipe.point(
            values,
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
    return Activation.run(frame, body.root(), point);
  }
}
