package dev.badak.stdlib.object;

import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;
import org.jspecify.annotations.Nullable;

/** ECMA-262 #sec-object-objects */
public final class ObjectFamily implements Family {
  @Override
  public JsObject create(Realm realm, Intrinsic intrinsic) {
    return intrinsic == Intrinsic.OBJECT
        ? ObjectConstructorTable.construct(realm)
        : new ImmutablePrototypeObject();
  }

  @Override
  public void populate(Realm realm, Intrinsic intrinsic, JsObject object) {
    if (intrinsic == Intrinsic.OBJECT) {
      Family.putPrototype(realm, object, Intrinsic.OBJECT_PROTOTYPE);
      ObjectConstructorTable.install(realm, object);
    } else {
      Family.putConstructor(realm, object, Intrinsic.OBJECT);
      ObjectPrototypeTable.install(realm, object);
      LegacyAccessorsTable.install(realm, object);
    }
  }

  /** ECMA-262 #sec-immutable-prototype-exotic-objects. Its properties are ordinary. */
  static final class ImmutablePrototypeObject extends JsObject {
    ImmutablePrototypeObject() {
      super((JsObject) null);
    }

    @Override
    public boolean setPrototypeOf(@Nullable JsObject prototype) {
      return prototype == null;
    }
  }
}
