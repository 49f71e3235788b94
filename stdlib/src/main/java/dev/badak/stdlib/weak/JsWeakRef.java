package dev.badak.stdlib.weak;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;
import java.lang.ref.WeakReference;

/** ECMA-262 #sec-weak-ref-objects */
public final class JsWeakRef extends JsObject {
  private final WeakReference<Object> target;

  private JsWeakRef(JsObject prototype, Object target) {
    super(prototype);
    this.target = new WeakReference<>(target);
  }

  /** ECMA-262 #sec-weak-ref-target */
  @Builtin(name = "WeakRef", length = 1, kind = Builtin.Kind.CONSTRUCTOR)
  static Object construct(Realm realm, Object newTarget, Object target) {
    Liveness.requireHoldable(realm, target, "Invalid WeakRef constructor: target");
    JsObject prototype = Family.prototypeFor(newTarget, "WeakRef", Intrinsic.WEAK_REF_PROTOTYPE);
    Liveness.of(realm.agent).keep(target);
    return new JsWeakRef(prototype, target);
  }

  /** ECMA-262 #sec-weak-ref.prototype.deref */
  @Builtin(name = "deref")
  static Object deref(Realm realm, Object self) {
    Object target = Family.receiver(self, JsWeakRef.class, "WeakRef.prototype.deref").target.get();
    if (target == null) {
      return UNDEFINED;
    }
    Liveness.of(realm.agent).keep(target);
    return target;
  }
}
