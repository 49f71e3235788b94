package dev.badak.interpreter.lowering;

import dev.badak.grammar.ast.Expression;
import dev.badak.interpreter.expression.WrittenForm;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.operation.ArrayIteration;
import dev.badak.runtime.operation.Iteration;
import dev.badak.runtime.value.Oddball;
import dev.badak.runtime.value.Symbol;

/** What {@code ...iterable} does, in an array literal or among arguments. */
final class Spreading {
  private Spreading() {}

  static void appendAll(Realm realm, JsArray target, Object iterable, Expression.Spread written) {
    appendAll(realm, target, iterable, methodOf(realm, iterable, written));
  }

  /** The arguments of a call that has no others. */
  static Object[] toList(Realm realm, Object iterable, Expression.Spread written) {
    JsFunction method = methodOf(realm, iterable, written);
    if (ArrayIteration.isPlain(realm, iterable, method)
        && ((JsArray) iterable).isDense()
        && realm.agent.plainPrototypes.holds()) {
      return Access.listFromArrayLike(iterable);
    }
    JsArray values = JsArray.empty(realm);
    Iteration iteration = Iteration.from(realm, iterable, method);
    // Stopping at one too many lets an endless iterator be refused.
    for (Object value = iteration.step(); value != null; value = iteration.step()) {
      values.append(value);
      if (values.length() > JsFunction.MAX_ARGUMENTS) {
        break;
      }
    }
    return Access.listFromArrayLike(values);
  }

  private static void appendAll(Realm realm, JsArray target, Object iterable, JsFunction method) {
    if (ArrayIteration.isPlain(realm, iterable, method)) {
      JsArray source = (JsArray) iterable;
      for (long i = 0; i < source.length(); i++) {
        realm.agent.interrupts.poll();
        target.append(source.get(i));
      }
      return;
    }
    Iteration iteration = Iteration.from(realm, iterable, method);
    for (Object value = iteration.step(); value != null; value = iteration.step()) {
      target.append(value);
    }
  }

  private static JsFunction methodOf(Realm realm, Object iterable, Expression.Spread written) {
    if (!(iterable instanceof Oddball)
        && Access.get(realm, iterable, Symbol.ITERATOR) instanceof JsFunction method) {
      return method;
    }
    throw Errors.typeError(WrittenForm.of(written.argument()) + " is not iterable");
  }
}
