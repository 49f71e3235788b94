package dev.badak.stdlib.collection;

import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Iteration;
import dev.badak.runtime.value.Oddball;
import java.util.function.Consumer;

/** Fills a new collection from its constructor's argument, through the method that it inherits. */
public final class InitialContents {
  private InitialContents() {}

  /** Calls {@code add} with each value. */
  public static JsObject addValues(Realm realm, JsObject set, Object iterable) {
    return fill(realm, set, iterable, false);
  }

  /** Calls {@code set} with each pair (ECMA-262 #sec-add-entries-from-iterable). */
  public static JsObject addEntries(Realm realm, JsObject map, Object iterable) {
    return fill(realm, map, iterable, true);
  }

  private static JsObject fill(Realm realm, JsObject collection, Object iterable, boolean pairs) {
    if (!(iterable instanceof Oddball)) {
      Adder adder =
          new Adder(collection, JsFunction.cast(collection.get(pairs ? "set" : "add")), pairs);
      Iteration.of(realm, iterable).forEach(adder);
    }
    return collection;
  }

  private record Adder(JsObject collection, JsFunction method, boolean pairs)
      implements Consumer<Object> {
    @Override
    public void accept(Object value) {
      if (!pairs) {
        method.call(collection, value);
      } else if (value instanceof JsObject entry) {
        method.call(collection, entry.get(0), entry.get(1));
      } else {
        throw Errors.typeError(
            "Iterator value " + Errors.describe(value) + " is not an entry object");
      }
    }
  }
}
