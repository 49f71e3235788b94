package dev.badak.stdlib.collection;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Iteration;
import dev.badak.runtime.operation.NativeIterator;
import dev.badak.stdlib.family.Family;
import dev.badak.stdlib.family.IterationKind;
import org.jspecify.annotations.Nullable;

/** ECMA-262 #sec-map-iterator-objects and #sec-set-iterator-objects */
public final class CollectionIterator extends NativeIterator {
  private final Realm realm;
  private final IterationKind kind;
  private final boolean overMap;

  /** Null once the iterator has finished, whatever is added later. */
  private OrderedTable.@Nullable Cursor cursor;

  CollectionIterator(Realm realm, JsMap map, IterationKind kind) {
    this(realm, map.table, kind, Intrinsic.MAP_ITERATOR_PROTOTYPE, Intrinsic.MAP_ITERATOR_NEXT);
  }

  CollectionIterator(Realm realm, JsSet set, IterationKind kind) {
    this(realm, set.table, kind, Intrinsic.SET_ITERATOR_PROTOTYPE, Intrinsic.SET_ITERATOR_NEXT);
  }

  private CollectionIterator(
      Realm realm, OrderedTable table, IterationKind kind, Intrinsic prototype, Intrinsic next) {
    super(realm.intrinsic(prototype), realm.function(next));
    this.realm = realm;
    this.kind = kind;
    this.overMap = prototype == Intrinsic.MAP_ITERATOR_PROTOTYPE;
    this.cursor = table.cursor();
  }

  /** ECMA-262 #sec-%mapiteratorprototype%.next */
  @Builtin(name = "next", kind = Builtin.Kind.HIDDEN)
  static Object nextOfMap(Realm realm, Object self) {
    return next(realm, self, true, "Map Iterator.prototype.next");
  }

  /** ECMA-262 #sec-%setiteratorprototype%.next */
  @Builtin(name = "next", kind = Builtin.Kind.HIDDEN)
  static Object nextOfSet(Realm realm, Object self) {
    return next(realm, self, false, "Set Iterator.prototype.next");
  }

  private static Object next(Realm realm, Object self, boolean overMap, String method) {
    if (self instanceof CollectionIterator iterator && iterator.overMap == overMap) {
      return Iteration.resultOfStep(realm, iterator.step());
    }
    throw Family.incompatible(self, method);
  }

  public boolean isOverMap() {
    return overMap;
  }

  public IterationKind kind() {
    return kind;
  }

  /** A cursor over what is left, which does not move the iterator; null once that has finished. */
  public OrderedTable.@Nullable Cursor preview() {
    return cursor == null ? null : cursor.copy();
  }

  @Override
  public @Nullable Object step() {
    OrderedTable.Cursor place = cursor;
    Object key = place == null ? null : place.next();
    if (place == null || key == null) {
      cursor = null;
      return null;
    } else if (kind == IterationKind.ENTRIES) {
      return new JsArray(realm.arrayShape(), new Object[] {key, place.value()}, 2);
    }
    return kind == IterationKind.KEYS ? key : place.value();
  }
}
