package dev.badak.runtime.promise;

import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import org.jspecify.annotations.Nullable;

/** Makes a promise follow a thenable (ECMA-262 #sec-newpromiseresolvethenablejob). */
final class Adoption extends Subscriber {
  private final JsPromise promise;
  private @Nullable Resolvers resolvers;

  private Adoption(JsPromise promise) {
    this.promise = promise;
  }

  static void enqueue(JsPromise promise, JsObject thenable, JsFunction then) {
    then.realm.enqueueJob(new Start(promise, thenable, then), then.realm.agent.context);
  }

  @Override
  protected void fulfilled(Object value) {
    promise.follow(value);
  }

  @Override
  protected void rejected(Object reason) {
    promise.settle(JsPromise.State.REJECTED, reason);
  }

  @Override
  protected JsFunction onFulfilled() {
    return resolvers().resolveFunction();
  }

  @Override
  protected JsFunction onRejected() {
    return resolvers().rejectFunction();
  }

  private Resolvers resolvers() {
    if (resolvers == null) {
      resolvers = Resolvers.of(promise);
    }
    return resolvers;
  }

  private record Start(JsPromise promise, JsObject thenable, JsFunction then) implements Runnable {
    @Override
    public void run() {
      Adoption adoption = new Adoption(promise);
      try {
        adoption.passTo(promise.promises, thenable, then);
      } catch (JsException | StackOverflowError thrown) {
        adoption.resolvers().reject(Errors.caught(thrown));
      }
    }
  }
}
