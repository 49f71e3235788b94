package dev.badak.node.introspection;

import dev.badak.node.error.Errno;
import dev.badak.node.error.NodeErrors;
import dev.badak.node.host.Call;
import dev.badak.node.inspect.Format;
import dev.badak.node.inspect.InspectFunction;
import dev.badak.node.inspect.InspectOptions;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.event.Location;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.object.StackEntry;
import dev.badak.runtime.promise.JsPromise;
import java.util.List;

/** Formatting, and a look at the stack, for the parts that are written in JavaScript. */
public final class InspectBinding {
  private InspectBinding() {}

  public static JsObject create(Realm realm) {
    JsObject binding = realm.newObject();
    binding.put("inspect", InspectFunction.of(realm).function);
    InspectBindingTable.install(realm, binding);
    return binding;
  }

  @Builtin(name = "format")
  static Object format(Realm realm, Object self, Object[] arguments) {
    return Format.format(realm, arguments);
  }

  @Builtin(name = "formatWithOptions", length = 1)
  static Object formatWithOptions(Realm realm, Object self, Object[] arguments) {
    Object given = Code.arg(arguments, 0);
    if (!JsArray.isArray(given)) {
      NodeErrors.requireObject("inspectOptions", given);
    }
    InspectOptions options = InspectOptions.current(realm).overriddenBy(given);
    return Format.withOptions(realm, options, Call.rest(arguments, 1));
  }

  @Builtin(name = "markPromiseAsHandled", length = 1)
  static void markPromiseAsHandled(Realm realm, Object self, Object value) {
    if (!(value instanceof JsPromise promise)) {
      throw NodeErrors.invalidType("promise", "an instance of Promise", value);
    }
    promise.whenSettled(_ -> {}, _ -> {});
  }

  /** Pairs of a negative error number and its name and description. */
  @Builtin(name = "systemErrors")
  static Object systemErrors(Realm realm, Object self) {
    JsArray pairs = JsArray.empty(realm);
    for (Errno errno : Errno.values()) {
      pairs.append(
          JsArray.of(realm, -errno.number, JsArray.of(realm, errno.name(), errno.description)));
    }
    return pairs;
  }

  /** The frames under that of the function {@code below}. */
  @Builtin(name = "callSites")
  static Object callSites(Realm realm, Object self, Object count, Object below) {
    JsArray sites = JsArray.empty(realm);
    for (StackEntry entry : frames(realm, Conversions.toInt32(count), below)) {
      Location location = entry.location();
      JsObject site = JsObject.create(null);
      site.put("functionName", location.function());
      site.put("scriptId", Integer.toUnsignedString(location.file().hashCode()));
      site.put("scriptName", location.file());
      site.put("lineNumber", location.line());
      site.put("column", location.column());
      site.put("columnNumber", location.column());
      sites.append(site);
    }
    return sites;
  }

  @Builtin(name = "isCalledByPackage")
  static boolean isCalledByPackage(Realm realm, Object self, Object callee) {
    return Callers.isPackage(realm, JsFunction.cast(callee));
  }

  /** The line of source that called a running function, and the index of the call in it. */
  @Builtin(name = "callingLine")
  static Object callingLine(Realm realm, Object self, Object callee) {
    // The test runner's t.assert puts a frame of its own in between.
    List<StackEntry> frames =
        frames(realm, 2, callee).stream()
            .filter(frame -> !frame.location().file().startsWith("node:"))
            .toList();
    return frames.isEmpty()
        ? JsArray.of(realm, "", 0)
        : JsArray.of(
            realm, frames.getFirst().lineText(), frames.getFirst().location().column() - 1);
  }

  private static List<StackEntry> frames(Realm realm, int count, Object below) {
    return realm.agent.evaluator().captureStack(count, JsFunction.cast(below));
  }
}
