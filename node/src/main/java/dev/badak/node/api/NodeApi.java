package dev.badak.node.api;

import dev.badak.node.buffer.Buffers;
import dev.badak.node.console.Console;
import dev.badak.node.fs.FsModule;
import dev.badak.node.fs.FsPromises;
import dev.badak.node.process.Performance;
import dev.badak.node.process.ProcessObject;
import dev.badak.node.timers.Timers;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.LazyValue;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Symbol;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes each part of the API once, at its first use, whether as a global or as a module. */
public final class NodeApi {
  /** The built-in modules that exist. */
  public static final List<String> MODULES =
      List.of("buffer", "console", "fs", "fs/promises", "perf_hooks", "process");

  private static final List<String> ENUMERABLE_GLOBALS =
      List.of(
          "clearImmediate",
          "setImmediate",
          "clearInterval",
          "clearTimeout",
          "setInterval",
          "setTimeout",
          "queueMicrotask",
          "performance");

  private final Realm realm;
  private final Map<String, JsObject> made = new HashMap<>();

  public NodeApi(Realm realm) {
    this.realm = realm;
  }

  public void installGlobals() {
    realm.global.put("global", realm.global);
    realm.global.put(Symbol.TO_STRING_TAG, "global", Attributes.CONFIGURABLE);
    installGlobal("console", Attributes.HIDDEN);
    installGlobal("process", Attributes.HIDDEN);
    installGlobal("Buffer", Attributes.HIDDEN);
    for (String name : ENUMERABLE_GLOBALS) {
      installGlobal(name, Attributes.ALL);
    }
  }

  /** Makes a part of the API, or one of {@link #MODULES}, a global. */
  public void installGlobal(String name, int attributes) {
    realm.global.putLazy(name, new Pending(name), attributes);
  }

  /** The exports of a built-in module, if there is one with the name. */
  public @Nullable JsObject module(String name) {
    return MODULES.contains(name) ? get(name) : null;
  }

  private JsObject get(String name) {
    JsObject part = made.get(name);
    if (part == null) {
      StackRoom.ensureAmple();
      part = create(name);
      made.put(name, part);
    }
    return part;
  }

  private JsObject create(String name) {
    return switch (name) {
      case "console" -> Console.create(realm);
      case "process" -> ProcessObject.create(realm);
      case "performance" -> Performance.create(realm);
      case "Buffer" -> Buffers.of(realm).constructor();
      case "buffer" -> exporting("Buffer");
      case "perf_hooks" -> exporting("performance");
      case "fs" -> FsModule.create(realm, get("fs/promises"));
      case "fs/promises" -> FsPromises.create(realm);
      case "timers" -> Timers.create(realm);
      default -> (JsObject) get("timers").get(name);
    };
  }

  private JsObject exporting(String name) {
    JsObject exports = realm.newObject();
    exports.put(name, get(name));
    return exports;
  }

  private final class Pending extends LazyValue {
    private final String name;

    Pending(String name) {
      this.name = name;
    }

    @Override
    protected Object create() {
      return get(name);
    }
  }
}
