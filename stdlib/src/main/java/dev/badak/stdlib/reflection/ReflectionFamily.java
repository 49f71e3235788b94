package dev.badak.stdlib.reflection;

import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;

/** ECMA-262 #sec-reflection */
public final class ReflectionFamily implements Family {
  @Override
  public JsObject create(Realm realm, Intrinsic intrinsic) {
    return intrinsic == Intrinsic.PROXY
        ? ProxyConstructorTable.construct(realm)
        : Family.inheriting(realm, Intrinsic.OBJECT_PROTOTYPE);
  }

  @Override
  public void populate(Realm realm, Intrinsic intrinsic, JsObject object) {
    if (intrinsic == Intrinsic.PROXY) {
      ProxyConstructorTable.install(realm, object);
    } else {
      ReflectObjectTable.install(realm, object);
      Family.putTag(object, "Reflect");
    }
  }
}
