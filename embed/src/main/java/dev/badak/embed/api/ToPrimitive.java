package dev.badak.embed.api;

import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.value.NumberText;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Strings;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Converts a JavaScript primitive to a Java type that holds it without loss. */
final class ToPrimitive {
  private static final int LONGEST_QUOTE = 40;

  private ToPrimitive() {}

  static Object convert(Object value, Class<?> type) {
    Object result;
    if (Strings.isString(value)) {
      result = fromText(Strings.flat(value), type);
    } else if (value instanceof Number number) {
      result = fromNumber(number, type);
    } else {
      boolean fits = type == boolean.class || type.isAssignableFrom(Boolean.class);
      result = fits && value instanceof Boolean ? value : null;
    }
    if (result == null) {
      throw mismatch(value, type);
    }
    return result;
  }

  private static @Nullable Object fromText(String text, Class<?> type) {
    if (type.isInstance(text)) {
      return text;
    } else if (type == char.class || type == Character.class) {
      return text.length() == 1 ? text.charAt(0) : null;
    } else if (type.isEnum()) {
      for (Object constant : type.getEnumConstants()) {
        if (((Enum<?>) constant).name().equals(text)) {
          return constant;
        }
      }
    }
    return null;
  }

  private static @Nullable Object fromNumber(Number number, Class<?> type) {
    boolean isBig = number instanceof BigInteger;
    double real = number.doubleValue();
    if (type.isInstance(number)) {
      return number;
    } else if (type == double.class || type == Double.class) {
      return isBig ? null : real;
    } else if (type == float.class || type == Float.class) {
      return isBig ? null : (float) real;
    } else if (!isBig && !Double.isFinite(real)) {
      return null;
    } else if (type == BigDecimal.class) {
      return new BigDecimal(isBig ? number.toString() : NumberText.format(real));
    } else if (!isBig && !Numbers.isIntegral(number)) {
      return null;
    } else if (type == BigInteger.class) {
      return new BigDecimal(real).toBigInteger();
    }
    boolean fitsLong =
        number instanceof BigInteger big
            ? big.bitLength() < Long.SIZE
            : real >= -0x1p63 && real < 0x1p63;
    return fitsLong ? fromWhole(number.longValue(), type) : null;
  }

  private static @Nullable Object fromWhole(long whole, Class<?> type) {
    if (type == long.class || type == Long.class) {
      return whole;
    } else if ((type == int.class || type == Integer.class) && whole == (int) whole) {
      return (int) whole;
    } else if ((type == short.class || type == Short.class) && whole == (short) whole) {
      return (short) whole;
    } else if ((type == byte.class || type == Byte.class) && whole == (byte) whole) {
      return (byte) whole;
    }
    return null;
  }

  static ClassCastException mismatch(Object value, Class<?> type) {
    String kind = ToJava.kindOf(value).name().toLowerCase(Locale.ROOT);
    String text = value instanceof JsObject ? kind : Errors.describe(value);
    if (text.length() > LONGEST_QUOTE) {
      text = text.substring(0, LONGEST_QUOTE) + "...";
    }
    String described =
        text.equals(kind) ? kind : kind + " " + (Strings.isString(value) ? "'" + text + "'" : text);
    return new ClassCastException(
        "Cannot convert JavaScript " + described + " to " + type.getSimpleName());
  }
}
