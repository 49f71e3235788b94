package dev.badak.stdlib.collection;

import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;
import dev.badak.stdlib.family.SpeciesTable;

/** {@code Map} and {@code Set}, their prototypes and their iterators. */
public final class CollectionFamily implements Family {
  @Override
  public JsObject create(Realm realm, Intrinsic intrinsic) {
    return switch (intrinsic) {
      case MAP -> MapConstructorTable.construct(realm);
      case SET -> SetConstructorTable.construct(realm);
      case MAP_ITERATOR_NEXT -> CollectionIteratorTable.nextOfMap(realm);
      case SET_ITERATOR_NEXT -> CollectionIteratorTable.nextOfSet(realm);
      case MAP_PROTOTYPE, SET_PROTOTYPE -> Family.inheriting(realm, Intrinsic.OBJECT_PROTOTYPE);
      default -> Family.inheriting(realm, Intrinsic.ITERATOR_PROTOTYPE);
    };
  }

  @Override
  public void populate(Realm realm, Intrinsic intrinsic, JsObject object) {
    switch (intrinsic) {
      case MAP -> {
        Family.putPrototype(realm, object, Intrinsic.MAP_PROTOTYPE);
        MapConstructorTable.install(realm, object);
        SpeciesTable.install(realm, object);
      }
      case SET -> {
        Family.putPrototype(realm, object, Intrinsic.SET_PROTOTYPE);
        SpeciesTable.install(realm, object);
      }
      case MAP_PROTOTYPE -> {
        Family.putConstructor(realm, object, Intrinsic.MAP);
        Family.putTag(object, "Map");
        MapPrototypeTable.install(realm, object);
      }
      case SET_PROTOTYPE -> {
        Family.putConstructor(realm, object, Intrinsic.SET);
        Family.putTag(object, "Set");
        SetPrototypeTable.install(realm, object);
        SetAlgebraTable.install(realm, object);
      }
      case MAP_ITERATOR_PROTOTYPE -> {
        object.put("next", realm.intrinsic(Intrinsic.MAP_ITERATOR_NEXT), Attributes.HIDDEN);
        Family.putTag(object, "Map Iterator");
      }
      case SET_ITERATOR_PROTOTYPE -> {
        object.put("next", realm.intrinsic(Intrinsic.SET_ITERATOR_NEXT), Attributes.HIDDEN);
        Family.putTag(object, "Set Iterator");
      }
      default -> {}
    }
  }
}
