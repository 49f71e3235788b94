package dev.badak.interpreter.expression;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.grammar.ast.Expression;
import dev.badak.interpreter.cache.KeyedCache;
import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;
import dev.badak.runtime.object.ArraySite;
import dev.badak.runtime.object.ElementKind;
import dev.badak.runtime.object.Elements;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import org.jspecify.annotations.Nullable;

/** A call. Its first operands are the receiver and the callee. */
public final class Call extends Invocation {
  /** Whether a result has been something other than an int; it guides the calls to {@code Math}. */
  public boolean sawWideResult;

  /**
   * The kinds of element, as {@link KeyedCache} names them, of the arrays that built-ins got as
   * receivers.
   */
  public int elementKinds;

  private @Nullable ArraySite arrays;

  public Call(int position, @Nullable Expression written, boolean listed, Expr... operands) {
    super(position, written, listed, operands);
  }

  /** The site of the arrays that an inlined built-in makes here. */
  public ArraySite arrays() {
    if (arrays == null) {
      arrays = new ArraySite();
    }
    return arrays;
  }

  @Override
  public JsFunction check(Object callee) {
    if (callee instanceof JsFunction function) {
      return function;
    }
    throw refuse(callee, "function");
  }

  @Override
  protected Object execute(Frame frame) {
    Object self = first.eval(frame);
    Object callee = second.eval(frame);
    int count = operands.length - 2;
    if (listed || count > 4) {
      Object[] arguments = evalArguments(frame);
      frame.position = position;
      return record(callee).apply(self, arguments);
    }
    Object a = count > 0 ? third.eval(frame) : UNDEFINED;
    Object b = count > 1 ? operands[3].eval(frame) : UNDEFINED;
    Object c = count > 2 ? operands[4].eval(frame) : UNDEFINED;
    Object d = count > 3 ? operands[5].eval(frame) : UNDEFINED;
    frame.position = position;
    JsFunction function = record(callee);

    Object result =
        switch (count) {
          case 0 -> function.code.call0(function, self);
          case 1 -> function.code.call1(function, self, a);
          case 2 -> function.code.call2(function, self, a, b);
          case 3 -> function.code.call3(function, self, a, b, c);
          default -> function.code.call4(function, self, a, b, c, d);
        };
    return observed(self, result);
  }

  private Object observed(Object self, Object result) {
    sawWideResult |= !(result instanceof Integer);
    if (reachesBuiltin && self instanceof JsArray array) {
      recordElements(array, result);
    }
    return result;
  }

  private void recordElements(JsArray receiver, Object result) {
    if (Elements.capacity(receiver.elements) > 0) {
      elementKinds |= KeyedCache.kindOf(receiver.elements);
    }
    if (result instanceof JsArray array && Elements.isDense(array.elements)) {
      arrays().widen(ElementKind.of(array.elements));
    }
  }

  @Override
  public Object applyAll(Object[] values) {
    return observed(values[0], record(values[1]).apply(values[0], arguments(values)));
  }
}
