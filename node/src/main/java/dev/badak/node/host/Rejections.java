package dev.badak.node.host;

import static java.util.Objects.requireNonNullElse;

import dev.badak.node.flag.Flag;
import dev.badak.node.flag.Flags;
import dev.badak.runtime.context.AsyncContext;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsError;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.promise.JsPromise;
import dev.badak.runtime.promise.RejectionTracker;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Tells the program of rejections that still have no handler when the queues are empty. */
final class Rejections implements RejectionTracker {
  private static final String WARNING = "UnhandledPromiseRejectionWarning";

  private final Host host;

  /** Each with the async context in which it was rejected. */
  private final Map<JsPromise, @Nullable AsyncContext> unhandled = new LinkedHashMap<>();

  private final ArrayDeque<JsPromise> handledLate = new ArrayDeque<>();

  /** The number that each promise had in its report. */
  private @Nullable Map<JsPromise, Integer> reported;

  private int lastNumber;

  Rejections(Host host) {
    this.host = host;
  }

  @Override
  public void rejected(JsPromise promise) {
    unhandled.put(promise, host.engine.agent().context);
  }

  @Override
  public void handled(JsPromise promise) {
    if (!unhandled.keySet().remove(promise) && reported != null && reported.containsKey(promise)) {
      handledLate.add(promise);
    }
  }

  /** Returns whether there was anything to report, which may have queued more work. */
  boolean report() {
    if (unhandled.isEmpty() && handledLate.isEmpty()) {
      return false;
    }
    if (reported == null) {
      reported = new WeakHashMap<>();
    }
    for (JsPromise promise = handledLate.poll(); promise != null; promise = handledLate.poll()) {
      if (!host.lifecycle.emit("rejectionHandled", promise)) {
        host.warn(
            "PromiseRejectionHandledWarning",
            "Promise rejection was handled asynchronously" + idOf(reported.get(promise)));
      }
    }
    // Those that the listeners reject have until the queues are next empty.
    for (JsPromise promise : List.copyOf(unhandled.keySet())) {
      if (unhandled.containsKey(promise)) {
        host.engine.agent().resume(unhandled.remove(promise));
        reported.put(promise, ++lastNumber);
        reportUnhandled(promise);
      }
    }
    return true;
  }

  private void reportUnhandled(JsPromise promise) {
    Lifecycle lifecycle = host.lifecycle;
    Object reason = promise.result();
    String mode =
        requireNonNullElse(Flags.of(host.engine.realm()).last(Flag.UNHANDLED_REJECTIONS), "throw");
    if (mode.equals("strict")) {
      lifecycle.uncaught(asError(reason), /* isRejection= */ true);
    }
    boolean isHeard = lifecycle.emit("unhandledRejection", reason, promise);
    if (mode.equals("none") || (isHeard && !mode.equals("warn"))) {
      return;
    } else if (mode.equals("throw")) {
      lifecycle.uncaught(asError(reason), /* isRejection= */ true);
      return;
    }
    host.warn(
        WARNING, Errors.describe(hasStack(reason) ? ((JsObject) reason).get("stack") : reason));
    host.warn(WARNING, "Unhandled promise rejection." + idOf(lastNumber));
    if (mode.equals("warn-with-error-code")) {
      lifecycle.exitCode = Exit.FAILURE;
    }
  }

  private static String idOf(@Nullable Integer number) {
    return " (rejection id: " + number + ")";
  }

  private static boolean hasStack(Object reason) {
    return reason instanceof JsObject object && object.hasOwn("stack");
  }

  private Object asError(Object reason) {
    if (hasStack(reason)) {
      return reason;
    }
    JsError error =
        Errors.create(
            host.engine.realm(),
            Intrinsic.ERROR_PROTOTYPE,
            "Nothing handled a promise that was rejected with the reason \""
                + Errors.describe(reason)
                + "\".");
    error.put("name", "UnhandledPromiseRejection", Attributes.HIDDEN);
    error.set("stack", Errors.describe(error), error);
    error.put("code", "ERR_UNHANDLED_REJECTION");
    return error;
  }
}
