package dev.badak.node.process;

import static dev.badak.runtime.value.Oddball.NULL;
import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.badak.node.error.NodeErrors;
import dev.badak.node.flag.Flag;
import dev.badak.node.flag.Flags;
import dev.badak.node.host.Exit;
import dev.badak.node.host.Host;
import dev.badak.node.host.Lifecycle;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Oddball;
import dev.badak.runtime.value.Strings;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The members of {@code process} that end a program, or that deal with an uncaught error. */
final class Ending {
  /** Takes the place of the {@code uncaughtException} event. */
  private @Nullable JsFunction capture;

  /** Asked before that event, newest first, until one returns true. */
  private final List<JsFunction> filters = new ArrayList<>();

  private Ending() {}

  private static Ending of(Realm realm) {
    Ending known = realm.agent.attachment(Ending.class);
    return known != null ? known : realm.agent.attach(Ending.class, new Ending());
  }

  private static Lifecycle lifecycle(Realm realm) {
    return Host.of(realm).lifecycle;
  }

  /** Packages that clean up at exit replace {@code reallyExit}, so it is looked up. */
  @Builtin(name = "exit", length = 1, attributes = Attributes.ALL)
  static void exit(Realm realm, Object self, Object code) {
    Lifecycle lifecycle = lifecycle(realm);
    if (code != UNDEFINED) {
      setExitCode(realm, self, code);
    }
    lifecycle.announceExit();
    Access.invoke(
        realm,
        requireNonNull(lifecycle.process),
        "reallyExit",
        requireNonNullElse(lifecycle.exitCode, 0));
  }

  @SuppressWarnings("DoNotCallSuggester") // Throwing is how it works.
  @Builtin(name = "reallyExit", attributes = Attributes.ALL)
  static void reallyExit(Realm realm, Object self, Object code) {
    lifecycle(realm).isExiting = true;
    if (Flags.of(realm).isOn(Flag.TRACE_EXIT)) {
      Access.invoke(
          realm, Host.of(realm).parts.get("internal/process/warnings"), "traceExit", code);
    }
    throw new Exit(Conversions.toInt32(code), null);
  }

  @Builtin(name = "exitCode", kind = Builtin.Kind.GETTER, attributes = Attributes.ENUMERABLE)
  static Object exitCode(Realm realm, Object self) {
    return requireNonNullElse(lifecycle(realm).exitCode, UNDEFINED);
  }

  @Builtin(
      name = "exitCode",
      length = 1,
      kind = Builtin.Kind.SETTER,
      attributes = Attributes.ENUMERABLE)
  static void setExitCode(Realm realm, Object self, Object code) {
    if (Oddball.isNullish(code)) {
      lifecycle(realm).exitCode = null;
      return;
    }
    double spelt =
        Strings.isString(code) && Strings.length(code) > 0
            ? Conversions.toNumber(code)
            : Double.NaN;
    Object number = Double.isNaN(spelt) ? code : Numbers.box(spelt);
    long max = Numbers.MAX_SAFE_INTEGER;
    lifecycle(realm).exitCode = (int) NodeErrors.requireInteger("code", number, -max, max);
  }

  @Builtin(name = "_exiting", kind = Builtin.Kind.GETTER)
  static boolean isExiting(Realm realm, Object self) {
    return lifecycle(realm).isExiting;
  }

  @Builtin(name = "_exiting", length = 1, kind = Builtin.Kind.SETTER)
  static void setExiting(Realm realm, Object self, Object value) {
    lifecycle(realm).isExiting = Conversions.toBoolean(value);
  }

  /** Returns whether the program goes on. */
  @Builtin(name = "_fatalException", length = 2, attributes = Attributes.ALL)
  static boolean offerError(Realm realm, Object self, Object error, Object isRejection) {
    Lifecycle lifecycle = lifecycle(realm);
    String origin = Conversions.toBoolean(isRejection) ? "unhandledRejection" : "uncaughtException";
    lifecycle.emit("uncaughtExceptionMonitor", error, origin);
    if (of(realm).captures(error) || lifecycle.emit("uncaughtException", error, origin)) {
      return true;
    }
    if (!lifecycle.isExiting) {
      lifecycle.exitCode = Exit.FAILURE;
      try {
        lifecycle.announceExit();
      } catch (JsException | StackOverflowError later) {
        // The first error is the one to report.
      }
    }
    return false;
  }

  private boolean captures(Object error) {
    if (capture != null) {
      capture.call(UNDEFINED, error);
      return true;
    }
    for (JsFunction filter : List.copyOf(filters)) {
      if (filter.call(UNDEFINED, error).equals(true)) {
        return true;
      }
    }
    return false;
  }

  @Builtin(name = "setUncaughtExceptionCaptureCallback", length = 1, attributes = Attributes.ALL)
  static void setCapture(Realm realm, Object self, Object callback) {
    Ending ending = of(realm);
    if (callback == NULL) {
      ending.capture = null;
    } else if (!(callback instanceof JsFunction function)) {
      throw NodeErrors.invalidType("fn", "of type function or null", callback);
    } else if (ending.capture != null) {
      throw NodeErrors.error(
          "ERR_UNCAUGHT_EXCEPTION_CAPTURE_ALREADY_SET",
          "`process.setupUncaughtExceptionCapture()` was called while a capture callback was"
              + " already active");
    } else {
      ending.capture = function;
    }
  }

  @Builtin(name = "addUncaughtExceptionCaptureCallback", length = 1, attributes = Attributes.ALL)
  static void addCapture(Realm realm, Object self, Object callback) {
    of(realm).filters.addFirst(NodeErrors.requireFunction("fn", callback));
  }

  @Builtin(name = "hasUncaughtExceptionCaptureCallback", attributes = Attributes.ALL)
  static boolean hasCapture(Realm realm, Object self) {
    return of(realm).capture != null;
  }
}
