package dev.badak.runtime.object;

import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Strings;
import java.math.BigInteger;

/** The three ways in which two values are the same. */
public final class Equality {
  private Equality() {}

  /** ECMA-262 #sec-isstrictlyequal */
  public static boolean strict(Object a, Object b) {
    if (a == b) {
      return !(a instanceof Double number && number.isNaN());
    }
    return !(a instanceof JsObject) && equalPrimitives(a, b);
  }

  private static boolean equalPrimitives(Object a, Object b) {
    if (Numbers.isNumber(a)) {
      return Numbers.isNumber(b) && Numbers.unbox(a) == Numbers.unbox(b);
    }
    if (Strings.isString(a)) {
      return Strings.isString(b) && Strings.equal(a, b);
    }
    return a instanceof BigInteger integer && integer.equals(b);
  }

  /** ECMA-262 #sec-samevalue */
  public static boolean sameValue(Object a, Object b) {
    return (Numbers.isNumber(a) && Numbers.isNumber(b))
        ? Double.compare(Numbers.unbox(a), Numbers.unbox(b)) == 0
        : strict(a, b);
  }

  /** ECMA-262 #sec-samevaluezero */
  public static boolean sameValueZero(Object a, Object b) {
    return strict(a, b)
        || (a instanceof Double x && x.isNaN() && b instanceof Double y && y.isNaN());
  }
}
