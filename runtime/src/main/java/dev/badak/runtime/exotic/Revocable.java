package dev.badak.runtime.exotic;

import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.ProxyObject;
import dev.badak.runtime.object.Realm;

/** A proxy, as its maker holds it. */
public sealed interface Revocable extends ProxyObject permits PlainProxy, CallableProxy {
  /** ECMA-262 #sec-proxycreate; the result is a {@link JsObject}. */
  static Revocable create(Realm realm, JsObject target, JsObject handler) {
    Traps traps = new Traps(realm.agent, target, handler);
    return target instanceof JsFunction function
        ? new CallableProxy(realm, traps, function.isConstructor())
        : new PlainProxy(traps);
  }

  void revoke();
}
