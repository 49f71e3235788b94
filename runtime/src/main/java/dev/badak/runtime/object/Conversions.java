package dev.badak.runtime.object;

import static dev.badak.runtime.value.Oddball.NULL;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.value.Keys;
import dev.badak.runtime.value.NumberText;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Oddball;
import dev.badak.runtime.value.Strings;
import dev.badak.runtime.value.Symbol;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** ECMA-262 #sec-type-conversion. Booleans are always the two constants of {@link Boolean}. */
public final class Conversions {
  private Conversions() {}

  public static boolean toBoolean(Object value) {
    return value == Boolean.TRUE || (value != Boolean.FALSE && otherToBoolean(value));
  }

  private static boolean otherToBoolean(Object value) {
    if (value instanceof JsObject) {
      return !(value instanceof Undetectable);
    } else if (value instanceof Oddball) {
      return false;
    } else if (value instanceof Integer integer) {
      return integer != 0;
    } else if (value instanceof Double number) {
      return Math.abs(number) > 0;
    } else if (Strings.isString(value)) {
      return Strings.length(value) != 0;
    }
    return !(value instanceof BigInteger integer && integer.signum() == 0);
  }

  /** The hint is "default", "number" or "string". */
  public static Object toPrimitive(Object value, String hint) {
    if (!(value instanceof JsObject object)) {
      return value;
    }
    Object method = object.get(Symbol.TO_PRIMITIVE);
    if (Oddball.isNullish(method)) {
      return ordinaryToPrimitive(object, hint.equals("string"));
    }
    Object result = JsFunction.cast(method).call(object, hint);
    if (result instanceof JsObject) {
      throw noPrimitive();
    }
    return result;
  }

  public static Object ordinaryToPrimitive(JsObject object, boolean stringFirst) {
    for (int attempt = 0; attempt < 2; attempt++) {
      if (object.get(stringFirst == (attempt == 0) ? "toString" : "valueOf")
          instanceof JsFunction method) {
        Object result = method.call(object);
        if (!(result instanceof JsObject)) {
          return result;
        }
      }
    }
    throw noPrimitive();
  }

  private static JsException noPrimitive() {
    return Errors.typeError("Cannot convert object to primitive value");
  }

  public static double toNumber(Object value) {
    return value instanceof Integer integer ? integer : otherToNumber(value);
  }

  private static double otherToNumber(Object value) {
    if (value instanceof Double number) {
      return number;
    } else if (value instanceof Boolean truth) {
      return truth ? 1 : 0;
    } else if (value instanceof Oddball) {
      return value == NULL ? 0 : Double.NaN;
    } else if (Strings.isString(value)) {
      return NumberText.parse(Strings.flat(value));
    } else if (value instanceof JsObject) {
      return toNumber(toPrimitive(value, "number"));
    }
    throw Errors.typeError(
        "Cannot convert a "
            + (value instanceof Symbol ? "Symbol" : "BigInt")
            + " value to a number");
  }

  /** A number or a BigInt. */
  public static Object toNumeric(Object value) {
    Object primitive = toPrimitive(value, "number");
    return primitive instanceof Number ? primitive : Numbers.box(toNumber(primitive));
  }

  public static double toIntegerOrInfinity(Object value) {
    if (value instanceof Integer integer) {
      return integer;
    }
    double number = toNumber(value);
    return Double.isNaN(number) ? 0 : (number < 0 ? Math.ceil(number) : Math.floor(number)) + 0.0;
  }

  public static int toInt32(Object value) {
    return value instanceof Integer integer ? integer : Numbers.toInt32(otherToNumber(value));
  }

  public static long toUint32(Object value) {
    return Integer.toUnsignedLong(toInt32(value));
  }

  public static long toLength(Object value) {
    return Math.clamp((long) toIntegerOrInfinity(value), 0, Numbers.MAX_SAFE_INTEGER);
  }

  /** ECMA-262 #sec-toindex; the message is that of the RangeError. */
  public static long toIndex(Object value, String message) {
    double index = toIntegerOrInfinity(value);
    if (index < 0 || index > (double) Numbers.MAX_SAFE_INTEGER) {
      throw Errors.rangeError(message);
    }
    return (long) index;
  }

  /**
   * An index within {@code 0..length}, counted from the end if negative, as {@code slice} takes.
   */
  public static long toRelativeIndex(Object value, long length, long ifUndefined) {
    if (value == UNDEFINED) {
      return ifUndefined;
    }
    long index = value instanceof Integer integer ? integer : (long) toIntegerOrInfinity(value);
    return index < 0 ? Math.max(length + index, 0) : Math.min(index, length);
  }

  public static BigInteger toBigInt(Object value) {
    Object primitive = toPrimitive(value, "number");
    if (primitive instanceof BigInteger integer) {
      return integer;
    } else if (primitive instanceof Boolean truth) {
      return truth ? BigInteger.ONE : BigInteger.ZERO;
    }
    boolean text = Strings.isString(primitive);
    BigInteger parsed = text ? parseBigInt(Strings.flat(primitive)) : null;
    if (parsed == null) {
      String message = "Cannot convert " + Errors.describe(primitive) + " to a BigInt";
      throw text ? Errors.syntaxError(message) : Errors.typeError(message);
    }
    return parsed;
  }

  /** ECMA-262 #sec-stringtobigint; null if the text is no integer. */
  public static @Nullable BigInteger parseBigInt(String text) {
    Errors.checkBigIntSize(NumberText.leastBits(text));
    return NumberText.parseBigInt(text);
  }

  /** ECMA-262 #sec-tostring, as a Java string. */
  public static String toText(Object value) {
    return value instanceof String text ? text : otherToText(value);
  }

  private static String otherToText(Object value) {
    if (value instanceof Integer integer) {
      int number = integer;
      return number >= 0 && number <= 9
          ? Strings.of((char) ('0' + number))
          : Integer.toString(number);
    } else if (value instanceof Double number) {
      return NumberText.format(number);
    } else if (value instanceof JsObject) {
      return toText(toPrimitive(value, "string"));
    } else if (value instanceof Symbol) {
      throw Errors.typeError("Cannot convert a Symbol value to a string");
    } else if (value instanceof BigInteger integer) {
      return Errors.checkBigInt(integer).toString();
    }
    return value.toString();
  }

  /** ECMA-262 #sec-tostring, leaving a rope or slice as it is. */
  public static Object toStringValue(Object value) {
    return Strings.isString(value) ? value : otherToText(value);
  }

  public static Object toPropertyKey(Object value) {
    if (value instanceof String name) {
      return Keys.of(name);
    } else if (value instanceof Integer index) {
      return Keys.of(index.longValue());
    }
    Object primitive = toPrimitive(value, "string");
    return primitive instanceof Symbol ? primitive : Keys.of(toText(primitive));
  }

  public static JsObject toObject(Realm realm, Object value) {
    if (value instanceof JsObject object) {
      return object;
    } else if (value instanceof Oddball) {
      throw Errors.typeError("Cannot convert undefined or null to object");
    }
    JsObject prototype = realm.prototypeOfPrimitive(value);
    return Strings.isString(value)
        ? new StringWrapper(prototype, value)
        : new PrimitiveWrapper(prototype, value);
  }
}
