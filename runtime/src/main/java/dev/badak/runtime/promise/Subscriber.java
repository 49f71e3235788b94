package dev.badak.runtime.promise;

import dev.badak.runtime.object.JsFunction;

/** A reaction that can also take the form of two functions, for a {@code then} that wants them. */
public abstract class Subscriber extends Reaction {
  protected Subscriber() {}

  protected abstract JsFunction onFulfilled();

  protected abstract JsFunction onRejected();

  /**
   * Calls a {@code then} method and drops its result. Where no script could tell, it makes neither
   * the functions nor the derived promise; so its handlers must never throw.
   */
  public final void passTo(Promises promises, Object thenable, JsFunction then) {
    if (then == promises.then && thenable instanceof JsPromise promise) {
      JsFunction species = promises.speciesOf(promise);
      if (species == promises.constructor) {
        promise.subscribe(this);
      } else {
        promise.then(onFulfilled(), onRejected(), promises.capability(species));
      }
    } else {
      then.call(thenable, onFulfilled(), onRejected());
    }
  }
}
