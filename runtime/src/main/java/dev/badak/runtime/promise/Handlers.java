package dev.badak.runtime.promise;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.BuiltinFunction;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.Realm;

/** What {@code then} leaves on a promise (ECMA-262 #sec-newpromisereactionjob). */
final class Handlers extends Reaction {
  private final Object onFulfilled;
  private final Object onRejected;
  private final Capability derived;

  Handlers(Object onFulfilled, Object onRejected, Capability derived) {
    this.onFulfilled = onFulfilled;
    this.onRejected = onRejected;
    this.derived = derived;
  }

  @Override
  protected void fulfilled(Object value) {
    if (onFulfilled instanceof JsFunction handler) {
      handle(handler, value);
    } else {
      derived.resolve(value);
    }
  }

  @Override
  protected void rejected(Object reason) {
    if (onRejected instanceof JsFunction handler) {
      handle(handler, reason);
    } else {
      derived.reject(reason);
    }
  }

  /** A built-in handler, such as another realm's resolver, runs with the promise that calls it. */
  @Override
  Realm realmOfHandler(boolean isRejection, Realm otherwise) {
    return (isRejection ? onRejected : onFulfilled) instanceof JsFunction handler
            && !(handler instanceof BuiltinFunction)
        ? handler.realm
        : otherwise;
  }

  private void handle(JsFunction handler, Object argument) {
    Object result;
    try {
      result = handler.call(UNDEFINED, argument);
    } catch (JsException | StackOverflowError thrown) {
      derived.reject(Errors.caught(thrown));
      return;
    }
    derived.resolve(result);
  }
}
