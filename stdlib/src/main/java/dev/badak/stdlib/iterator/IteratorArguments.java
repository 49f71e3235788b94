package dev.badak.stdlib.iterator;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Equality;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.operation.Iteration;
import dev.badak.runtime.value.Numbers;

/**
 * Checks the receiver and arguments of a method of {@code Iterator.prototype}. A bad argument
 * closes the receiver, whose {@code next} has not been read by then.
 */
final class IteratorArguments {
  private IteratorArguments() {}

  static JsObject receiver(Object self, String method) {
    if (self instanceof JsObject iterator) {
      return iterator;
    }
    throw Errors.typeError("Iterator.prototype." + method + " called on non-object");
  }

  static JsFunction callback(JsObject iterator, Object value) {
    if (value instanceof JsFunction function) {
      return function;
    }
    throw closing(iterator, Errors.typeError(Errors.describe(value) + " is not a function"));
  }

  /** The argument of {@code take} and {@code drop}: a whole number or infinity. */
  static double limit(JsObject iterator, Object value) {
    double number;
    try {
      number = Conversions.toNumber(value);
    } catch (JsException | StackOverflowError thrown) {
      Iteration.closeQuietly(iterator);
      throw thrown;
    }
    if (Double.isNaN(number) || number <= -1) {
      throw closing(iterator, Errors.rangeError(Errors.describe(value) + " must be positive"));
    } else if (Double.isFinite(number) && number > (double) Numbers.MAX_SAFE_INTEGER) {
      throw closing(iterator, Errors.rangeError(Errors.describe(value) + " is too large"));
    }
    return Math.floor(Math.abs(number));
  }

  /** The number of values that {@code includes} skips, which is not converted. */
  static double skipped(JsObject iterator, Object value) {
    if (value == UNDEFINED) {
      return 0;
    } else if (!isWhole(value)) {
      throw notAnInteger(iterator, value);
    }
    return limit(iterator, value);
  }

  /** The size of a chunk or a window, which is not converted. */
  static long size(JsObject iterator, Object value) {
    if (!isWhole(value) || Double.isInfinite(Numbers.unbox(value))) {
      throw notAnInteger(iterator, value);
    }
    long size = (long) Numbers.unbox(value);
    if (size < 1 || size > JsArray.MAX_LENGTH) {
      throw closing(iterator, Errors.rangeError("Invalid size " + Errors.describe(value)));
    }
    return size;
  }

  static boolean isWord(Object value, String word) {
    return Equality.strict(value, word);
  }

  /** Closes the iterator, and gives back the error for the caller to throw. */
  static JsException closing(JsObject iterator, JsException error) {
    Iteration.closeQuietly(iterator);
    return error;
  }

  private static boolean isWhole(Object value) {
    return Numbers.isNumber(value) && Numbers.unbox(value) == Math.rint(Numbers.unbox(value));
  }

  private static JsException notAnInteger(JsObject iterator, Object value) {
    return closing(iterator, Errors.typeError(Errors.describe(value) + " is not an integer"));
  }
}
