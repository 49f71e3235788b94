package dev.badak.stdlib.weak;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.collection.InitialContents;
import dev.badak.stdlib.family.Family;

/** ECMA-262 #sec-weakset-objects */
public final class JsWeakSet extends JsObject {
  private final WeakEntries entries;

  private JsWeakSet(Realm realm, JsObject prototype) {
    super(prototype);
    this.entries = new WeakEntries(realm);
  }

  /** ECMA-262 #sec-weakset-iterable */
  @Builtin(name = "WeakSet", kind = Builtin.Kind.CONSTRUCTOR)
  static Object construct(Realm realm, Object newTarget, Object iterable) {
    JsObject prototype = Family.prototypeFor(newTarget, "WeakSet", Intrinsic.WEAK_SET_PROTOTYPE);
    return InitialContents.addValues(realm, new JsWeakSet(realm, prototype), iterable);
  }

  /** ECMA-262 #sec-weakset.prototype.add */
  @Builtin(name = "add", length = 1)
  static Object add(Realm realm, Object self, Object value) {
    entries(self, "WeakSet.prototype.add")
        .put(Liveness.requireHoldable(realm, value, "Invalid value used in weak set"), UNDEFINED);
    return self;
  }

  /** ECMA-262 #sec-weakset.prototype.has */
  @Builtin(name = "has", length = 1, pure = true)
  static boolean contains(Realm realm, Object self, Object value) {
    return entries(self, "WeakSet.prototype.has").get(value) != null;
  }

  /** ECMA-262 #sec-weakset.prototype.delete */
  @Builtin(name = "delete", length = 1)
  static boolean remove(Realm realm, Object self, Object value) {
    return entries(self, "WeakSet.prototype.delete").remove(value);
  }

  private static WeakEntries entries(Object self, String method) {
    return Family.receiver(self, JsWeakSet.class, method).entries;
  }
}
