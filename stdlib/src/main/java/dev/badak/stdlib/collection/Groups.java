package dev.badak.stdlib.collection;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Iteration;
import dev.badak.runtime.value.Numbers;
import java.util.function.UnaryOperator;

/** ECMA-262 #sec-groupby */
public final class Groups {
  private Groups() {}

  /** Fills the map with an array of items for each key that the callback gives, once converted. */
  public static void collect(
      Realm realm,
      OrderedTable groups,
      Object items,
      Object callback,
      UnaryOperator<Object> toKey) {
    JsFunction classify = JsFunction.cast(callback);
    long[] index = {0};
    Iteration.of(realm, items)
        .forEach(
            item -> {
              Object key = toKey.apply(classify.call(UNDEFINED, item, Numbers.box(index[0]++)));
              if (groups.get(key) instanceof JsArray group) {
                group.append(item);
              } else {
                groups.put(key, JsArray.of(realm, item));
              }
            });
  }
}
