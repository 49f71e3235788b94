package dev.badak.runtime.coroutine;

import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.operation.Iteration;
import dev.badak.runtime.promise.JsPromise;
import dev.badak.runtime.promise.Promises;
import dev.badak.runtime.promise.Reaction;

/** ECMA-262 #sec-async-from-sync-iterator-objects */
public final class AsyncFromSyncIterator extends JsObject {
  private final Promises promises;
  private final JsObject iterator;
  private final Object next;

  private AsyncFromSyncIterator(Realm realm, JsObject iterator, Object next) {
    super(realm.intrinsic(Intrinsic.ASYNC_FROM_SYNC_ITERATOR_PROTOTYPE));
    this.promises = Promises.of(realm);
    this.iterator = iterator;
    this.next = next;
  }

  public static JsObject create(Realm realm, JsObject syncIterator, Object syncNext) {
    return new AsyncFromSyncIterator(realm, syncIterator, syncNext);
  }

  /** Calls the synchronous iterator's method, with a value only if one was given. */
  public JsPromise forward(Coroutine.Mode mode, Object[] arguments) {
    JsPromise promise = promises.create();
    try {
      JsFunction method =
          switch (mode) {
            case NEXT -> JsFunction.cast(next);
            case THROW -> throwMethod();
            case RETURN -> Access.getMethod(promises.realm, iterator, "return");
          };
      if (method == null) {
        promise.resolve(Iteration.result(promises.realm, Code.arg(arguments, 0), true));
      } else {
        Object result =
            arguments.length == 0 ? method.call(iterator) : method.call(iterator, arguments[0]);
        unwrap(Iteration.requireResult(result), promise, mode != Coroutine.Mode.RETURN);
      }
    } catch (JsException | StackOverflowError thrown) {
      promise.reject(Errors.caught(thrown));
    }
    return promise;
  }

  private JsFunction throwMethod() {
    JsFunction method = Access.getMethod(promises.realm, iterator, "throw");
    if (method == null) {
      Iteration.close(iterator);
      throw Errors.typeError("The iterator does not provide a 'throw' method");
    }
    return method;
  }

  /** ECMA-262 #sec-asyncfromsynciteratorcontinuation */
  private void unwrap(JsObject result, JsPromise promise, boolean closeOnRejection) {
    boolean done = Conversions.toBoolean(result.get("done"));
    Object value = result.get("value");
    Unwrapping unwrapping = new Unwrapping(promise, done, closeOnRejection && !done);
    try {
      unwrapping.await(promises, value);
    } catch (JsException | StackOverflowError thrown) {
      unwrapping.rejected(Errors.caught(thrown));
    }
  }

  private final class Unwrapping extends Reaction {
    private final JsPromise promise;
    private final boolean done;
    private final boolean closes;

    Unwrapping(JsPromise promise, boolean done, boolean closes) {
      this.promise = promise;
      this.done = done;
      this.closes = closes;
    }

    @Override
    protected void fulfilled(Object value) {
      promise.resolve(Iteration.result(promises.realm, value, done));
    }

    @Override
    protected void rejected(Object reason) {
      if (closes) {
        Iteration.closeQuietly(iterator);
      }
      promise.reject(reason);
    }
  }
}
