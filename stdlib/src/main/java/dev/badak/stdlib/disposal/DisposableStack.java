package dev.badak.stdlib.disposal;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.disposal.Resources;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;

/** ECMA-262 #sec-disposablestack-objects */
final class DisposableStack extends ResourceStack {
  private DisposableStack(JsObject prototype, Resources resources) {
    super(prototype, resources);
  }

  @Builtin(name = "DisposableStack", kind = Builtin.Kind.CONSTRUCTOR)
  static JsObject construct(Realm realm, Object newTarget) {
    return new DisposableStack(
        Family.prototypeFor(newTarget, "DisposableStack", Intrinsic.DISPOSABLE_STACK_PROTOTYPE),
        new Resources());
  }

  @Builtin(name = "use", length = 1)
  static Object use(Realm realm, Object self, Object value) {
    stack(self, "DisposableStack.prototype.use").pending().add(realm, value, false);
    return value;
  }

  @Builtin(name = "adopt", length = 2)
  static Object adopt(Realm realm, Object self, Object value, Object onDispose) {
    stack(self, "DisposableStack.prototype.adopt")
        .pending()
        .addCallback(JsFunction.cast(onDispose), false, value);
    return value;
  }

  @Builtin(name = "defer", length = 1)
  static void deferCall(Realm realm, Object self, Object onDispose) {
    stack(self, "DisposableStack.prototype.defer")
        .pending()
        .addCallback(JsFunction.cast(onDispose), false, null);
  }

  @Builtin(name = "move")
  static JsObject move(Realm realm, Object self) {
    return new DisposableStack(
        realm.intrinsic(Intrinsic.DISPOSABLE_STACK_PROTOTYPE),
        stack(self, "DisposableStack.prototype.move").take());
  }

  @Builtin(name = "disposed", kind = Builtin.Kind.GETTER)
  static boolean disposed(Realm realm, Object self) {
    return stack(self, "get DisposableStack.prototype.disposed").isDisposed();
  }

  @Builtin(name = "dispose", aliases = "@@dispose")
  static void dispose(Realm realm, Object self) {
    DisposableStack stack = stack(self, "DisposableStack.prototype.dispose");
    if (!stack.isDisposed()) {
      stack.take().dispose(realm, null);
    }
  }

  private static DisposableStack stack(Object self, String method) {
    return Family.receiver(self, DisposableStack.class, method);
  }
}
