package dev.badak.node.process;

import dev.badak.node.host.Host;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Keys;
import dev.badak.stdlib.family.Family;

/** The prototype of {@code process}. It loads {@code events} when a lookup first has to go on. */
final class ProcessPrototype extends LateObject {
  private final Host host;

  ProcessPrototype(Realm realm) {
    host = Host.of(realm);
    JsFunction constructor = ProcessPrototypeTable.construct(realm);
    constructor.put("prototype", this, Attributes.WRITABLE);
    put("constructor", constructor, Attributes.HIDDEN);
  }

  @Override
  public boolean covers(Object key) {
    return !Keys.isPrivate(key);
  }

  @Override
  void complete() {
    setPrototypeOf((JsObject) host.parts.get("events").get("prototype"));
    host.lifecycle.mayHaveListeners = true;
  }

  @Builtin(name = "process", kind = Builtin.Kind.CONSTRUCTOR)
  static Object construct(Realm realm, Object newTarget) {
    return JsObject.create(Family.prototypeFor(newTarget, "process", Intrinsic.OBJECT_PROTOTYPE));
  }
}
