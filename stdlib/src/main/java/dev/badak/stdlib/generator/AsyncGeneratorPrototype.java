package dev.badak.stdlib.generator;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.coroutine.Coroutine;
import dev.badak.runtime.coroutine.JsAsyncGenerator;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.promise.JsPromise;
import dev.badak.runtime.promise.Promises;
import dev.badak.stdlib.family.Family;

/** ECMA-262 #sec-properties-of-asyncgenerator-prototype */
final class AsyncGeneratorPrototype {
  private AsyncGeneratorPrototype() {}

  @Builtin(name = "next", length = 1)
  static JsPromise next(Realm realm, Object self, Object value) {
    return enqueue(realm, self, "[AsyncGenerator].prototype.next", Coroutine.Mode.NEXT, value);
  }

  @Builtin(name = "return", length = 1)
  static JsPromise finish(Realm realm, Object self, Object value) {
    return enqueue(realm, self, "[AsyncGenerator].prototype.return", Coroutine.Mode.RETURN, value);
  }

  @Builtin(name = "throw", length = 1)
  static JsPromise raise(Realm realm, Object self, Object error) {
    return enqueue(realm, self, "[AsyncGenerator].prototype.throw", Coroutine.Mode.THROW, error);
  }

  private static JsPromise enqueue(
      Realm realm, Object self, String method, Coroutine.Mode mode, Object value) {
    JsAsyncGenerator generator;
    try {
      generator = Family.receiver(self, JsAsyncGenerator.class, method);
    } catch (JsException incompatible) {
      return Promises.of(realm).rejected(incompatible.value());
    }
    return generator.enqueue(mode, value);
  }
}
