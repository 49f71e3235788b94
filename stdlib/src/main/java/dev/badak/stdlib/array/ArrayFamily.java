package dev.badak.stdlib.array;

import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Elements;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.object.Shape;
import dev.badak.runtime.value.Symbol;
import dev.badak.stdlib.family.Family;
import dev.badak.stdlib.family.SpeciesTable;

/** {@code Array}, its prototype and its iterators. */
public final class ArrayFamily implements Family {
  private static final String[] UNSCOPABLES = {
    "at",
    "copyWithin",
    "entries",
    "fill",
    "find",
    "findIndex",
    "findLast",
    "findLastIndex",
    "flat",
    "flatMap",
    "includes",
    "keys",
    "toReversed",
    "toSorted",
    "toSpliced",
    "values"
  };

  @Override
  public JsObject create(Realm realm, Intrinsic intrinsic) {
    return switch (intrinsic) {
      case ARRAY -> ArrayConstructorTable.construct(realm);
      case ARRAY_PROTOTYPE ->
          new JsArray(
              Shape.root(realm.intrinsic(Intrinsic.OBJECT_PROTOTYPE), JsArray.class),
              Elements.NONE,
              0);
      case ARRAY_VALUES -> ArrayPrototypeTable.values(realm);
      case ARRAY_TO_STRING -> ArrayTextTable.text(realm);
      case ARRAY_ITERATOR_PROTOTYPE -> Family.inheriting(realm, Intrinsic.ITERATOR_PROTOTYPE);
      case ARRAY_ITERATOR_NEXT -> ArrayIteratorTable.next(realm);
      default -> throw new IllegalArgumentException(intrinsic.name());
    };
  }

  @Override
  public void populate(Realm realm, Intrinsic intrinsic, JsObject object) {
    switch (intrinsic) {
      case ARRAY -> {
        Family.putPrototype(realm, object, Intrinsic.ARRAY_PROTOTYPE);
        ArrayConstructorTable.install(realm, object);
        SpeciesTable.install(realm, object);
      }
      case ARRAY_PROTOTYPE -> populatePrototype(realm, object);
      case ARRAY_ITERATOR_PROTOTYPE -> {
        object.put("next", realm.intrinsic(Intrinsic.ARRAY_ITERATOR_NEXT), Attributes.HIDDEN);
        Family.putTag(object, "Array Iterator");
      }
      default -> {}
    }
  }

  private static void populatePrototype(Realm realm, JsObject prototype) {
    Family.putConstructor(realm, prototype, Intrinsic.ARRAY);
    ArrayPrototypeTable.install(realm, prototype);
    ArrayEditsTable.install(realm, prototype);
    ArrayCopiesTable.install(realm, prototype);
    ArraySearchTable.install(realm, prototype);
    ArrayCallbacksTable.install(realm, prototype);
    ArraySortTable.install(realm, prototype);
    ArrayTextTable.install(realm, prototype);
    prototype.put("toString", realm.intrinsic(Intrinsic.ARRAY_TO_STRING), Attributes.HIDDEN);
    JsObject values = realm.intrinsic(Intrinsic.ARRAY_VALUES);
    prototype.put("values", values, Attributes.HIDDEN);
    prototype.put(Symbol.ITERATOR, values, Attributes.HIDDEN);
    JsObject unscopables = JsObject.create(null);
    for (String name : UNSCOPABLES) {
      unscopables.put(name, true);
    }
    prototype.put(Symbol.UNSCOPABLES, unscopables, Attributes.CONFIGURABLE);
  }
}
