package dev.badak.runtime.promise;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.context.AsyncContext;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import org.jspecify.annotations.Nullable;

/**
 * Something that waits for a promise. It is its own list node and its own job, so waiting allocates
 * nothing more. It may wait again once it has run, but for only one promise at a time.
 */
public abstract class Reaction implements Runnable {
  @Nullable Reaction next;

  /** The context in which it began to wait. */
  @Nullable AsyncContext context;

  private boolean rejected;
  private Object value = UNDEFINED;

  protected Reaction() {}

  protected abstract void fulfilled(Object value);

  protected abstract void rejected(Object reason);

  /** ECMA-262 #await. It throws if the value is a promise whose {@code constructor} does. */
  public final void await(Promises promises, Object awaited) {
    if (awaited instanceof JsObject) {
      promises.resolved(awaited).subscribe(this);
    } else {
      // Fast path: a promise for a primitive would be fulfilled already, and nothing could see it.
      context = promises.realm.agent.context;
      schedule(promises.realm, false, awaited);
    }
  }

  final void schedule(Realm realm, boolean isRejection, Object result) {
    rejected = isRejection;
    value = result;
    (realm.keepsOwnJobs() ? realmOfHandler(isRejection, realm) : realm).enqueueJob(this, context);
  }

  /** The realm of the function that it will call, where that is known. */
  Realm realmOfHandler(boolean isRejection, Realm otherwise) {
    return otherwise;
  }

  @Override
  public final void run() {
    Object result = value;
    value = UNDEFINED;
    if (rejected) {
      rejected(result);
    } else {
      fulfilled(result);
    }
  }
}
