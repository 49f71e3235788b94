package dev.badak.node.inspect;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsError;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Strings;
import java.util.List;

/** An error is shown as its stack. */
final class ErrorLabel {
  private static final String FRAME = "\n    at";

  private ErrorLabel() {}

  static boolean isError(Realm realm, JsObject object) {
    return object instanceof JsError
        || JsFunction.inherits(object, realm.intrinsic(Intrinsic.ERROR_PROTOTYPE));
  }

  /** Also drops the keys that would repeat the text, and adds those of nested errors. */
  static String of(Inspector inspector, JsObject error, TypeName type, List<Object> keys) {
    Object name = error.get("name");
    Object message = error.get("message");
    String stack = stack(inspector, error, name, message);
    if (!inspector.options.showHidden()) {
      keys.remove("stack");
      for (String key : List.of("name", "message")) {
        Object value = key.equals("name") ? name : message;
        if (Strings.isString(value) && stack.contains(Strings.flat(value))) {
          keys.remove(key);
        }
      }
    }
    if (error.has("cause") && !keys.contains("cause")) {
      keys.add("cause");
    }
    if (error.ownStored("errors") instanceof JsArray && !keys.contains("errors")) {
      keys.add("errors");
    }
    stack = withClass(stack, Strings.isString(name) ? Strings.flat(name) : "Error", type);
    String quoted = Strings.isString(message) ? Strings.flat(message) : "";
    int quotedAt = stack.indexOf(quoted);
    boolean hasFrames = stack.indexOf(FRAME, quotedAt < 0 ? 0 : quotedAt + quoted.length()) >= 0;
    return hasFrames ? stack : "[" + stack + "]";
  }

  private static String stack(Inspector inspector, JsObject error, Object name, Object message) {
    Object stack = error.get("stack");
    if (Strings.isString(stack) && Strings.length(stack) > 0) {
      return Strings.flat(stack);
    }
    String first = name == UNDEFINED ? "Error" : Errors.describe(name);
    String second = message == UNDEFINED ? "" : Errors.describe(message);
    String summary = first + (first.isEmpty() || second.isEmpty() ? "" : ": ") + second;
    if (!Conversions.toBoolean(stack)) {
      return summary;
    }
    String odd = Inspector.inspect(inspector.realm, stack, inspector.options.withDepth(-1));
    return summary + "\n    " + odd;
  }

  /** A subclass that has not set {@code name} is still shown under its own. */
  private static String withClass(String stack, String name, TypeName type) {
    if (type.constructor() == null) {
      int end = 0;
      while (end < stack.length() && Character.isLetterOrDigit(stack.charAt(end))) {
        end++;
      }
      String first = stack.substring(0, end);
      return first.endsWith("Error")
          ? type.prefix(first).stripTrailing() + stack.substring(end)
          : stack;
    }
    String shown = type.prefix("Error").stripTrailing();
    String rest = stack.startsWith(name) ? stack.substring(name.length()) : " ";
    if (!name.endsWith("Error") || !(rest.isEmpty() || ":\n".indexOf(rest.charAt(0)) >= 0)) {
      return stack;
    }
    return shown.contains(name) ? shown + rest : shown + " [" + name + "]" + rest;
  }
}
