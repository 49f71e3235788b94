package dev.badak.node.fs;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.host.Host;
import dev.badak.runtime.builtin.NativeClosure;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import org.jspecify.annotations.Nullable;

/** Carries the abort of a request's {@code signal} to the thread that does its work. */
final class Cancellation {
  private final Realm realm;
  private final JsObject aborting;
  private final JsObject signal;
  private @Nullable Object stopListening;
  private volatile boolean isRequested;

  private Cancellation(Realm realm, JsObject aborting, JsObject signal) {
    this.realm = realm;
    this.aborting = aborting;
    this.signal = signal;
  }

  /** Null if there is no signal, or if the call blocks and so nothing could abort it. */
  static @Nullable Cancellation of(Arguments arguments, Object signal) {
    if (signal == UNDEFINED || arguments.form == Form.BLOCKING) {
      return null;
    }
    Realm realm = arguments.realm;
    JsObject aborting = Host.of(realm).parts.get("internal/abort");
    Access.invoke(realm, aborting, "requireSignal", "options.signal", signal);
    Cancellation cancellation = new Cancellation(realm, aborting, (JsObject) signal);
    cancellation.listen();
    return cancellation;
  }

  private void listen() {
    isRequested = Conversions.toBoolean(signal.get("aborted"));
    if (!isRequested) {
      JsFunction listener = NativeClosure.create(realm, "", 0, (_, _) -> isRequested = true);
      stopListening = Access.invoke(realm, aborting, "onAbort", signal, listener);
    }
  }

  boolean isRequested() {
    return isRequested;
  }

  /** Throws the signal's error, if it has aborted. */
  void end() {
    if (stopListening instanceof JsFunction stop) {
      stop.call(UNDEFINED);
    }
    if (isRequested) {
      throw new JsException(Access.invoke(realm, aborting, "abortErrorOf", signal));
    }
  }
}
