package dev.badak.stdlib.promise;

import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;
import dev.badak.stdlib.family.SpeciesTable;

/** ECMA-262 #sec-promise-objects */
public final class PromiseFamily implements Family {
  @Override
  public JsObject create(Realm realm, Intrinsic intrinsic) {
    return switch (intrinsic) {
      case PROMISE -> PromiseConstructorTable.construct(realm);
      case PROMISE_THEN -> PromisePrototypeTable.then(realm);
      default -> Family.inheriting(realm, Intrinsic.OBJECT_PROTOTYPE);
    };
  }

  @Override
  public void populate(Realm realm, Intrinsic intrinsic, JsObject object) {
    if (intrinsic == Intrinsic.PROMISE) {
      Family.putPrototype(realm, object, Intrinsic.PROMISE_PROTOTYPE);
      PromiseConstructorTable.install(realm, object);
      SpeciesTable.install(realm, object);
    } else if (intrinsic == Intrinsic.PROMISE_PROTOTYPE) {
      Family.putConstructor(realm, object, Intrinsic.PROMISE);
      object.put("then", realm.intrinsic(Intrinsic.PROMISE_THEN), Attributes.HIDDEN);
      PromisePrototypeTable.install(realm, object);
      Family.putTag(object, "Promise");
    }
  }
}
