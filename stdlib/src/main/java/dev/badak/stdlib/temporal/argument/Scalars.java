package dev.badak.stdlib.temporal.argument;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.value.Strings;

/** Numbers and strings, converted more strictly than the rest of the language does. */
public final class Scalars {
  /** Far outside any field's range, and a whole number of Gregorian cycles. */
  private static final int HUGE = 100_000_000;

  private static final int GREGORIAN_CYCLE = 400;

  private Scalars() {}

  /** ECMA-262 #sec-tointegerwithtruncation, short of making a huge value an int. */
  static double truncated(Object value, String name) {
    double number = Conversions.toNumber(value);
    if (!Double.isFinite(number)) {
      throw Errors.rangeError(name + " must be a finite number");
    }
    return number < 0 ? Math.ceil(number) : Math.floor(number);
  }

  /** A field of a date or time. A huge one stays huge, and as a year it stays leap or common. */
  public static int field(Object value, String name) {
    double whole = truncated(value, name);
    return (int)
        (Math.abs(whole) < HUGE ? whole : Math.copySign(HUGE, whole) + whole % GREGORIAN_CYCLE);
  }

  public static int field(Object value, String name, int ifUndefined) {
    return value == UNDEFINED ? ifUndefined : field(value, name);
  }

  static int positiveField(Object value, String name) {
    int field = field(value, name);
    if (field < 1) {
      throw Errors.rangeError(name + " must be positive");
    }
    return field;
  }

  /** ECMA-262 #sec-tointegerifintegral */
  public static double integral(Object value, String name) {
    double number = Conversions.toNumber(value);
    if (!Double.isFinite(number) || number != Math.rint(number)) {
      throw Errors.rangeError(name + " must be an integer, not " + Errors.describe(number));
    }
    return number;
  }

  /** The value must be a string already. */
  static String string(Object value, String name) {
    if (!Strings.isString(value)) {
      throw Errors.typeError(Errors.describe(value) + " is not a valid " + name);
    }
    return Strings.flat(value);
  }

  /** The value must be a string, or an object that converts to one. */
  static String primitiveString(Object value, String name) {
    return string(Conversions.toPrimitive(value, "string"), name);
  }
}
