package dev.badak.stdlib.collection;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;
import dev.badak.stdlib.family.IterationKind;

/** ECMA-262 #sec-properties-of-the-set-prototype-object; see also {@link SetAlgebra}. */
final class SetPrototype {
  private SetPrototype() {}

  static JsSet set(Object self, String method) {
    if (self instanceof JsSet set) {
      return set;
    }
    throw Family.incompatible(self, "Set.prototype." + method);
  }

  /** ECMA-262 #sec-set.prototype.has */
  @Builtin(name = "has", length = 1, pure = true)
  static boolean has(Realm realm, Object self, Object value) {
    return set(self, "has").table.has(value);
  }

  /** ECMA-262 #sec-set.prototype.add */
  @Builtin(name = "add", length = 1)
  static Object add(Realm realm, Object self, Object value) {
    set(self, "add").table.add(value);
    return self;
  }

  /** ECMA-262 #sec-set.prototype.delete */
  @Builtin(name = "delete", length = 1)
  static boolean delete(Realm realm, Object self, Object value) {
    return set(self, "delete").table.remove(value);
  }

  /** ECMA-262 #sec-set.prototype.clear */
  @Builtin(name = "clear")
  static void clear(Realm realm, Object self) {
    set(self, "clear").table.clear();
  }

  /** ECMA-262 #sec-get-set.prototype.size */
  @Builtin(name = "size", kind = Builtin.Kind.GETTER, pure = true)
  static int size(Realm realm, Object self) {
    return set(self, "size").table.size();
  }

  /** ECMA-262 #sec-set.prototype.foreach */
  @Builtin(name = "forEach", length = 1)
  static void forEach(Realm realm, Object self, Object callback, Object thisArg) {
    MapPrototype.visit(realm, self, set(self, "forEach").table, callback, thisArg);
  }

  /** ECMA-262 #sec-set.prototype.entries */
  @Builtin(name = "entries")
  static Object entries(Realm realm, Object self) {
    return new CollectionIterator(realm, set(self, "entries"), IterationKind.ENTRIES);
  }

  /** ECMA-262 #sec-set.prototype.values */
  @Builtin(
      name = "values",
      aliases = {"keys", "@@iterator"})
  static Object values(Realm realm, Object self) {
    return new CollectionIterator(realm, set(self, "values"), IterationKind.KEYS);
  }
}
