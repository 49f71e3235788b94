package dev.badak.compiler.code;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.interpreter.expression.Invocation;
import dev.badak.runtime.buffer.JsTypedArray;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Elements;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Shape;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Oddball;
import dev.badak.runtime.value.Strings;
import dev.badak.runtime.value.Symbol;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Small pieces of compiled code that are clearer as Java; HotSpot inlines them. None runs
 * JavaScript. One that cannot finish says so, having changed nothing, and the code deoptimises.
 */
public final class FastPaths {
  private FastPaths() {}

  /** For conditions that have been booleans. */
  public static boolean truthy(Object value) {
    return value == Boolean.TRUE || (value != Boolean.FALSE && truthyAny(value));
  }

  /**
   * For conditions that have been objects or nullish. HotSpot profiles each of these methods apart.
   */
  public static boolean truthyObject(Object value) {
    return value instanceof JsObject || (!(value instanceof Oddball) && truthyAny(value));
  }

  public static boolean truthyAny(Object value) {
    return value instanceof Integer integer ? integer != 0 : Conversions.toBoolean(value);
  }

  public static boolean truthyNumber(double value) {
    return Math.abs(value) > 0;
  }

  /** Whether converting it to a number is simple. */
  public static boolean isNumberLike(Object value) {
    return Numbers.isNumber(value) || value instanceof Oddball || value instanceof Boolean;
  }

  public static boolean isNumberOrBoolean(Object value) {
    return Numbers.isNumber(value) || value instanceof Boolean;
  }

  /** Whether nothing else is strictly equal to it. */
  public static boolean hasIdentity(Object value) {
    return value instanceof JsObject || value instanceof Oddball || value instanceof Boolean;
  }

  public static boolean isObjectOrNullish(Object value) {
    return value instanceof JsObject || value instanceof Oddball;
  }

  /** {@code ==}, for values that are objects or nullish. */
  public static boolean sameOrBothNullish(Object a, Object b) {
    return a == b || (a instanceof Oddball && b instanceof Oddball);
  }

  public static boolean isKey(Object value, Object key) {
    return value == key
        || (key instanceof String && Strings.isString(value) && Strings.equal(value, key));
  }

  public static JsFunction callable(Object callee, Invocation site) {
    return callee instanceof JsFunction function ? function : site.check(callee);
  }

  /** 1 if the prototype is in the value's chain, 0 if not, and -1 if a proxy must be asked. */
  public static int inherits(Object value, JsObject prototype) {
    if (!(value instanceof JsObject object)) {
      return 0;
    }
    return object.shape.prototype == prototype ? 1 : inheritsFurther(object, prototype);
  }

  private static int inheritsFurther(JsObject object, JsObject prototype) {
    JsObject link = object;
    for (JsObject next = link.shape.prototype; next != null; next = link.shape.prototype) {
      if (next == prototype) {
        return 1;
      }
      link = next;
    }
    return link.isExotic() ? -1 : 0;
  }

  /** The element or undefined, while prototypes are plain; null if the object is not. */
  public static @Nullable Object elementOrUndefined(Object receiver, int index) {
    if (receiver instanceof JsTypedArray array) {
      return array.getElement(index);
    }
    if (!(receiver instanceof JsObject object) || index < 0) {
      return null;
    }
    Object value = Elements.get(object.elements, index);
    return value == null && Elements.isPlain(object) ? UNDEFINED : value;
  }

  /** Stores or adds an element, while prototypes are plain. */
  public static boolean store(Object receiver, int index, Object value) {
    if (!(receiver instanceof JsObject object) || index < 0) {
      return false;
    } else if (object instanceof JsArray array
        && index < Elements.capacity(array.elements)
        && Elements.write(array.elements, index, value)) {
      return cover(array, index);
    } else if (!Elements.isPlain(object) || !object.shape.extensible || object.isPrototype()) {
      return false;
    }
    Elements.add(object, index, value);
    return true;
  }

  private static boolean cover(JsArray array, int index) {
    if (index >= array.length && array.length >= 0) {
      array.length = index + 1;
    }
    return true;
  }

  /** Removes the last element, while prototypes are plain; null if the array is not. */
  public static @Nullable Object pop(JsArray array) {
    int last = array.length - 1;
    if (array.elements instanceof Object[] values && last >= 0 && last < values.length) {
      Object value = values[last];
      Arrays.fill(values, last, last + 1, null);
      array.length = last;
      return value == null ? UNDEFINED : value;
    } else if (array.elements instanceof int[] ints && last >= 0 && last < ints.length) {
      int value = ints[last];
      ints[last] = Elements.INT_HOLE;
      array.length = last;
      return value == Elements.INT_HOLE ? UNDEFINED : (Object) value;
    } else if (!Elements.isPlain(array) || array.length < 0) {
      return null;
    }
    Object value = Elements.get(array.elements, last);
    array.resize(Math.max(last, 0));
    return value == null ? UNDEFINED : value;
  }

  public static int knownInt(Object value) {
    return (Integer) value;
  }

  /** Joins two strings; null if the result would be too long. */
  public static @Nullable Object concat(Object left, Object right) {
    return Strings.length(left) + Strings.length(right) > Strings.MAX_LENGTH
        ? null
        : Strings.join(left, right);
  }

  public static boolean isPrimitiveText(Object value) {
    return !(value instanceof JsObject || value instanceof Symbol);
  }

  /** The floor, or the least int if that is no greater int. */
  public static int floorToInt(double value) {
    if (value >= 1 && value < Integer.MAX_VALUE) {
      return (int) value;
    }
    double floor = Math.floor(value);
    return Numbers.isInt32(floor) ? (int) floor : Integer.MIN_VALUE;
  }

  public static double fround(double value) {
    return (float) value;
  }

  public static double unsigned(int value) {
    return (double) Integer.toUnsignedLong(value);
  }

  public static int truncate(Object number) {
    return number instanceof Integer integer ? integer : Numbers.toInt32((Double) number);
  }

  public static JsException thrown(Object value) {
    return new JsException(value);
  }

  public static boolean hasShape(Object value, Shape shape) {
    return value instanceof JsObject object && object.shape == shape;
  }

  /** The graph has no long constants. HotSpot folds this into one. */
  public static long join(int high, int low) {
    return ((long) high << Integer.SIZE) | Integer.toUnsignedLong(low);
  }
}
