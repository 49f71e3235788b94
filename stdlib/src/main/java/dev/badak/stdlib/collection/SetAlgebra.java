package dev.badak.stdlib.collection;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Iteration;
import org.jspecify.annotations.Nullable;

/**
 * The methods of {@code Set.prototype} that take another set. Where either would do, they walk the
 * smaller set and ask the larger; which one is walked decides the order of the result.
 */
final class SetAlgebra {
  private SetAlgebra() {}

  /** ECMA-262 #sec-set.prototype.union */
  @Builtin(name = "union", length = 1)
  static Object union(Realm realm, Object self, Object argument) {
    OrderedTable own = SetPrototype.set(self, "union").table;
    Iteration keys = SetLike.of(argument).keys(realm);
    OrderedTable result = own.copy();
    for (Object key = keys.step(); key != null; key = keys.step()) {
      result.add(key);
    }
    return newSet(realm, result);
  }

  /** ECMA-262 #sec-set.prototype.intersection */
  @Builtin(name = "intersection", length = 1)
  static Object intersection(Realm realm, Object self, Object argument) {
    OrderedTable own = SetPrototype.set(self, "intersection").table;
    SetLike other = SetLike.of(argument);
    OrderedTable result = OrderedTable.ofKeys();
    if (own.size() <= other.size()) {
      OrderedTable.Cursor cursor = own.cursor();
      for (Object key = nextWhere(true, cursor, other);
          key != null;
          key = nextWhere(true, cursor, other)) {
        result.add(key);
      }
    } else {
      Iteration keys = other.keys(realm);
      for (Object key = keys.step(); key != null; key = keys.step()) {
        if (own.has(key)) {
          result.add(key);
        }
      }
    }
    return newSet(realm, result);
  }

  /** ECMA-262 #sec-set.prototype.difference */
  @Builtin(name = "difference", length = 1)
  static Object difference(Realm realm, Object self, Object argument) {
    OrderedTable own = SetPrototype.set(self, "difference").table;
    SetLike other = SetLike.of(argument);
    OrderedTable result = own.copy();
    if (own.size() <= other.size()) {
      OrderedTable.Cursor cursor = result.cursor();
      for (Object key = nextWhere(true, cursor, other);
          key != null;
          key = nextWhere(true, cursor, other)) {
        result.remove(key);
      }
    } else {
      Iteration keys = other.keys(realm);
      for (Object key = keys.step(); key != null; key = keys.step()) {
        result.remove(key);
      }
    }
    return newSet(realm, result);
  }

  /** ECMA-262 #sec-set.prototype.symmetricdifference */
  @Builtin(name = "symmetricDifference", length = 1)
  static Object symmetricDifference(Realm realm, Object self, Object argument) {
    OrderedTable own = SetPrototype.set(self, "symmetricDifference").table;
    Iteration keys = SetLike.of(argument).keys(realm);
    OrderedTable result = own.copy();
    for (Object key = keys.step(); key != null; key = keys.step()) {
      if (own.has(key)) {
        result.remove(key);
      } else {
        result.add(key);
      }
    }
    return newSet(realm, result);
  }

  /** ECMA-262 #sec-set.prototype.issubsetof */
  @Builtin(name = "isSubsetOf", length = 1)
  static boolean isSubsetOf(Realm realm, Object self, Object argument) {
    OrderedTable own = SetPrototype.set(self, "isSubsetOf").table;
    SetLike other = SetLike.of(argument);
    return own.size() <= other.size() && nextWhere(false, own.cursor(), other) == null;
  }

  /** ECMA-262 #sec-set.prototype.issupersetof */
  @Builtin(name = "isSupersetOf", length = 1)
  static boolean isSupersetOf(Realm realm, Object self, Object argument) {
    OrderedTable own = SetPrototype.set(self, "isSupersetOf").table;
    SetLike other = SetLike.of(argument);
    return own.size() >= other.size() && !anyWhere(false, other.keys(realm), own);
  }

  /** ECMA-262 #sec-set.prototype.isdisjointfrom */
  @Builtin(name = "isDisjointFrom", length = 1)
  static boolean isDisjointFrom(Realm realm, Object self, Object argument) {
    OrderedTable own = SetPrototype.set(self, "isDisjointFrom").table;
    SetLike other = SetLike.of(argument);
    return own.size() <= other.size()
        ? nextWhere(true, own.cursor(), other) == null
        : !anyWhere(true, other.keys(realm), own);
  }

  /** The cursor's next key that is in the other set, or that is not; null if there is none. */
  private static @Nullable Object nextWhere(
      boolean present, OrderedTable.Cursor cursor, SetLike other) {
    Object key = cursor.next();
    while (key != null && other.has(key) != present) {
      key = cursor.next();
    }
    return key;
  }

  /** Whether some key is in the table, or is not; the iterator is closed at the first. */
  private static boolean anyWhere(boolean present, Iteration keys, OrderedTable table) {
    for (Object key = keys.step(); key != null; key = keys.step()) {
      if (table.has(key) == present) {
        Iteration.close(keys.iterator());
        return true;
      }
    }
    return false;
  }

  private static JsSet newSet(Realm realm, OrderedTable table) {
    return new JsSet(realm.intrinsic(Intrinsic.SET_PROTOTYPE), table);
  }
}
