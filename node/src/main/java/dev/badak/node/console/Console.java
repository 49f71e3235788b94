package dev.badak.node.console;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.error.NodeErrors;
import dev.badak.node.host.Call;
import dev.badak.node.host.Host;
import dev.badak.node.inspect.Format;
import dev.badak.node.inspect.InspectOptions;
import dev.badak.node.inspect.Inspector;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsError;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.NumberText;
import dev.badak.runtime.value.Strings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One console's methods and state. Those that are built on others call them through the script's
 * object, so a program that replaces {@code log} also sees the counts and the tables.
 */
final class Console {
  static final String[] METHODS = {
    "log",
    "info",
    "debug",
    "warn",
    "error",
    "dir",
    "time",
    "timeEnd",
    "timeLog",
    "trace",
    "assert",
    "clear",
    "count",
    "countReset",
    "group",
    "groupEnd",
    "table",
    "dirxml",
    "groupCollapsed"
  };

  Destination stdout;
  Destination stderr;

  private final Realm realm;
  private final JsObject object;
  private final int groupWidth;
  private final Map<String, Integer> counts = new HashMap<>();
  private final Map<String, Long> stopwatches = new HashMap<>();
  private String margin = "";

  Console(Realm realm, JsObject object, Destination stdout, Destination stderr, int groupWidth) {
    this.realm = realm;
    this.object = object;
    this.stdout = stdout;
    this.stderr = stderr;
    this.groupWidth = groupWidth;
  }

  void perform(String name, Object[] arguments) {
    switch (name) {
      case "log", "info", "debug", "dirxml" ->
          print(stdout, format(stdout, Channels.announce(realm, name, arguments)));
      case "warn", "error" ->
          print(stderr, format(stderr, Channels.announce(realm, name, arguments)));
      case "dir" -> {
        InspectOptions options =
            stdout.options().withoutHooks().overriddenBy(Code.arg(arguments, 1));
        print(stdout, Inspector.inspect(realm, Code.arg(arguments, 0), options));
      }
      case "table" -> table(Code.arg(arguments, 0), Code.arg(arguments, 1));
      case "trace" -> trace(arguments);
      case "assert" -> check(arguments);
      case "clear" -> stdout.clear();
      case "group", "groupCollapsed" -> {
        if (arguments.length > 0) {
          call("log", arguments);
        }
        margin += " ".repeat(groupWidth);
      }
      case "groupEnd" -> margin = margin.substring(Math.min(groupWidth, margin.length()));
      default -> keepTally(name, arguments);
    }
  }

  private void keepTally(String method, Object[] arguments) {
    Object given = Code.arg(arguments, 0);
    String label = given == UNDEFINED ? "default" : Conversions.toText(given);
    switch (method) {
      case "count" -> {
        counts.put(label, counts.getOrDefault(label, 0) + 1);
        call("log", label + ": " + counts.get(label));
      }
      case "countReset" -> {
        if (counts.remove(label) == null) {
          warn("Count for '" + label + "' does not exist");
        }
      }
      case "time" -> {
        if (stopwatches.putIfAbsent(label, System.nanoTime()) != null) {
          warn("Label '" + label + "' already exists for console.time()");
        }
      }
      case "timeLog" -> report(method, label, stopwatches.get(label), Call.rest(arguments, 1));
      default -> report(method, label, stopwatches.remove(label), Code.NO_ARGUMENTS);
    }
  }

  /** Strings need no options, and finding out about colours is not free. */
  private String format(Destination destination, Object[] arguments) {
    for (Object argument : arguments) {
      if (!Strings.isString(argument)) {
        return Format.withOptions(realm, destination.options(), arguments);
      }
    }
    return Format.withOptions(realm, InspectOptions.DEFAULTS, arguments);
  }

  private void print(Destination destination, String text) {
    destination.write(
        margin.isEmpty() ? text + "\n" : margin + text.replace("\n", "\n" + margin) + "\n");
  }

  private void call(String method, Object... arguments) {
    Access.invoke(realm, object, method, arguments);
  }

  private void warn(String message) {
    Host.of(realm).warn("Warning", message);
  }

  private void table(Object data, Object columns) {
    if (columns != UNDEFINED) {
      NodeErrors.requireArray("properties", columns);
    }
    call(
        "log",
        data instanceof JsObject rows && !(data instanceof JsFunction)
            ? Table.draw(realm, stdout.options(), rows, columns)
            : data);
  }

  private void trace(Object[] arguments) {
    JsError error = Errors.create(realm, Intrinsic.ERROR_PROTOTYPE, format(stderr, arguments));
    error.put("name", "Trace");
    call("error", error.get("stack"));
  }

  private void check(Object[] arguments) {
    if (!Conversions.toBoolean(Code.arg(arguments, 0))) {
      List<Object> report = new ArrayList<>(List.of(Call.rest(arguments, 1)));
      boolean hasMessage = Strings.isString(Code.arg(arguments, 1));
      report.addFirst(
          hasMessage ? "Assertion failed: " + report.removeFirst() : "Assertion failed");
      call("warn", report.toArray());
    }
  }

  private void report(String method, String label, @Nullable Long start, Object[] extras) {
    if (start == null) {
      warn("No such label '" + label + "' for console." + method + "()");
      return;
    }
    List<Object> line =
        new ArrayList<>(List.of("%s: %s", label, duration(System.nanoTime() - start)));
    Collections.addAll(line, extras);
    call("log", line.toArray());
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
}
