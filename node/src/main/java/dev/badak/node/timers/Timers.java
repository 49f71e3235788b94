package dev.badak.node.timers;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.node.error.NodeErrors;
import dev.badak.node.host.Call;
import dev.badak.node.host.Host;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.NumberText;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Strings;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The functions that schedule callbacks, and what they keep for a realm. */
public final class Timers {
  final Host host;
  final JsObject timeoutPrototype;
  final JsObject immediatePrototype;

  /** The running timers whose ids a script has asked for, by the id's text. */
  final Map<String, Timeout> byId = new HashMap<>();

  int lastId;
  private final Set<String> warningsGiven = new HashSet<>();

  private Timers(Realm realm) {
    host = Host.of(realm);
    timeoutPrototype = ScheduledCall.prototype(realm, "Timeout");
    TimeoutTable.install(realm, timeoutPrototype);
    immediatePrototype = ScheduledCall.prototype(realm, "Immediate");
  }

  /** An object that holds the functions. */
  public static JsObject create(Realm realm) {
    realm.attach(Timers.class, new Timers(realm));
    JsObject functions = realm.newObject();
    TimersTable.install(realm, functions);
    return functions;
  }

  private static Timers of(Realm realm) {
    return requireNonNull(realm.attachment(Timers.class));
  }

  @Builtin(name = "setTimeout", length = 2)
  static Object setTimeout(Realm realm, Object self, Object[] arguments) {
    return of(realm).start(arguments, false);
  }

  @Builtin(name = "setInterval", length = 2)
  static Object setInterval(Realm realm, Object self, Object[] arguments) {
    return of(realm).start(arguments, true);
  }

  @Builtin(name = "clearTimeout", length = 1)
  static void clearTimeout(Realm realm, Object self, Object timer) {
    boolean isId = Numbers.isNumber(timer) || Strings.isString(timer);
    if ((isId ? of(realm).byId.get(Conversions.toText(timer)) : timer) instanceof Timeout timeout) {
      timeout.cancel();
    }
  }

  @Builtin(name = "clearInterval", length = 1)
  static void clearInterval(Realm realm, Object self, Object timer) {
    clearTimeout(realm, self, timer);
  }

  @Builtin(name = "setImmediate", length = 1)
  static Object setImmediate(Realm realm, Object self, Object[] arguments) {
    return new ImmediateCall(of(realm), callback(arguments), Call.rest(arguments, 1));
  }

  @Builtin(name = "clearImmediate", length = 1)
  static void clearImmediate(Realm realm, Object self, Object immediate) {
    if (immediate instanceof ImmediateCall call) {
      call.cancel();
    }
  }

  @Builtin(name = "queueMicrotask", length = 1)
  static void queueMicrotask(Realm realm, Object self, Object callback) {
    realm.agent.enqueueJob(
        new Call(NodeErrors.requireFunction("callback", callback), Code.NO_ARGUMENTS));
  }

  private static JsFunction callback(Object[] arguments) {
    return NodeErrors.requireFunction("callback", Code.arg(arguments, 0));
  }

  private Timeout start(Object[] arguments, boolean repeats) {
    JsFunction callback = callback(arguments);
    int delay = delay(Code.arg(arguments, 1));
    Timeout timeout = new Timeout(this, callback, Call.rest(arguments, 2), delay, repeats);
    timeout.start();
    return timeout;
  }

  /** Anything outside 1 to 2^31 - 1 is 1. */
  private int delay(Object given) {
    double millis = given == UNDEFINED ? 1 : Conversions.toNumber(given);
    if (millis > Integer.MAX_VALUE) {
      warn("TimeoutOverflowWarning", millis, "does not fit into a 32-bit signed integer");
    } else if (millis < 0 && warningsGiven.add("negative")) {
      warn("TimeoutNegativeWarning", millis, "is a negative number");
    } else if (Double.isNaN(millis) && warningsGiven.add("NaN")) {
      warn("TimeoutNaNWarning", millis, "is not a number");
    }
    return millis >= 1 && millis <= Integer.MAX_VALUE ? (int) millis : 1;
  }

  private void warn(String name, double millis, String problem) {
    host.warn(
        name, NumberText.format(millis) + " " + problem + ".\nTimeout duration was set to 1.");
  }
}
