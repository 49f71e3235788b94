package dev.badak.stdlib.disposal;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.coroutine.AsyncFunction;
import dev.badak.runtime.coroutine.Coroutine;
import dev.badak.runtime.disposal.Resources;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.promise.JsPromise;
import dev.badak.runtime.promise.Promises;
import dev.badak.stdlib.family.Family;

/** ECMA-262 #sec-asyncdisposablestack-objects */
final class AsyncDisposableStack extends ResourceStack {
  private AsyncDisposableStack(JsObject prototype, Resources resources) {
    super(prototype, resources);
  }

  @Builtin(name = "AsyncDisposableStack", kind = Builtin.Kind.CONSTRUCTOR)
  static JsObject construct(Realm realm, Object newTarget) {
    return new AsyncDisposableStack(
        Family.prototypeFor(
            newTarget, "AsyncDisposableStack", Intrinsic.ASYNC_DISPOSABLE_STACK_PROTOTYPE),
        new Resources());
  }

  @Builtin(name = "use", length = 1)
  static Object use(Realm realm, Object self, Object value) {
    stack(self, "AsyncDisposableStack.prototype.use").pending().add(realm, value, true);
    return value;
  }

  @Builtin(name = "adopt", length = 2)
  static Object adopt(Realm realm, Object self, Object value, Object onDispose) {
    stack(self, "AsyncDisposableStack.prototype.adopt")
        .pending()
        .addCallback(JsFunction.cast(onDispose), true, value);
    return value;
  }

  @Builtin(name = "defer", length = 1)
  static void deferCall(Realm realm, Object self, Object onDispose) {
    stack(self, "AsyncDisposableStack.prototype.defer")
        .pending()
        .addCallback(JsFunction.cast(onDispose), true, null);
  }

  @Builtin(name = "move")
  static JsObject move(Realm realm, Object self) {
    return new AsyncDisposableStack(
        realm.intrinsic(Intrinsic.ASYNC_DISPOSABLE_STACK_PROTOTYPE),
        stack(self, "AsyncDisposableStack.prototype.move").take());
  }

  @Builtin(name = "disposed", kind = Builtin.Kind.GETTER)
  static boolean disposed(Realm realm, Object self) {
    return stack(self, "get AsyncDisposableStack.prototype.disposed").isDisposed();
  }

  @Builtin(name = "disposeAsync", aliases = "@@asyncDispose")
  static JsPromise disposeAsync(Realm realm, Object self) {
    AsyncDisposableStack stack;
    try {
      stack = stack(self, "AsyncDisposableStack.prototype.disposeAsync");
    } catch (JsException incompatible) {
      return Promises.of(realm).rejected(incompatible.value());
    }
    return stack.isDisposed()
        ? JsPromise.resolved(realm, UNDEFINED)
        : AsyncFunction.start(realm, new Disposing(realm, stack.take()));
  }

  private static AsyncDisposableStack stack(Object self, String method) {
    return Family.receiver(self, AsyncDisposableStack.class, method);
  }

  /** The loop of {@link Resources}, as the body of an async function. */
  private static final class Disposing implements Coroutine {
    private final Realm realm;
    private final Resources resources;
    private Outcome outcome = Outcome.AWAITING;

    Disposing(Realm realm, Resources resources) {
      this.realm = realm;
      this.resources = resources;
    }

    @Override
    public Object resume(Mode mode, Object value) {
      if (mode == Mode.THROW) {
        resources.fail(realm, value);
      }
      Object awaited = resources.step(realm);
      if (awaited != null) {
        return awaited;
      }
      outcome = Outcome.RETURNED;
      return UNDEFINED;
    }

    @Override
    public Outcome outcome() {
      return outcome;
    }
  }
}
