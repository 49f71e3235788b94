package dev.badak.runtime.coroutine;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Realm;
import dev.badak.runtime.promise.JsPromise;
import dev.badak.runtime.promise.Promises;

/** One call of an async function (ECMA-262 #sec-async-functions-abstract-operations). */
public final class AsyncFunction extends AsyncDriver {
  private final JsPromise promise;

  private AsyncFunction(Promises promises, Coroutine coroutine) {
    super(promises, coroutine);
    this.promise = promises.create();
  }

  /** Runs a coroutine that has not begun up to its first await, and promises its result. */
  public static JsPromise start(Realm realm, Coroutine coroutine) {
    AsyncFunction call = new AsyncFunction(Promises.of(realm), coroutine);
    call.resume(Coroutine.Mode.NEXT, UNDEFINED);
    return call.promise;
  }

  @Override
  void produced(Object value, boolean done) {
    promise.resolve(value);
  }

  @Override
  void threw(Object error) {
    promise.reject(error);
  }
}
