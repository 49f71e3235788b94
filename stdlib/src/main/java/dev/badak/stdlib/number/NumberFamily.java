package dev.badak.stdlib.number;

import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.PrimitiveWrapper;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Numbers;
import dev.badak.stdlib.family.Family;

/** Number and its prototype. */
public final class NumberFamily implements Family {
  @Override
  public JsObject create(Realm realm, Intrinsic intrinsic) {
    return intrinsic == Intrinsic.NUMBER
        ? NumberConstructorTable.construct(realm)
        : new PrimitiveWrapper(realm.intrinsic(Intrinsic.OBJECT_PROTOTYPE), 0);
  }

  @Override
  public void populate(Realm realm, Intrinsic intrinsic, JsObject object) {
    if (intrinsic == Intrinsic.NUMBER_PROTOTYPE) {
      Family.putConstructor(realm, object, Intrinsic.NUMBER);
      NumberPrototypeTable.install(realm, object);
      return;
    }
    Family.putPrototype(realm, object, Intrinsic.NUMBER_PROTOTYPE);
    NumberConstructorTable.install(realm, object);
    object.put("parseFloat", realm.intrinsic(Intrinsic.PARSE_FLOAT), Attributes.HIDDEN);
    object.put("parseInt", realm.intrinsic(Intrinsic.PARSE_INT), Attributes.HIDDEN);
    object.put("MAX_VALUE", Double.MAX_VALUE, Attributes.NONE);
    object.put("MIN_VALUE", Double.MIN_VALUE, Attributes.NONE);
    object.put("NaN", Double.NaN, Attributes.NONE);
    object.put("NEGATIVE_INFINITY", Double.NEGATIVE_INFINITY, Attributes.NONE);
    object.put("POSITIVE_INFINITY", Double.POSITIVE_INFINITY, Attributes.NONE);
    object.put("MAX_SAFE_INTEGER", Numbers.box(Numbers.MAX_SAFE_INTEGER), Attributes.NONE);
    object.put("MIN_SAFE_INTEGER", Numbers.box(-Numbers.MAX_SAFE_INTEGER), Attributes.NONE);
    object.put("EPSILON", Math.ulp(1.0), Attributes.NONE);
  }
}
