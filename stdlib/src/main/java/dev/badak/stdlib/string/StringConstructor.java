package dev.badak.stdlib.string;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.object.StringWrapper;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.operation.Arithmetic;
import dev.badak.runtime.value.Strings;
import dev.badak.runtime.value.Symbol;

/** ECMA-262 #sec-string-constructor */
final class StringConstructor {
  private StringConstructor() {}

  /** ECMA-262 #sec-string-constructor-string-value */
  @Builtin(name = "String", length = 1, kind = Builtin.Kind.CONSTRUCTOR)
  static Object construct(Realm realm, Object newTarget, Object[] arguments) {
    Object value = arguments.length == 0 ? "" : arguments[0];
    if (newTarget instanceof JsFunction constructor) {
      Object string = Conversions.toStringValue(value);
      return new StringWrapper(constructor.prototypeFor(Intrinsic.STRING_PROTOTYPE), string);
    }
    return value instanceof Symbol ? value.toString() : Conversions.toStringValue(value);
  }

  /** ECMA-262 #sec-string.fromcharcode */
  @Builtin(name = "fromCharCode", length = 1, pure = true)
  static Object fromCharCode(Realm realm, Object self, Object[] codes) {
    if (codes.length == 1) {
      return Strings.of((char) Conversions.toInt32(codes[0]));
    }
    char[] units = new char[codes.length];
    for (int i = 0; i < units.length; i++) {
      units[i] = (char) Conversions.toInt32(codes[i]);
    }
    return new String(units);
  }

  /** ECMA-262 #sec-string.fromcodepoint */
  @Builtin(name = "fromCodePoint", length = 1, pure = true)
  static Object fromCodePoint(Realm realm, Object self, Object[] codes) {
    StringBuilder text = new StringBuilder(codes.length);
    for (Object code : codes) {
      double number = Conversions.toNumber(code);
      if ((int) number != number || !Character.isValidCodePoint((int) number)) {
        throw Errors.rangeError("Invalid code point " + Errors.describe(code));
      }
      text.appendCodePoint((int) number);
    }
    return text.toString();
  }

  /** ECMA-262 #sec-string.raw */
  @Builtin(name = "raw", length = 1)
  static Object raw(Realm realm, Object self, Object[] arguments) {
    JsObject template =
        Conversions.toObject(realm, arguments.length > 0 ? arguments[0] : UNDEFINED);
    JsObject literals = Conversions.toObject(realm, template.get("raw"));
    long count = Access.lengthOfArrayLike(literals);
    Object result = "";
    for (long i = 0; i < count; i++) {
      realm.agent.interrupts.poll();
      if (i > 0 && i < arguments.length) {
        result = Arithmetic.concat(result, Conversions.toStringValue(arguments[(int) i]));
      }
      result = Arithmetic.concat(result, Conversions.toStringValue(literals.get(i)));
    }
    return result;
  }
}
