package dev.badak.stdlib.string;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.value.Oddball;
import dev.badak.runtime.value.Strings;

/** How the methods of strings read their receiver and their positions. */
final class Operands {
  private Operands() {}

  /** The receiver as a string value, which stays a rope or a slice if it is one. */
  static Object string(Object self, String method) {
    return self instanceof String ? self : Conversions.toStringValue(coercible(self, method));
  }

  /** The receiver as a Java string. */
  static String text(Object self, String method) {
    return Strings.flat(string(self, method));
  }

  /** ECMA-262 #sec-requireobjectcoercible */
  static Object coercible(Object self, String method) {
    if (Oddball.isNullish(self)) {
      throw Errors.typeError("String.prototype." + method + " called on null or undefined");
    }
    return self;
  }

  /** An argument as an integer. No string is so long that saturating at an int's ends shows. */
  static int integer(Object value) {
    return value instanceof Integer number ? number : (int) Conversions.toIntegerOrInfinity(value);
  }

  /** An argument as a position from 0 to {@code length}. */
  static int position(Object value, int length, int ifUndefined) {
    return value == UNDEFINED ? ifUndefined : Math.max(0, Math.min(integer(value), length));
  }
}
