package dev.badak.stdlib.array;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Numbers;

/**
 * The methods of {@code Array.prototype} that call a function for each element. A callback may do
 * anything to the array, so each element is fetched afresh. Each loop makes its own call on the
 * callback's code, so that HotSpot profiles the loops apart.
 */
public final class ArrayCallbacks {
  private ArrayCallbacks() {}

  /** ECMA-262 #sec-array.prototype.foreach */
  @Builtin(name = "forEach", length = 1)
  static void forEach(Realm realm, Object self, Object callback, Object thisArg) {
    JsObject array = ArrayLikes.receiver(realm, self, "forEach");
    long length = Access.lengthOfArrayLike(array);
    JsFunction action = JsFunction.cast(callback);
    for (long i = 0; i < length; i++) {
      Object value = ArrayLikes.find(realm, array, i);
      if (value != null) {
        action.code.call3(action, thisArg, value, Numbers.box(i), array);
      }
    }
  }

  /** ECMA-262 #sec-array.prototype.map */
  @Builtin(name = "map", length = 1)
  static Object map(Realm realm, Object self, Object callback, Object thisArg) {
    JsObject array = ArrayLikes.receiver(realm, self, "map");
    long length = Access.lengthOfArrayLike(array);
    JsFunction mapper = JsFunction.cast(callback);
    JsObject result = ArraySpecies.create(realm, array, length);
    for (long i = 0; i < length; i++) {
      Object value = ArrayLikes.find(realm, array, i);
      if (value != null) {
        DenseArrays.define(
            result, i, mapper.code.call3(mapper, thisArg, value, Numbers.box(i), array));
      }
    }
    return result;
  }

  /** ECMA-262 #sec-array.prototype.filter */
  @Builtin(name = "filter", length = 1)
  static Object filter(Realm realm, Object self, Object callback, Object thisArg) {
    JsObject array = ArrayLikes.receiver(realm, self, "filter");
    long length = Access.lengthOfArrayLike(array);
    JsFunction test = JsFunction.cast(callback);
    JsObject result = ArraySpecies.create(realm, array, 0);
    long count = 0;
    for (long i = 0; i < length; i++) {
      Object value = ArrayLikes.find(realm, array, i);
      if (value != null
          && Conversions.toBoolean(test.code.call3(test, thisArg, value, Numbers.box(i), array))) {
        Access.createData(result, count++, value);
      }
    }
    return result;
  }

  /** ECMA-262 #sec-array.prototype.every */
  @Builtin(name = "every", length = 1)
  static boolean every(Realm realm, Object self, Object callback, Object thisArg) {
    JsObject array = ArrayLikes.receiver(realm, self, "every");
    return !anyGives(false, realm, array, Access.lengthOfArrayLike(array), callback, thisArg, true);
  }

  /** ECMA-262 #sec-array.prototype.some */
  @Builtin(name = "some", length = 1)
  static boolean some(Realm realm, Object self, Object callback, Object thisArg) {
    JsObject array = ArrayLikes.receiver(realm, self, "some");
    return anyGives(true, realm, array, Access.lengthOfArrayLike(array), callback, thisArg, true);
  }

  /** Whether the callback gives that answer for some element. Typed arrays use this too. */
  public static boolean anyGives(
      boolean answer,
      Realm realm,
      JsObject array,
      long length,
      Object callback,
      Object thisArg,
      boolean skipsHoles) {
    JsFunction test = JsFunction.cast(callback);
    for (long i = 0; i < length; i++) {
      Object value = skipsHoles ? ArrayLikes.find(realm, array, i) : array.get(i);
      if (value != null
          && Conversions.toBoolean(test.code.call3(test, thisArg, value, Numbers.box(i), array))
              == answer) {
        return true;
      }
    }
    return false;
  }

  /** ECMA-262 #sec-array.prototype.reduce */
  @Builtin(name = "reduce", length = 1)
  static Object reduce(Realm realm, Object self, Object[] arguments) {
    JsObject array = ArrayLikes.receiver(realm, self, "reduce");
    return fold(realm, array, Access.lengthOfArrayLike(array), arguments, 1, true);
  }

  /** ECMA-262 #sec-array.prototype.reduceright */
  @Builtin(name = "reduceRight", length = 1)
  static Object reduceRight(Realm realm, Object self, Object[] arguments) {
    JsObject array = ArrayLikes.receiver(realm, self, "reduceRight");
    return fold(realm, array, Access.lengthOfArrayLike(array), arguments, -1, true);
  }

  /** Reduces forwards or backwards, as the step is 1 or -1. Typed arrays use this too. */
  public static Object fold(
      Realm realm, JsObject array, long length, Object[] arguments, int step, boolean skipsHoles) {
    JsFunction reducer = JsFunction.cast(Code.arg(arguments, 0));
    Object total = arguments.length > 1 ? arguments[1] : null;
    for (long i = step > 0 ? 0 : length - 1; i >= 0 && i < length; i += step) {
      Object value = skipsHoles ? ArrayLikes.find(realm, array, i) : array.get(i);
      if (value != null) {
        total =
            total == null
                ? value
                : reducer.code.call4(reducer, UNDEFINED, total, value, Numbers.box(i), array);
      }
    }
    if (total == null) {
      throw Errors.typeError("Reduce of empty array with no initial value");
    }
    return total;
  }
}
