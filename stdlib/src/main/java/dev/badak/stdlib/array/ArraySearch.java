package dev.badak.stdlib.array;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Equality;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;

/** The methods of {@code Array.prototype} that look for one element. */
public final class ArraySearch {
  private ArraySearch() {}

  /** ECMA-262 #sec-array.prototype.includes */
  @Builtin(name = "includes", length = 1)
  static boolean includes(Realm realm, Object self, Object wanted, Object fromIndex) {
    JsObject array = ArrayLikes.receiver(realm, self, "includes");
    long length = Access.lengthOfArrayLike(array);
    long from = length == 0 ? 0 : Conversions.toRelativeIndex(fromIndex, length, 0);
    // Only undefined, which matches a hole, and NaN are found where indexOf finds nothing.
    if (wanted != UNDEFINED && Equality.strict(wanted, wanted)) {
      JsArray dense = DenseArrays.ofUnlessQueue(realm, array, length, 0);
      if (dense != null) {
        return DenseArrays.indexOf(dense, wanted, (int) from, 1) >= 0;
      } else if (DenseArrays.ends(realm, array) != null) {
        return scan(realm, array, length, wanted, from, 1) >= 0;
      }
    }
    for (long i = from; i < length; i++) {
      if (Equality.sameValueZero(wanted, ArrayLikes.get(realm, array, i))) {
        return true;
      }
    }
    return false;
  }

  /** ECMA-262 #sec-array.prototype.indexof */
  @Builtin(name = "indexOf", length = 1)
  static long indexOf(Realm realm, Object self, Object wanted, Object fromIndex) {
    JsObject array = ArrayLikes.receiver(realm, self, "indexOf");
    long length = Access.lengthOfArrayLike(array);
    return length == 0
        ? -1
        : scan(realm, array, length, wanted, Conversions.toRelativeIndex(fromIndex, length, 0), 1);
  }

  /** ECMA-262 #sec-array.prototype.lastindexof */
  @Builtin(name = "lastIndexOf", length = 1)
  static long lastIndexOf(Realm realm, Object self, Object[] arguments) {
    JsObject array = ArrayLikes.receiver(realm, self, "lastIndexOf");
    long length = Access.lengthOfArrayLike(array);
    if (length == 0) {
      return -1;
    }
    long relative =
        arguments.length > 1 ? (long) Conversions.toIntegerOrInfinity(arguments[1]) : -1;
    long from = Math.clamp(relative < 0 ? length + relative : relative, -1, length - 1);
    return scan(realm, array, length, Code.arg(arguments, 0), from, -1);
  }

  private static long scan(
      Realm realm, JsObject array, long length, Object wanted, long from, int step) {
    for (long i = from; i >= 0 && i < length; i += step) {
      JsArray dense = DenseArrays.ofUnlessQueue(realm, array, length, Math.abs(i - from));
      if (dense != null) {
        return DenseArrays.indexOf(dense, wanted, (int) i, step);
      }
      Object value = ArrayLikes.find(realm, array, i);
      if (value != null && Equality.strict(wanted, value)) {
        return i;
      }
    }
    return -1;
  }
}
