package dev.badak.stdlib.reflection;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.builtin.NativeClosure;
import dev.badak.runtime.exotic.Revocable;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;

/** ECMA-262 #sec-proxy-objects */
final class ProxyConstructor {
  private ProxyConstructor() {}

  /** ECMA-262 #sec-proxy-target-handler */
  @Builtin(name = "Proxy", length = 2, kind = Builtin.Kind.CONSTRUCTOR)
  static Object construct(Realm realm, Object newTarget, Object target, Object handler) {
    if (newTarget == UNDEFINED) {
      throw Errors.typeError("Constructor Proxy requires 'new'");
    }
    return create(realm, target, handler);
  }

  /** ECMA-262 #sec-proxy.revocable */
  @Builtin(name = "revocable", length = 2)
  static JsObject revocable(Realm realm, Object self, Object target, Object handler) {
    Revocable proxy = create(realm, target, handler);
    JsObject result = realm.newObject();
    result.put("proxy", proxy);
    result.put(
        "revoke",
        NativeClosure.create(
            realm,
            "",
            0,
            (receiver, arguments) -> {
              proxy.revoke();
              return UNDEFINED;
            }));
    return result;
  }

  private static Revocable create(Realm realm, Object target, Object handler) {
    if (target instanceof JsObject object && handler instanceof JsObject traps) {
      return Revocable.create(realm, object, traps);
    }
    throw Errors.typeError("Cannot create proxy with a non-object as target or handler");
  }
}
