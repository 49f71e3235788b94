package dev.badak.stdlib.weak;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.collection.InitialContents;
import dev.badak.stdlib.family.Family;

/** ECMA-262 #sec-weakmap-objects */
public final class JsWeakMap extends JsObject {
  private final WeakEntries entries;

  private JsWeakMap(Realm realm, JsObject prototype) {
    super(prototype);
    this.entries = new WeakEntries(realm);
  }

  /** ECMA-262 #sec-weakmap-iterable */
  @Builtin(name = "WeakMap", kind = Builtin.Kind.CONSTRUCTOR)
  static Object construct(Realm realm, Object newTarget, Object iterable) {
    JsObject prototype = Family.prototypeFor(newTarget, "WeakMap", Intrinsic.WEAK_MAP_PROTOTYPE);
    return InitialContents.addEntries(realm, new JsWeakMap(realm, prototype), iterable);
  }

  /** ECMA-262 #sec-weakmap.prototype.get */
  @Builtin(name = "get", length = 1, pure = true)
  static Object lookUp(Realm realm, Object self, Object key) {
    Object value = entries(self, "WeakMap.prototype.get").get(key);
    return value == null ? UNDEFINED : value;
  }

  /** ECMA-262 #sec-weakmap.prototype.set */
  @Builtin(name = "set", length = 2)
  static Object store(Realm realm, Object self, Object key, Object value) {
    entries(self, "WeakMap.prototype.set").put(checkKey(realm, key), value);
    return self;
  }

  /** ECMA-262 #sec-weakmap.prototype.has */
  @Builtin(name = "has", length = 1, pure = true)
  static boolean contains(Realm realm, Object self, Object key) {
    return entries(self, "WeakMap.prototype.has").get(key) != null;
  }

  /** ECMA-262 #sec-weakmap.prototype.delete */
  @Builtin(name = "delete", length = 1)
  static boolean remove(Realm realm, Object self, Object key) {
    return entries(self, "WeakMap.prototype.delete").remove(key);
  }

  /** ECMA-262 #sec-weakmap.prototype.getorinsert */
  @Builtin(name = "getOrInsert", length = 2)
  static Object getOrInsert(Realm realm, Object self, Object key, Object value) {
    WeakEntries entries = entries(self, "WeakMap.prototype.getOrInsert");
    Object known = entries.get(checkKey(realm, key));
    if (known != null) {
      return known;
    }
    entries.put(key, value);
    return value;
  }

  /** ECMA-262 #sec-weakmap.prototype.getorinsertcomputed */
  @Builtin(name = "getOrInsertComputed", length = 2)
  static Object getOrInsertComputed(Realm realm, Object self, Object key, Object callback) {
    WeakEntries entries = entries(self, "WeakMap.prototype.getOrInsertComputed");
    Object value = entries.get(checkKey(realm, key));
    JsFunction compute = JsFunction.cast(callback);
    if (value == null) {
      value = compute.call(UNDEFINED, key);
      entries.put(key, value);
    }
    return value;
  }

  private static WeakEntries entries(Object self, String method) {
    return Family.receiver(self, JsWeakMap.class, method).entries;
  }

  private static Object checkKey(Realm realm, Object key) {
    return Liveness.requireHoldable(realm, key, "Invalid value used as weak map key");
  }
}
