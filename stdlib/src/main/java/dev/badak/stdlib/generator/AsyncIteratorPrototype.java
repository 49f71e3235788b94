package dev.badak.stdlib.generator;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.promise.JsPromise;

/** ECMA-262 #sec-asynciteratorprototype */
final class AsyncIteratorPrototype {
  private AsyncIteratorPrototype() {}

  @Builtin(name = "@@asyncIterator")
  static Object asyncIterator(Realm realm, Object self) {
    return self;
  }

  /** ECMA-262 #sec-%asynciteratorprototype%-%symbol.asyncdispose% */
  @Builtin(name = "@@asyncDispose")
  static JsPromise asyncDispose(Realm realm, Object self) {
    JsPromise promise = JsPromise.create(realm);
    try {
      JsFunction close = Access.getMethod(realm, self, "return");
      if (close == null) {
        promise.resolve(UNDEFINED);
      } else {
        JsPromise.resolved(realm, close.call(self))
            .whenSettled(result -> promise.resolve(UNDEFINED), promise::reject);
      }
    } catch (JsException | StackOverflowError thrown) {
      promise.reject(Errors.caught(thrown));
    }
    return promise;
  }
}
