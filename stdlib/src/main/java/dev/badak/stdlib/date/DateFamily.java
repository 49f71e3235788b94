package dev.badak.stdlib.date;

import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;

/** Date and its prototype. */
public final class DateFamily implements Family {
  @Override
  public JsObject create(Realm realm, Intrinsic intrinsic) {
    return intrinsic == Intrinsic.DATE
        ? DateConstructorTable.construct(realm)
        : Family.inheriting(realm, Intrinsic.OBJECT_PROTOTYPE);
  }

  @Override
  public void populate(Realm realm, Intrinsic intrinsic, JsObject object) {
    if (intrinsic == Intrinsic.DATE) {
      Family.putPrototype(realm, object, Intrinsic.DATE_PROTOTYPE);
      DateConstructorTable.install(realm, object);
    } else {
      Family.putConstructor(realm, object, Intrinsic.DATE);
      DatePrototypeTable.install(realm, object);
      DateGettersTable.install(realm, object);
      DateSettersTable.install(realm, object);
    }
  }
}
