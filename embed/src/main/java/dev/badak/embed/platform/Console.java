package dev.badak.embed.platform;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.NativeClosure;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsError;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Symbol;
import dev.badak.stdlib.json.JsonWriter;
import java.io.Flushable;
import java.io.IOException;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;

/** A plain {@code console}, which writes objects as JSON, and {@code print}. */
final class Console {
  private Console() {}

  static JsObject create(Realm realm, Appendable output, Appendable errorOutput) {
    JsObject console = realm.newObject();
    for (String name : List.of("log", "info", "debug", "warn", "error")) {
      Appendable target = name.equals("warn") || name.equals("error") ? errorOutput : output;
      console.put(name, writer(realm, name, target, value -> show(realm, value)));
    }
    return console;
  }

  static JsFunction print(Realm realm, Appendable output) {
    return writer(realm, "print", output, Console::text);
  }

  private static JsFunction writer(
      Realm realm, String name, Appendable target, Function<Object, String> format) {
    return NativeClosure.create(
        realm,
        name,
        0,
        (_, arguments) -> {
          StringJoiner line = new StringJoiner(" ", "", "\n");
          for (Object argument : arguments) {
            Errors.checkStringLength(line.add(format.apply(argument)).length());
          }
          write(target, line.toString());
          return UNDEFINED;
        });
  }

  private static void write(Appendable target, String line) {
    try {
      target.append(line);
      if (target instanceof Flushable flushable) {
        flushable.flush();
      }
    } catch (IOException failure) {
      throw Errors.of(
          Intrinsic.ERROR_PROTOTYPE, "Cannot write the output: " + failure.getMessage());
    }
  }

  private static String show(Realm realm, Object value) {
    if (value instanceof JsError error) {
      return text(error.get("stack"));
    } else if (!(value instanceof JsObject)) {
      return text(value);
    }
    try {
      String json = JsonWriter.stringify(realm, value, UNDEFINED, UNDEFINED);
      // JSON has nothing to say of a Map or a promise.
      return (json == null || (json.equals("{}") && !isPlain((JsObject) value)))
          ? Errors.describe(value)
          : json;
    } catch (JsException hasCycleOrBigInt) {
      return Errors.describe(value);
    }
  }

  private static boolean isPlain(JsObject object) {
    return Errors.constructorName(object).equals("Object");
  }

  private static String text(Object value) {
    return value instanceof Symbol ? value.toString() : Conversions.toText(value);
  }
}
