package dev.badak.runtime.operation;

import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Equality;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Undetectable;
import dev.badak.runtime.value.Oddball;
import dev.badak.runtime.value.Strings;
import dev.badak.runtime.value.Symbol;
import java.math.BigDecimal;
import java.math.BigInteger;

/** The operators that compare two values. The negated ones are {@code !} of these. */
public enum Comparison {
  LESS,
  GREATER,
  LESS_EQUAL,
  GREATER_EQUAL,
  EQUAL,
  STRICT_EQUAL;

  public boolean apply(Object left, Object right) {
    if (this == STRICT_EQUAL) {
      return Equality.strict(left, right);
    } else if (this == EQUAL) {
      return looselyEqual(left, right);
    }
    Object a = Conversions.toPrimitive(left, "number");
    Object b = Conversions.toPrimitive(right, "number");
    return apply(order(a, b), 0);
  }

  public boolean apply(double a, double b) {
    return switch (this) {
      case LESS -> a < b;
      case GREATER -> a > b;
      case LESS_EQUAL -> a <= b;
      case GREATER_EQUAL -> a >= b;
      case EQUAL, STRICT_EQUAL -> a == b;
    };
  }

  /** ECMA-262 #sec-islooselyequal */
  public static boolean looselyEqual(Object a, Object b) {
    if (a instanceof JsObject && b instanceof JsObject) {
      return a == b;
    } else if (a instanceof Oddball || b instanceof Oddball) {
      Object other = a instanceof Oddball ? b : a;
      return other instanceof Oddball || other instanceof Undetectable;
    } else if (Strings.isString(a) && Strings.isString(b)) {
      return Strings.equal(a, b);
    } else if (a instanceof JsObject || b instanceof JsObject) {
      return looselyEqual(
          Conversions.toPrimitive(a, "default"), Conversions.toPrimitive(b, "default"));
    }
    return (a instanceof Symbol || b instanceof Symbol) ? a == b : order(a, b) == 0;
  }

  /** Negative, zero or positive as the first primitive is less, equal or greater; NaN if none. */
  private static double order(Object a, Object b) {
    if (Strings.isString(a) && Strings.isString(b)) {
      return Strings.compare(a, b);
    } else if (a instanceof BigInteger integer) {
      return order(integer, b);
    } else if (b instanceof BigInteger integer) {
      return -order(integer, a);
    }
    double x = Conversions.toNumber(a);
    double y = Conversions.toNumber(b);
    return x == y ? 0 : x - y;
  }

  private static double order(BigInteger a, Object b) {
    if (b instanceof BigInteger other) {
      return a.compareTo(other);
    } else if (Strings.isString(b)) {
      BigInteger parsed = Conversions.parseBigInt(Strings.flat(b));
      return parsed == null ? Double.NaN : a.compareTo(parsed);
    }
    double number = Conversions.toNumber(b);
    return Double.isFinite(number) ? new BigDecimal(a).compareTo(new BigDecimal(number)) : -number;
  }
}
