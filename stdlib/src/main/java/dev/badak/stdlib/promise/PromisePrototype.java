package dev.badak.stdlib.promise;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.builtin.NativeClosure;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.promise.JsPromise;
import dev.badak.runtime.promise.Promises;
import dev.badak.stdlib.family.Family;

/** ECMA-262 #sec-properties-of-the-promise-prototype-object */
final class PromisePrototype {
  private PromisePrototype() {}

  /** ECMA-262 #sec-promise.prototype.then */
  @Builtin(name = "then", length = 2, kind = Builtin.Kind.HIDDEN)
  static JsObject then(Realm realm, Object self, Object onFulfilled, Object onRejected) {
    JsPromise promise = Family.receiver(self, JsPromise.class, "Promise.prototype.then");
    Promises promises = Promises.of(realm);
    return promise.then(onFulfilled, onRejected, promises.capability(promises.speciesOf(promise)));
  }

  /** ECMA-262 #sec-promise.prototype.catch */
  @Builtin(name = "catch", length = 1)
  static Object onError(Realm realm, Object self, Object onRejected) {
    return thenOf(Promises.of(realm), self).call(self, UNDEFINED, onRejected);
  }

  /** ECMA-262 #sec-promise.prototype.finally */
  @Builtin(name = "finally", length = 1)
  static Object onSettled(Realm realm, Object self, Object onFinally) {
    JsObject promise = Family.receiver(self, JsObject.class, "Promise.prototype.finally");
    Promises promises = Promises.of(realm);
    JsFunction species = promises.speciesOf(promise);
    if (!(onFinally instanceof JsFunction action)) {
      return thenOf(promises, promise).call(promise, onFinally, onFinally);
    }
    return thenOf(promises, promise)
        .call(
            promise,
            after(promises, species, action, false),
            after(promises, species, action, true));
  }

  /** A handler that runs the action, waits for its result, and passes on what it was given. */
  private static JsFunction after(
      Promises promises, JsFunction species, JsFunction action, boolean rethrow) {
    return NativeClosure.create(
        promises.realm,
        "",
        1,
        (self, arguments) -> {
          JsObject done = promises.resolved(species, action.call(UNDEFINED));
          return thenOf(promises, done)
              .call(done, passOn(promises.realm, Code.arg(arguments, 0), rethrow));
        });
  }

  private static JsFunction passOn(Realm realm, Object outcome, boolean rethrow) {
    return NativeClosure.create(
        realm,
        "",
        0,
        (self, arguments) -> {
          if (rethrow) {
            throw new JsException(outcome);
          }
          return outcome;
        });
  }

  static JsFunction thenOf(Promises promises, Object thenable) {
    return JsFunction.cast(promises.thenOf(thenable));
  }
}
