package dev.badak.stdlib.typedarray;

import dev.badak.runtime.buffer.ElementType;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;
import dev.badak.stdlib.family.SpeciesTable;

/** %TypedArray%, its twelve subclasses, and their prototypes. */
public final class TypedArrayFamily implements Family {
  @Override
  public JsObject create(Realm realm, Intrinsic intrinsic) {
    if (intrinsic == Intrinsic.TYPED_ARRAY) {
      return TypedArrayConstructorTable.construct(realm);
    } else if (intrinsic == Intrinsic.TYPED_ARRAY_PROTOTYPE) {
      return Family.inheriting(realm, Intrinsic.OBJECT_PROTOTYPE);
    }
    ElementType type = typeOf(intrinsic);
    if (intrinsic == type.prototype) {
      return Family.inheriting(realm, Intrinsic.TYPED_ARRAY_PROTOTYPE);
    }
    JsObject constructor = ConcreteConstructors.create(realm, type);
    constructor.setPrototypeOf(realm.intrinsic(Intrinsic.TYPED_ARRAY));
    return constructor;
  }

  @Override
  public void populate(Realm realm, Intrinsic intrinsic, JsObject object) {
    if (intrinsic == Intrinsic.TYPED_ARRAY) {
      Family.putPrototype(realm, object, Intrinsic.TYPED_ARRAY_PROTOTYPE);
      TypedArrayConstructorTable.install(realm, object);
      SpeciesTable.install(realm, object);
    } else if (intrinsic == Intrinsic.TYPED_ARRAY_PROTOTYPE) {
      Family.putConstructor(realm, object, Intrinsic.TYPED_ARRAY);
      TypedArrayPrototypeTable.install(realm, object);
      TypedArrayCallbacksTable.install(realm, object);
      TypedArrayCopiesTable.install(realm, object);
      TypedArrayEditsTable.install(realm, object);
      TypedArraySearchTable.install(realm, object);
      object.put("toString", realm.intrinsic(Intrinsic.ARRAY_TO_STRING), Attributes.HIDDEN);
    } else {
      populateConcrete(realm, intrinsic, object);
    }
  }

  private static void populateConcrete(Realm realm, Intrinsic intrinsic, JsObject object) {
    ElementType type = typeOf(intrinsic);
    if (intrinsic == type.constructor) {
      Family.putPrototype(realm, object, type.prototype);
    } else {
      Family.putConstructor(realm, object, type.constructor);
    }
    object.put("BYTES_PER_ELEMENT", type.size(), Attributes.NONE);
    if (intrinsic == Intrinsic.UINT8_ARRAY) {
      Uint8ArrayConstructorTable.install(realm, object);
    } else if (intrinsic == Intrinsic.UINT8_ARRAY_PROTOTYPE) {
      Uint8ArrayPrototypeTable.install(realm, object);
    }
  }

  private static ElementType typeOf(Intrinsic intrinsic) {
    for (ElementType type : ElementType.values()) {
      if (intrinsic == type.constructor || intrinsic == type.prototype) {
        return type;
      }
    }
    throw new IllegalArgumentException(intrinsic + " is no part of this family");
  }
}
