package dev.badak.node.timers;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.node.error.NodeErrors;
import dev.badak.node.host.Call;
import dev.badak.node.host.Host;
import dev.badak.node.host.LazyExport;
import dev.badak.node.host.Parts;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.loop.Handle;
import dev.badak.runtime.loop.Timer;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.NumberText;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Strings;
import dev.badak.runtime.value.Symbol;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The functions that schedule callbacks, and what they keep for a realm. */
public final class Timers {
  final Host host;
  final JsObject timeoutPrototype;
  final JsObject immediatePrototype;

  /** The running timers whose ids a script has asked for, by the id's text. */
  final Map<String, Timeout> byId = new HashMap<>();

  int lastId;

  /** The timer whose callback is running. */
  @Nullable Timeout running;

  private final Set<String> warningsGiven = new HashSet<>();

  private Timers(Realm realm) {
    host = Host.of(realm);
    timeoutPrototype = ScheduledCall.prototype(realm, "Timeout");
    TimeoutTable.install(realm, timeoutPrototype);
    immediatePrototype = ScheduledCall.prototype(realm, "Immediate");
    ImmediateCallTable.install(realm, immediatePrototype);
  }

  /** The module {@code timers}. */
  public static JsObject create(Realm realm) {
    Parts parts = realm.attach(Timers.class, new Timers(realm)).host.parts;
    JsObject module = realm.newObject();
    TimersTable.install(realm, module);
    module.putLazy("promises", new LazyExport(parts, "timers/promises", null), Attributes.ALL);
    Symbol promisified = realm.agent.symbolFor("nodejs.util.promisify.custom");
    for (String name : List.of("setTimeout", "setImmediate")) {
      ((JsObject) module.get(name))
          .putLazy(promisified, new LazyExport(parts, "timers/promises", name), Attributes.NONE);
    }
    return module;
  }

  /** "Timeout" or "Immediate" for each that keeps the program alive, or that is running. */
  public static List<String> activeNames(Realm realm) {
    List<String> names = new ArrayList<>();
    Timers timers = realm.attachment(Timers.class);
    Timeout running = timers == null ? null : timers.running;
    if (running != null
        && running.isReferenced()
        && !running.isOver()
        && !running.handle().isActive()) {
      names.add("Timeout");
    }
    for (Handle handle : Host.of(realm).loop().scheduled()) {
      names.add(handle instanceof Timer ? "Timeout" : "Immediate");
    }
    return names;
  }

  private static Timers of(Realm realm) {
    return requireNonNull(realm.attachment(Timers.class));
  }

  @Builtin(name = "setTimeout", length = 2, attributes = Attributes.ALL)
  static Object setTimeout(Realm realm, Object self, Object[] arguments) {
    return of(realm).start(arguments, false);
  }

  @Builtin(name = "setInterval", length = 2, attributes = Attributes.ALL)
  static Object setInterval(Realm realm, Object self, Object[] arguments) {
    return of(realm).start(arguments, true);
  }

  @Builtin(name = "clearTimeout", length = 1, attributes = Attributes.ALL)
  static void clearTimeout(Realm realm, Object self, Object timer) {
    boolean isId = Numbers.isNumber(timer) || Strings.isString(timer);
    if ((isId ? of(realm).byId.get(Conversions.toText(timer)) : timer) instanceof Timeout timeout) {
      timeout.cancel();
    }
  }

  @Builtin(name = "clearInterval", length = 1, attributes = Attributes.ALL)
  static void clearInterval(Realm realm, Object self, Object timer) {
    clearTimeout(realm, self, timer);
  }

  @Builtin(name = "setImmediate", length = 1, attributes = Attributes.ALL)
  static Object setImmediate(Realm realm, Object self, Object[] arguments) {
    return new ImmediateCall(of(realm), callback(arguments), Call.rest(arguments, 1));
  }

  @Builtin(name = "clearImmediate", length = 1, attributes = Attributes.ALL)
  static void clearImmediate(Realm realm, Object self, Object immediate) {
    if (immediate instanceof ImmediateCall call) {
      call.cancel();
    }
  }

  @Builtin(name = "queueMicrotask", length = 1, attributes = Attributes.HIDDEN)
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
