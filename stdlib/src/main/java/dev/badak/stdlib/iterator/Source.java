package dev.badak.stdlib.iterator;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.operation.Iteration;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Symbol;
import org.jspecify.annotations.Nullable;

/** An iterator that a helper reads, with the callback that it applies to the values. */
final class Source {
  final Iteration iteration;
  private final JsFunction callback;
  private long index;

  Source(Realm realm, Object self, String method, Object callback) {
    JsObject iterator = IteratorArguments.receiver(self, method);
    this.callback = IteratorArguments.callback(iterator, callback);
    this.iteration = new Iteration(realm, iterator);
  }

  /** ECMA-262 #sec-getiteratorflattenable, for callers that accept no string. */
  static Iteration flatten(Realm realm, Object value, String method) {
    if (!(value instanceof JsObject)) {
      throw Errors.typeError(method + " called on non-object");
    }
    return iterableOrIterator(realm, value);
  }

  static Iteration iterableOrIterator(Realm realm, Object value) {
    JsFunction method = Access.getMethod(realm, value, Symbol.ITERATOR);
    return new Iteration(
        realm, Iteration.requireIterator(method == null ? value : method.call(value)));
  }

  @Nullable Object step() {
    return iteration.step();
  }

  /** Calls the callback with the value and its index; the iterator is closed if that throws. */
  Object apply(Object value) {
    return apply(null, value);
  }

  /** Likewise, with a running total as the first argument unless that is null. */
  Object apply(@Nullable Object total, Object value) {
    Object at = Numbers.box(index++);
    try {
      return total == null
          ? callback.call(UNDEFINED, value, at)
          : callback.call(UNDEFINED, total, value, at);
    } catch (JsException | StackOverflowError thrown) {
      Iteration.closeQuietly(iteration.iterator());
      throw thrown;
    }
  }

  /** Counts a value that the callback does not see. */
  void pass() {
    index++;
  }

  /** The next value for which the callback gives the answer, or null when there is none. */
  @Nullable Object nextGiving(boolean answer) {
    Object value = step();
    while (value != null && Conversions.toBoolean(apply(value)) != answer) {
      value = step();
    }
    return value;
  }
}
