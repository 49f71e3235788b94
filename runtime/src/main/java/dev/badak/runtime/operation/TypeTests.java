package dev.badak.runtime.operation;

import static dev.badak.runtime.value.Oddball.NULL;

import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Undetectable;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Oddball;
import dev.badak.runtime.value.Strings;
import dev.badak.runtime.value.Symbol;

/** The operators that ask what a value is. */
public final class TypeTests {
  private TypeTests() {}

  /** The result is always one of the literals here. */
  public static String typeOf(Object value) {
    if (value instanceof JsObject) {
      return !(value instanceof JsFunction)
          ? "object"
          : value instanceof Undetectable ? "undefined" : "function";
    } else if (Strings.isString(value)) {
      return "string";
    } else if (Numbers.isNumber(value)) {
      return "number";
    } else if (value instanceof Oddball) {
      return value == NULL ? "object" : "undefined";
    }
    return value instanceof Boolean ? "boolean" : value instanceof Symbol ? "symbol" : "bigint";
  }

  /** ECMA-262 #sec-instanceofoperator */
  public static boolean instanceOf(Object value, Object type) {
    if (!(type instanceof JsObject target)) {
      throw Errors.typeError("Right-hand side of 'instanceof' is not an object");
    }
    Object handler = target.get(Symbol.HAS_INSTANCE);
    if (!Oddball.isNullish(handler)) {
      return Conversions.toBoolean(JsFunction.cast(handler).call(target, value));
    } else if (target instanceof JsFunction function) {
      return function.isInstance(value);
    }
    throw Errors.typeError("Right-hand side of 'instanceof' is not callable");
  }

  /** The {@code in} operator. */
  public static boolean hasProperty(Object key, Object value) {
    if (value instanceof JsObject object) {
      return key instanceof Integer index
          ? object.has(index.longValue())
          : object.has(Conversions.toPropertyKey(key));
    }
    throw Errors.typeError(
        "Cannot use 'in' operator to search for '"
            + Errors.describe(key)
            + "' in "
            + Errors.describe(value));
  }
}
