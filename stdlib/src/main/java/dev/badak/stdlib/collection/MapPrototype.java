package dev.badak.stdlib.collection;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;
import dev.badak.stdlib.family.IterationKind;

/** ECMA-262 #sec-properties-of-the-map-prototype-object */
final class MapPrototype {
  private MapPrototype() {}

  private static JsMap map(Object self, String method) {
    if (self instanceof JsMap map) {
      return map;
    }
    throw Family.incompatible(self, "Map.prototype." + method);
  }

  /** ECMA-262 #sec-map.prototype.get */
  @Builtin(name = "get", length = 1, pure = true)
  static Object get(Realm realm, Object self, Object key) {
    Object value = map(self, "get").table.get(key);
    return value == null ? UNDEFINED : value;
  }

  /** ECMA-262 #sec-map.prototype.set */
  @Builtin(name = "set", length = 2)
  static Object set(Realm realm, Object self, Object key, Object value) {
    map(self, "set").table.put(key, value);
    return self;
  }

  /** ECMA-262 #sec-map.prototype.has */
  @Builtin(name = "has", length = 1, pure = true)
  static boolean has(Realm realm, Object self, Object key) {
    return map(self, "has").table.has(key);
  }

  /** ECMA-262 #sec-map.prototype.delete */
  @Builtin(name = "delete", length = 1)
  static boolean delete(Realm realm, Object self, Object key) {
    return map(self, "delete").table.remove(key);
  }

  /** ECMA-262 #sec-map.prototype.clear */
  @Builtin(name = "clear")
  static void clear(Realm realm, Object self) {
    map(self, "clear").table.clear();
  }

  /** ECMA-262 #sec-get-map.prototype.size */
  @Builtin(name = "size", kind = Builtin.Kind.GETTER, pure = true)
  static int size(Realm realm, Object self) {
    return map(self, "size").table.size();
  }

  /** ECMA-262 #sec-map.prototype.getorinsert */
  @Builtin(name = "getOrInsert", length = 2)
  static Object getOrInsert(Realm realm, Object self, Object key, Object value) {
    OrderedTable table = map(self, "getOrInsert").table;
    Object known = table.get(key);
    if (known != null) {
      return known;
    }
    table.put(key, value);
    return value;
  }

  /** ECMA-262 #sec-map.prototype.getorinsertcomputed */
  @Builtin(name = "getOrInsertComputed", length = 2)
  static Object getOrInsertComputed(Realm realm, Object self, Object key, Object callback) {
    OrderedTable table = map(self, "getOrInsertComputed").table;
    JsFunction compute = JsFunction.cast(callback);
    Object value = table.get(key);
    if (value == null) {
      value = compute.call(UNDEFINED, OrderedTable.canonical(key));
      table.put(key, value);
    }
    return value;
  }

  /** ECMA-262 #sec-map.prototype.foreach */
  @Builtin(name = "forEach", length = 1)
  static void forEach(Realm realm, Object self, Object callback, Object thisArg) {
    visit(realm, self, map(self, "forEach").table, callback, thisArg);
  }

  /** The {@code forEach} of maps and sets alike. */
  static void visit(
      Realm realm, Object collection, OrderedTable table, Object callback, Object thisArg) {
    JsFunction action = JsFunction.cast(callback);
    OrderedTable.Cursor cursor = table.cursor();
    for (Object key = cursor.next(); key != null; key = cursor.next()) {
      action.code.call3(action, thisArg, cursor.value(), key, collection);
      realm.agent.interrupts.poll();
    }
  }

  /** ECMA-262 #sec-map.prototype.entries */
  @Builtin(name = "entries", aliases = "@@iterator")
  static Object entries(Realm realm, Object self) {
    return new CollectionIterator(realm, map(self, "entries"), IterationKind.ENTRIES);
  }

  /** ECMA-262 #sec-map.prototype.keys */
  @Builtin(name = "keys")
  static Object keys(Realm realm, Object self) {
    return new CollectionIterator(realm, map(self, "keys"), IterationKind.KEYS);
  }

  /** ECMA-262 #sec-map.prototype.values */
  @Builtin(name = "values")
  static Object values(Realm realm, Object self) {
    return new CollectionIterator(realm, map(self, "values"), IterationKind.VALUES);
  }
}
