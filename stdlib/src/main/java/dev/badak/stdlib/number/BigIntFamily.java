package dev.badak.stdlib.number;

import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;

/** BigInt and its prototype. */
public final class BigIntFamily implements Family {
  @Override
  public JsObject create(Realm realm, Intrinsic intrinsic) {
    return intrinsic == Intrinsic.BIGINT
        ? BigIntConstructorTable.construct(realm)
        : Family.inheriting(realm, Intrinsic.OBJECT_PROTOTYPE);
  }

  @Override
  public void populate(Realm realm, Intrinsic intrinsic, JsObject object) {
    if (intrinsic == Intrinsic.BIGINT) {
      Family.putPrototype(realm, object, Intrinsic.BIGINT_PROTOTYPE);
      BigIntConstructorTable.install(realm, object);
    } else {
      Family.putConstructor(realm, object, Intrinsic.BIGINT);
      BigIntPrototypeTable.install(realm, object);
      Family.putTag(object, "BigInt");
    }
  }
}
