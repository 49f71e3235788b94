package dev.badak.node.console;

import static dev.badak.runtime.object.Attributes.ALL;
import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.node.error.NodeErrors;
import dev.badak.node.host.Call;
import dev.badak.node.host.Host;
import dev.badak.node.host.Output;
import dev.badak.node.inspect.Format;
import dev.badak.node.inspect.InspectOptions;
import dev.badak.node.inspect.Inspector;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.NumberText;
import dev.badak.runtime.value.Strings;
import dev.badak.stdlib.family.Family;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The methods ignore their receiver, so that they work when passed on as callbacks. */
public final class Console {
  private final Map<String, Integer> counts = new HashMap<>();
  private final Map<String, Long> stopwatches = new HashMap<>();
  private int groupDepth;

  private Console() {}

  public static JsObject create(Realm realm) {
    realm.attach(Console.class, new Console());
    JsObject console = realm.newObject();
    ConsoleTable.install(realm, console);
    Family.putTag(console, "console");
    return console;
  }

  private static Console of(Realm realm) {
    return requireNonNull(realm.attachment(Console.class));
  }

  private static void print(Realm realm, Output output, String text) {
    String margin = "  ".repeat(of(realm).groupDepth);
    output.writeAsScript(
        margin.isEmpty() ? text + "\n" : margin + text.replace("\n", "\n" + margin) + "\n");
  }

  private static void print(Realm realm, String text) {
    print(realm, Host.of(realm).stdout, text);
  }

  @Builtin(
      name = "log",
      aliases = {"info", "debug", "dirxml"},
      attributes = ALL)
  static void log(Realm realm, Object self, Object[] arguments) {
    print(realm, Format.format(realm, arguments));
  }

  @Builtin(name = "error", aliases = "warn", attributes = ALL)
  static void error(Realm realm, Object self, Object[] arguments) {
    print(realm, Host.of(realm).stderr, Format.format(realm, arguments));
  }

  @Builtin(name = "dir", attributes = ALL)
  static void dir(Realm realm, Object self, Object value, Object options) {
    InspectOptions settings = InspectOptions.DEFAULTS.withoutHooks().overriddenBy(options);
    print(realm, Inspector.inspect(realm, value, settings));
  }

  @Builtin(name = "table", attributes = ALL)
  static void table(Realm realm, Object self, Object data, Object columns) {
    if (columns != UNDEFINED && !(columns instanceof JsArray)) {
      throw NodeErrors.invalidType("properties", "an instance of Array", columns);
    }
    print(
        realm,
        data instanceof JsObject rows && !(data instanceof JsFunction)
            ? Table.draw(realm, rows, columns)
            : Format.format(realm, data));
  }

  @Builtin(name = "trace", attributes = ALL)
  static void trace(Realm realm, Object self, Object[] arguments) {
    String message = Format.format(realm, arguments);
    String stack =
        Conversions.toText(Errors.create(realm, Intrinsic.ERROR_PROTOTYPE, "").get("stack"));
    String frames = stack.contains("\n") ? stack.substring(stack.indexOf('\n')) : "";
    print(
        realm, Host.of(realm).stderr, (message.isEmpty() ? "Trace" : "Trace: " + message) + frames);
  }

  @Builtin(name = "assert", attributes = ALL)
  static void check(Realm realm, Object self, Object[] arguments) {
    if (Conversions.toBoolean(Code.arg(arguments, 0))) {
      return;
    }
    List<Object> report = new ArrayList<>(List.of(Call.rest(arguments, 1)));
    boolean hasMessage = Strings.isString(Code.arg(arguments, 1));
    report.addFirst(hasMessage ? "Assertion failed: " + report.removeFirst() : "Assertion failed");
    error(realm, self, report.toArray());
  }

  @Builtin(name = "group", aliases = "groupCollapsed", attributes = ALL)
  static void group(Realm realm, Object self, Object[] arguments) {
    if (arguments.length > 0) {
      log(realm, self, arguments);
    }
    of(realm).groupDepth++;
  }

  @Builtin(name = "groupEnd", attributes = ALL)
  static void groupEnd(Realm realm, Object self) {
    of(realm).groupDepth = Math.max(0, of(realm).groupDepth - 1);
  }

  @Builtin(name = "count", attributes = ALL)
  static void count(Realm realm, Object self, Object label) {
    String name = name(label);
    int count = of(realm).counts.getOrDefault(name, 0) + 1;
    of(realm).counts.put(name, count);
    print(realm, name + ": " + count);
  }

  @Builtin(name = "countReset", attributes = ALL)
  static void countReset(Realm realm, Object self, Object label) {
    String name = name(label);
    if (of(realm).counts.remove(name) == null) {
      Host.of(realm).warn("Warning", "Count for '" + name + "' does not exist");
    }
  }

  @Builtin(name = "time", attributes = ALL)
  static void time(Realm realm, Object self, Object label) {
    String name = name(label);
    if (of(realm).stopwatches.putIfAbsent(name, System.nanoTime()) != null) {
      Host.of(realm).warn("Warning", "Label '" + name + "' already exists for console.time()");
    }
  }

  @Builtin(name = "timeLog", attributes = ALL)
  static void timeLog(Realm realm, Object self, Object[] arguments) {
    report(realm, "timeLog", name(Code.arg(arguments, 0)), Call.rest(arguments, 1));
  }

  @Builtin(name = "timeEnd", attributes = ALL)
  static void timeEnd(Realm realm, Object self, Object label) {
    String name = name(label);
    report(realm, "timeEnd", name, Code.NO_ARGUMENTS);
    of(realm).stopwatches.remove(name);
  }

  private static void report(Realm realm, String method, String name, Object[] extras) {
    Long start = of(realm).stopwatches.get(name);
    if (start == null) {
      Host.of(realm).warn("Warning", "No such label '" + name + "' for console." + method + "()");
      return;
    }
    List<Object> line =
        new ArrayList<>(List.of("%s: %s", name, duration(System.nanoTime() - start)));
    Collections.addAll(line, extras);
    log(realm, UNDEFINED, line.toArray());
  }

  static String duration(long nanos) {
    if (nanos < 1_000_000_000) {
      return NumberText.format(Math.round(nanos / 1e3) / 1e3) + "ms";
    }
    long millis = Math.round(nanos / 1e6);
    long minutes = millis / 60_000;
    double seconds = (millis % 60_000) / 1e3;
    if (minutes == 0) {
      return String.format(Locale.ROOT, "%.3fs", seconds);
    }
    return minutes < 60
        ? String.format(Locale.ROOT, "%d:%06.3f (m:ss.mmm)", minutes, seconds)
        : String.format(
            Locale.ROOT, "%d:%02d:%06.3f (h:mm:ss.mmm)", minutes / 60, minutes % 60, seconds);
  }

  private static String name(Object label) {
    return label == UNDEFINED ? "default" : Conversions.toText(label);
  }
}
