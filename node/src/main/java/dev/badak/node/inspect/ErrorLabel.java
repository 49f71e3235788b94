package dev.badak.node.inspect;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsError;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Oddball;
import dev.badak.runtime.value.Strings;
import dev.badak.runtime.value.Symbol;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An error is shown as its stack. */
final class ErrorLabel {
  static final String FRAME = "\n    at";

  private ErrorLabel() {}

  static boolean isError(Realm realm, JsObject object) {
    return object instanceof JsError
        || JsFunction.inherits(object, realm.intrinsic(Intrinsic.ERROR_PROTOTYPE));
  }

  /** Also drops the keys that would repeat the text, and adds those of nested errors. */
  static String of(Inspector inspector, JsObject error, TypeName type, List<Object> keys) {
    Object name = read(error, "name");
    Object message = read(error, "message");
    Object trace = read(error, "stack");
    if (trace == null || (!Conversions.toBoolean(trace) && (name == null || message == null))) {
      return "[object " + (type.tag().isEmpty() ? "Error" : type.tag()) + "]";
    }
    name = name == null ? UNDEFINED : name;
    message = message == null ? UNDEFINED : message;
    String stack = stack(inspector, error, trace, summary(name, message));
    if (!inspector.options.showHidden) {
      keys.remove("stack");
      for (String key : List.of("name", "message")) {
        Object value = key.equals("name") ? name : message;
        if (!Strings.isString(value) || stack.contains(Strings.flat(value))) {
          keys.remove(key);
        }
      }
    }
    if (error.hasOwn("cause") && !keys.contains("cause")) {
      keys.add("cause");
    }
    if (error.ownStored("errors") instanceof JsArray && !keys.contains("errors")) {
      keys.add("errors");
    }
    stack = withClass(stack, name, type);
    String quoted = Strings.isString(message) ? Strings.flat(message) : "";
    int quotedAt = stack.indexOf(quoted);
    int frames = stack.indexOf(FRAME, quotedAt < 0 ? 0 : quotedAt + quoted.length());
    if (frames < 0) {
      return "[" + stack + "]";
    }
    Object causeStack =
        read(error, "cause") instanceof JsObject cause && isError(inspector.realm, cause)
            ? read(cause, "stack")
            : null;
    return stack.substring(0, frames + 1)
        + Frames.show(
            inspector,
            stack.substring(frames + 1),
            causeStack != null && Strings.isString(causeStack) ? Strings.flat(causeStack) : "");
  }

  /** Null if a getter throws. */
  static @Nullable Object read(JsObject object, Object key) {
    try {
      return object.get(key);
    } catch (JsException failure) {
      return null;
    }
  }

  private static String summary(Object name, Object message) {
    String first = name == UNDEFINED ? "Error" : Errors.describe(name);
    String second = message == UNDEFINED ? "" : Errors.describe(message);
    return first + (first.isEmpty() || second.isEmpty() ? "" : ": ") + second;
  }

  private static String stack(Inspector inspector, JsObject error, Object trace, String summary) {
    if (!Conversions.toBoolean(trace)) {
      return summary;
    } else if (Strings.isString(trace)) {
      return Strings.flat(trace);
    }
    inspector.margin += 2;
    String odd = inspector.memberOf(error, trace);
    inspector.margin -= 2;
    return summary + "\n    " + odd;
  }

  /** A subclass that has not set {@code name} is still shown under its own. */
  private static String withClass(String stack, Object given, TypeName type) {
    if (type.constructor() == null) {
      int end = 0;
      while (end < stack.length() && Character.isLetterOrDigit(stack.charAt(end))) {
        end++;
      }
      String first = stack.substring(0, end);
      return first.endsWith("Error")
          ? type.prefix(first).stripTrailing() + stack.substring(end)
          : type.prefix("Error").stripTrailing() + ": " + stack;
    }
    String shown = type.prefix("Error").stripTrailing();
    boolean isNamed = !Oddball.isNullish(given) && !(given instanceof Symbol);
    String name = isNamed ? Conversions.toText(given) : "Error";
    String rest = stack.startsWith(name) ? stack.substring(name.length()) : " ";
    if (!(rest.isEmpty() || ":\n".indexOf(rest.charAt(0)) >= 0)) {
      return stack;
    } else if (isNamed && !Strings.isString(given)) {
      return name + " [" + shown + "]" + rest;
    } else if (!name.endsWith("Error")) {
      return stack;
    }
    return shown.contains(name) ? shown + rest : shown + " [" + name + "]" + rest;
  }
}
