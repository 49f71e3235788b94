package dev.badak.stdlib.promise;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.promise.Capability;
import dev.badak.runtime.promise.JsPromise;
import dev.badak.runtime.promise.Promises;
import dev.badak.runtime.promise.Resolvers;
import java.util.Arrays;

/** ECMA-262 #sec-promise-constructor */
final class PromiseConstructor {
  private PromiseConstructor() {}

  /** ECMA-262 #sec-promise-executor */
  @Builtin(name = "Promise", length = 1, kind = Builtin.Kind.CONSTRUCTOR)
  static JsPromise construct(Realm realm, Object newTarget, Object executor) {
    if (!(newTarget instanceof JsFunction type)) {
      throw Errors.typeError("Promise constructor cannot be invoked without 'new'");
    }
    if (!(executor instanceof JsFunction function)) {
      throw Errors.typeError(
          "Promise resolver " + Errors.describe(executor) + " is not a function");
    }
    Promises promises = Promises.of(realm);
    JsPromise promise =
        type == promises.constructor
            ? promises.create()
            : promises.create(type.prototypeFor(Intrinsic.PROMISE_PROTOTYPE));
    Resolvers resolvers = Resolvers.of(promise);
    try {
      function.call(UNDEFINED, resolvers.resolveFunction(), resolvers.rejectFunction());
    } catch (JsException | StackOverflowError thrown) {
      resolvers.reject(Errors.caught(thrown));
    }
    return promise;
  }

  /** ECMA-262 #sec-promise.all */
  @Builtin(name = "all", length = 1)
  static JsObject all(Realm realm, Object self, Object iterable) {
    return Combination.run(realm, self, iterable, Combination.Kind.ALL);
  }

  /** ECMA-262 #sec-promise.allsettled */
  @Builtin(name = "allSettled", length = 1)
  static JsObject allSettled(Realm realm, Object self, Object iterable) {
    return Combination.run(realm, self, iterable, Combination.Kind.ALL_SETTLED);
  }

  /** ECMA-262 #sec-promise.any */
  @Builtin(name = "any", length = 1)
  static JsObject any(Realm realm, Object self, Object iterable) {
    return Combination.run(realm, self, iterable, Combination.Kind.ANY);
  }

  /** ECMA-262 #sec-promise.race */
  @Builtin(name = "race", length = 1)
  static JsObject race(Realm realm, Object self, Object iterable) {
    return Combination.run(realm, self, iterable, Combination.Kind.RACE);
  }

  /** ECMA-262 #sec-promise.reject */
  @Builtin(name = "reject", length = 1)
  static JsObject reject(Realm realm, Object self, Object reason) {
    Capability capability = Promises.of(realm).capability(self);
    capability.reject(reason);
    return capability.promise();
  }

  /** ECMA-262 #sec-promise.resolve */
  @Builtin(name = "resolve", length = 1)
  static JsObject resolve(Realm realm, Object self, Object value) {
    if (self instanceof JsObject type) {
      return Promises.of(realm).resolved(type, value);
    }
    throw Errors.typeError("PromiseResolve called on non-object");
  }

  /** ECMA-262 #sec-promise.try */
  @Builtin(name = "try", length = 1)
  static JsObject attempt(Realm realm, Object self, Object[] arguments) {
    Capability capability = Promises.of(realm).capability(self);
    Object result;
    try {
      JsFunction callback = JsFunction.cast(Code.arg(arguments, 0));
      result = callback.apply(UNDEFINED, Arrays.copyOfRange(arguments, 1, arguments.length));
    } catch (JsException | StackOverflowError thrown) {
      capability.reject(Errors.caught(thrown));
      return capability.promise();
    }
    capability.resolve(result);
    return capability.promise();
  }

  /** ECMA-262 #sec-promise.withResolvers */
  @Builtin(name = "withResolvers")
  static JsObject withResolvers(Realm realm, Object self) {
    Resolvers resolvers = Resolvers.create(Promises.of(realm), self);
    JsObject result = realm.newObject();
    result.put("promise", resolvers.promise());
    result.put("resolve", resolvers.resolveFunction());
    result.put("reject", resolvers.rejectFunction());
    return result;
  }
}
