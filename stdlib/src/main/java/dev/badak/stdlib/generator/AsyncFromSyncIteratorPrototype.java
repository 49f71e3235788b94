package dev.badak.stdlib.generator;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.coroutine.AsyncFromSyncIterator;
import dev.badak.runtime.coroutine.Coroutine;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.promise.JsPromise;

/** ECMA-262 #sec-%asyncfromsynciteratorprototype%-object, which no script can reach. */
final class AsyncFromSyncIteratorPrototype {
  private AsyncFromSyncIteratorPrototype() {}

  @Builtin(name = "next", length = 1)
  static JsPromise next(Realm realm, Object self, Object[] arguments) {
    return ((AsyncFromSyncIterator) self).forward(Coroutine.Mode.NEXT, arguments);
  }

  @Builtin(name = "return", length = 1)
  static JsPromise finish(Realm realm, Object self, Object[] arguments) {
    return ((AsyncFromSyncIterator) self).forward(Coroutine.Mode.RETURN, arguments);
  }

  @Builtin(name = "throw", length = 1)
  static JsPromise raise(Realm realm, Object self, Object[] arguments) {
    return ((AsyncFromSyncIterator) self).forward(Coroutine.Mode.THROW, arguments);
  }
}
