package dev.badak.node.host;

import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsError;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.promise.JsPromise;
import dev.badak.runtime.promise.RejectionTracker;
import java.util.LinkedHashSet;
import java.util.Set;

/** The promises that were rejected since the queues were last empty, and still have no handler. */
final class Rejections implements RejectionTracker {
  private final Set<JsPromise> unhandled = new LinkedHashSet<>();

  @Override
  public void rejected(JsPromise promise) {
    unhandled.add(promise);
  }

  @Override
  public void handled(JsPromise promise) {
    unhandled.remove(promise);
  }

  /** Throws the oldest one's reason, wrapped in an error if it has no stack of its own. */
  void throwIfAny(Realm realm) {
    if (unhandled.isEmpty()) {
      return;
    }
    JsPromise promise = unhandled.iterator().next();
    unhandled.remove(promise);
    Object reason = promise.result();
    if (reason instanceof JsObject object && object.hasOwn("stack")) {
      throw new JsException(reason);
    }
    JsError error =
        Errors.create(
            realm,
            Intrinsic.ERROR_PROTOTYPE,
            "Nothing handled a promise that was rejected with the reason \""
                + Errors.describe(reason)
                + "\".");
    error.put("name", "UnhandledPromiseRejection", Attributes.HIDDEN);
    error.set("stack", Errors.describe(error), error);
    error.put("code", "ERR_UNHANDLED_REJECTION");
    throw new JsException(error);
  }
}
