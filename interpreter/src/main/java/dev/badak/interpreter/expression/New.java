package dev.badak.interpreter.expression;

import dev.badak.grammar.ast.Expression;
import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;
import dev.badak.runtime.object.ArraySite;
import dev.badak.runtime.object.ElementKind;
import dev.badak.runtime.object.Elements;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import org.jspecify.annotations.Nullable;

/**
 * {@code new} or {@code super()}. Its first operands are {@code new.target}, which is undefined
 * where it is the callee itself, and the callee.
 */
public final class New extends Invocation {
  /** What {@code new Array} here has come to hold. */
  public final ArraySite arrays = new ArraySite();

  /** The {@code new.target} that a {@code super()} here has had, if it has had only one. */
  public @Nullable JsFunction onlyTarget;

  private boolean sawOtherTarget;

  public New(int position, @Nullable Expression written, boolean listed, Expr... operands) {
    super(position, written, listed, operands);
  }

  @Override
  public JsFunction check(Object callee) {
    if (JsFunction.isConstructor(callee)) {
      return (JsFunction) callee;
    }
    throw refuse(callee, "constructor");
  }

  @Override
  protected Object execute(Frame frame) {
    Object newTarget = first.eval(frame);
    Object callee = second.eval(frame);
    Object[] arguments = evalArguments(frame);
    frame.position = position;
    return construct(newTarget, callee, arguments);
  }

  @Override
  public Object applyAll(Object[] values) {
    return construct(values[0], values[1], arguments(values));
  }

  public JsObject construct(Object newTarget, Object callee, Object[] arguments) {
    JsFunction function = record(callee);
    if (newTarget != onlyTarget && !sawOtherTarget && newTarget instanceof JsFunction target) {
      sawOtherTarget = onlyTarget != null;
      onlyTarget = sawOtherTarget ? null : target;
    }
    JsObject made =
        function.code.construct(
            function, newTarget instanceof JsFunction target ? target : function, arguments);
    if (made instanceof JsArray array
        && array.site == null
        && (array.isDense() || array.awaitsStore())) {
      array.site = arrays;
      if (arrays.kind() != ElementKind.NONE) {
        Elements.reserve(array, arrays.kind(), array.length);
      }
    }
    return made;
  }
}
