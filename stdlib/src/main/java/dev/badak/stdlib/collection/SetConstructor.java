package dev.badak.stdlib.collection;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;

/** ECMA-262 #sec-set-constructor */
final class SetConstructor {
  private SetConstructor() {}

  /** ECMA-262 #sec-set-iterable */
  @Builtin(name = "Set", kind = Builtin.Kind.CONSTRUCTOR)
  static Object construct(Realm realm, Object newTarget, Object iterable) {
    JsSet set = new JsSet(Family.prototypeFor(newTarget, "Set", Intrinsic.SET_PROTOTYPE));
    return InitialContents.addValues(realm, set, iterable);
  }
}
