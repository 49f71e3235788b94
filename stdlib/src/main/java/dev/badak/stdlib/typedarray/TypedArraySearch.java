package dev.badak.stdlib.typedarray;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.buffer.ByteScan;
import dev.badak.runtime.buffer.ElementType;
import dev.badak.runtime.buffer.JsTypedArray;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Numbers;
import java.math.BigInteger;

/** The methods of {@code %TypedArray%.prototype} that look for one element. */
final class TypedArraySearch {
  private TypedArraySearch() {}

  /** ECMA-262 #sec-%typedarray%.prototype.includes */
  @Builtin(name = "includes", length = 1, pure = true)
  static boolean includes(Realm realm, Object self, Object wanted, Object fromIndex) {
    JsTypedArray array = TypedArrays.validate(self, "includes");
    int length = array.length();
    int from = length == 0 ? 0 : TypedArrays.relativeIndex(fromIndex, length, 0);
    // Converting the index may have shrunk the array, and what it lost reads as undefined.
    return wanted == UNDEFINED
        ? Math.max(from, array.length()) < length
        : scan(array, length, wanted, from, 1, true) >= 0;
  }

  @Builtin(name = "indexOf", length = 1, pure = true)
  static int indexOf(Realm realm, Object self, Object wanted, Object fromIndex) {
    JsTypedArray array = TypedArrays.validate(self, "indexOf");
    int length = array.length();
    return length == 0
        ? -1
        : scan(array, length, wanted, TypedArrays.relativeIndex(fromIndex, length, 0), 1, false);
  }

  @Builtin(name = "lastIndexOf", length = 1, pure = true)
  static int lastIndexOf(Realm realm, Object self, Object[] arguments) {
    JsTypedArray array = TypedArrays.validate(self, "lastIndexOf");
    int length = array.length();
    int from =
        length > 0 && arguments.length > 1
            ? TypedArrays.absoluteIndex(arguments[1], length)
            : length;
    return scan(
        array,
        length,
        Code.arg(arguments, 0),
        Math.min(from, Math.min(length, array.length()) - 1),
        -1,
        false);
  }

  /** Compares without boxing, among the first {@code length} elements that still exist. */
  private static int scan(
      JsTypedArray array, int length, Object wanted, int from, int step, boolean findsNaN) {
    ElementType type = array.type;
    int end = Math.min(length, array.length());
    if (!type.isBigInt() && Numbers.isNumber(wanted)) {
      double number = Numbers.unbox(wanted);
      boolean wantsNaN = findsNaN && Double.isNaN(number);
      int start = step > 0 && !wantsNaN ? skipOthers(array, number, from, end) : from;
      for (int i = start; i >= 0 && i < end; i += step) {
        double element = type.decodeNumber(array.bitsAt(i));
        if (element == number || (wantsNaN && Double.isNaN(element))) {
          return i;
        }
      }
    } else if (type.isBigInt()
        && wanted instanceof BigInteger integer
        && type.decode(integer.longValue()).equals(integer)) {
      for (int i = from; i >= 0 && i < end; i += step) {
        if (array.bitsAt(i) == integer.longValue()) {
          return i;
        }
      }
    }
    return -1;
  }

  /** Goes quickly past elements that differ from the number, though perhaps not past all. */
  private static int skipOthers(JsTypedArray array, double number, int from, int end) {
    if (end - from < TypedArrays.BATCH) {
      return from;
    } else if (array.type.shift == 0 && array.fastLength != 0) {
      int found =
          ByteScan.indexOf(
              array.bytes, array.byteIndex(from), array.byteIndex(end), (byte) (int) number);
      return found < 0 ? end : found - array.byteOffset;
    }
    double[] numbers = new double[TypedArrays.BATCH / 4];
    int at = from;
    for (; at <= end - numbers.length; at += numbers.length) {
      array.readNumbers(at, numbers, numbers.length);
      for (int i = 0; i < numbers.length; i++) {
        if (numbers[i] == number) {
          return at + i;
        }
      }
    }
    return at;
  }
}
