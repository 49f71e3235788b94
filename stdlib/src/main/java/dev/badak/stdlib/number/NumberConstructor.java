package dev.badak.stdlib.number;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.PrimitiveWrapper;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Numbers;
import java.math.BigInteger;

/** ECMA-262 #sec-number-constructor */
final class NumberConstructor {
  private NumberConstructor() {}

  @Builtin(name = "Number", length = 1, kind = Builtin.Kind.CONSTRUCTOR)
  static Object construct(Realm realm, Object newTarget, Object[] arguments) {
    Object numeric = arguments.length == 0 ? 0 : Conversions.toNumeric(arguments[0]);
    Object number =
        numeric instanceof BigInteger integer ? Numbers.box(integer.doubleValue()) : numeric;
    return newTarget instanceof JsFunction constructor
        ? new PrimitiveWrapper(constructor.prototypeFor(Intrinsic.NUMBER_PROTOTYPE), number)
        : number;
  }

  @Builtin(name = "isFinite", length = 1, pure = true)
  static boolean isFinite(Realm realm, Object self, Object value) {
    return value instanceof Integer || (value instanceof Double number && Double.isFinite(number));
  }

  @Builtin(name = "isInteger", length = 1, pure = true)
  static boolean isInteger(Realm realm, Object self, Object value) {
    return Numbers.isIntegral(value);
  }

  @Builtin(name = "isNaN", length = 1, pure = true)
  static boolean isNaN(Realm realm, Object self, Object value) {
    return value instanceof Double number && number.isNaN();
  }

  @Builtin(name = "isSafeInteger", length = 1, pure = true)
  static boolean isSafeInteger(Realm realm, Object self, Object value) {
    return Numbers.isIntegral(value)
        && Math.abs(Numbers.unbox(value)) <= (double) Numbers.MAX_SAFE_INTEGER;
  }
}
