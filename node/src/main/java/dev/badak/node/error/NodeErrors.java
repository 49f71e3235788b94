package dev.badak.node.error;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.inspect.InspectOptions;
import dev.badak.node.inspect.Inspector;
import dev.badak.node.inspect.Literals;
import dev.badak.runtime.object.Agent;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsError;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.TypeTests;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Oddball;
import dev.badak.runtime.value.Strings;
import dev.badak.stdlib.json.JsonWriter;
import java.math.BigInteger;

/** Errors with a {@code code}, which is what programs test. */
public final class NodeErrors {
  private static final int LONGEST_QUOTE = 28;
  private static final int LONGEST_VALUE = 128;

  private NodeErrors() {}

  public static JsException error(String code, String message) {
    return coded(Intrinsic.ERROR_PROTOTYPE, code, message);
  }

  public static JsException typeError(String code, String message) {
    return coded(Intrinsic.TYPE_ERROR_PROTOTYPE, code, message);
  }

  public static JsException rangeError(String code, String message) {
    return coded(Intrinsic.RANGE_ERROR_PROTOTYPE, code, message);
  }

  /** For a part of Node that Badak lacks. */
  public static JsException unsupported(String what) {
    return error("ERR_NOT_SUPPORTED", "Badak does not support " + what);
  }

  /** {@code expected} completes "must be", as in "of type string". */
  public static JsException invalidType(String name, String expected, Object actual) {
    String subject = name.endsWith(" argument") ? name : '"' + name + "\" " + roleOf(name);
    return typeError(
        "ERR_INVALID_ARG_TYPE",
        "The " + subject + " must be " + expected + ". Received " + kindOf(actual));
  }

  public static JsException invalidValue(String name, Object actual, String problem) {
    String shown = show(actual, 2);
    if (shown.length() > LONGEST_VALUE) {
      shown = shown.substring(0, LONGEST_VALUE) + "...";
    }
    return typeError(
        "ERR_INVALID_ARG_VALUE",
        "The " + roleOf(name) + " '" + name + "' " + problem + ". Received " + shown);
  }

  public static JsException outOfRange(String name, String range, Object actual) {
    boolean isLong =
        (actual instanceof BigInteger || Numbers.isIntegral(actual))
            && Math.abs(((Number) actual).doubleValue()) > 0x1p32;
    return rangeError(
        "ERR_OUT_OF_RANGE",
        "The value of \"%s\" is out of range. It must be %s. Received %s"
            .formatted(name, range, isLong ? Literals.ofNonString(actual, true) : show(actual, 2)));
  }

  public static JsException invalidThis(String type) {
    return typeError("ERR_INVALID_THIS", "Value of \"this\" must be of type " + type);
  }

  /** The web platform's kind of error, which has a name in place of a class. */
  public static JsException domException(Realm realm, String name, String message) {
    return new JsException(
        JsFunction.cast(realm.global.get("DOMException")).construct(message, name));
  }

  public static JsFunction requireFunction(String name, Object value) {
    if (value instanceof JsFunction function) {
      return function;
    }
    throw invalidType(name, "of type function", value);
  }

  public static String requireString(String name, Object value) {
    if (Strings.isString(value)) {
      return Strings.flat(value);
    }
    throw invalidType(name, "of type string", value);
  }

  public static double requireNumber(String name, Object value) {
    if (Numbers.isNumber(value)) {
      return Numbers.unbox(value);
    }
    throw invalidType(name, "of type number", value);
  }

  public static boolean requireBoolean(String name, Object value) {
    if (value instanceof Boolean truth) {
      return truth;
    }
    throw invalidType(name, "of type boolean", value);
  }

  /** Neither an array nor a function will do. */
  public static JsObject requireObject(String name, Object value) {
    if (value instanceof JsObject object
        && !(object instanceof JsFunction)
        && !JsArray.isArray(object)) {
      return object;
    }
    throw invalidType(name, "of type object", value);
  }

  public static JsObject requireArray(String name, Object value) {
    if (JsArray.isArray(value)) {
      return (JsObject) value;
    }
    throw invalidType(name, "an instance of Array", value);
  }

  public static long requireInteger(String name, Object value, long min, long max) {
    double number = requireNumber(name, value);
    if (number != Math.rint(number) || Double.isInfinite(number)) {
      throw outOfRange(name, "an integer", value);
    } else if (number < min || number > max) {
      throw outOfRange(name, ">= " + min + " && <= " + max, value);
    }
    return (long) number;
  }

  /** The code also follows the name in the first line of the stack. */
  private static JsException coded(Intrinsic prototype, String code, String message) {
    Realm realm = Agent.current().realm;
    JsError error = Errors.create(realm, prototype, message);
    error.setPrototypeOf(CodedPrototypes.of(realm, prototype));
    Object stack = error.get("stack");
    if (Strings.isString(stack)) {
      String text = Strings.flat(stack);
      int colon = text.indexOf(':');
      if (colon > 0) {
        error.set(
            "stack", text.substring(0, colon) + " [" + code + "]" + text.substring(colon), error);
      }
    }
    error.put("code", code);
    return new JsException(error);
  }

  private static String roleOf(String name) {
    return name.contains(".") ? "property" : "argument";
  }

  /** What follows "Received" when a value has the wrong type. */
  public static String kindOf(Object value) {
    if (value instanceof Oddball) {
      return value.toString();
    } else if (value instanceof JsFunction function) {
      return "function " + Conversions.toText(function.get("name"));
    } else if (value instanceof JsObject object) {
      return object.get("constructor") instanceof JsObject type && type.has("name")
          ? "an instance of " + Conversions.toText(type.get("name"))
          : show(object, -1);
    }
    boolean isLong = Strings.isString(value) && Strings.length(value) > LONGEST_QUOTE;
    Object shown = isLong ? Strings.flat(value).substring(0, LONGEST_QUOTE - 3) + "..." : value;
    if (Strings.isString(shown)) {
      String text = Strings.flat(shown);
      return "type string ("
          + (text.contains("'")
              ? JsonWriter.stringify(Agent.current().realm, text, UNDEFINED, UNDEFINED)
              : "'" + text + "'")
          + ")";
    }
    return "type " + TypeTests.typeOf(value) + " (" + show(shown, 0) + ")";
  }

  private static String show(Object value, int depth) {
    return Inspector.inspect(
        Agent.current().realm, value, InspectOptions.DEFAULTS.withDepth(depth));
  }
}
