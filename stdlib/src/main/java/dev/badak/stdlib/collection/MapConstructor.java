package dev.badak.stdlib.collection;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;
import java.util.function.UnaryOperator;

/** ECMA-262 #sec-map-constructor */
final class MapConstructor {
  private MapConstructor() {}

  /** ECMA-262 #sec-map-iterable */
  @Builtin(name = "Map", kind = Builtin.Kind.CONSTRUCTOR)
  static Object construct(Realm realm, Object newTarget, Object iterable) {
    JsMap map = new JsMap(Family.prototypeFor(newTarget, "Map", Intrinsic.MAP_PROTOTYPE));
    return InitialContents.addEntries(realm, map, iterable);
  }

  /** ECMA-262 #sec-map.groupby */
  @Builtin(name = "groupBy", length = 2)
  static Object groupBy(Realm realm, Object self, Object items, Object callback) {
    JsMap map = new JsMap(realm.intrinsic(Intrinsic.MAP_PROTOTYPE));
    Groups.collect(realm, map.table, items, callback, UnaryOperator.identity());
    return map;
  }
}
