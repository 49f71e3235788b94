package dev.badak.stdlib.typedarray;

import dev.badak.runtime.buffer.JsTypedArray;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.stdlib.array.ArraySort;

/**
 * The methods of {@code %TypedArray%.prototype} that change the array. Converting an argument may
 * shrink or detach the buffer, so each checks the array again afterwards.
 */
final class TypedArrayEdits {
  private TypedArrayEdits() {}

  /** ECMA-262 #sec-%typedarray%.prototype.copywithin */
  @Builtin(name = "copyWithin", length = 2)
  static JsTypedArray copyWithin(
      Realm realm, Object self, Object target, Object start, Object end) {
    JsTypedArray array = TypedArrays.validate(self, "copyWithin");
    int length = array.length();
    int to = TypedArrays.relativeIndex(target, length, 0);
    int from = TypedArrays.relativeIndex(start, length, 0);
    int count = Math.min(TypedArrays.relativeIndex(end, length, length) - from, length - to);
    if (count > 0) {
      int room = TypedArrays.validate(array, "copyWithin").length() - Math.max(from, to);
      TypedArrays.copy(array, from, array, to, Math.min(count, room));
    }
    return array;
  }

  /** ECMA-262 #sec-%typedarray%.prototype.fill */
  @Builtin(name = "fill", length = 1)
  static JsTypedArray fill(Realm realm, Object self, Object value, Object start, Object end) {
    JsTypedArray array = TypedArrays.validate(self, "fill");
    int length = array.length();
    long bits = array.type.encode(value);
    int from = TypedArrays.relativeIndex(start, length, 0);
    int to = TypedArrays.relativeIndex(end, length, length);
    int count = Math.min(to, TypedArrays.validate(array, "fill").length()) - from;
    if (count > 0) {
      array.buffer.fill(array.byteIndex(from), array.type.shift, bits, count);
    }
    return array;
  }

  @Builtin(name = "reverse")
  static JsTypedArray reverse(Realm realm, Object self) {
    JsTypedArray array = TypedArrays.validate(self, "reverse");
    for (int low = 0, high = array.length() - 1; low < high; low++, high--) {
      long bits = array.bitsAt(low);
      array.setBits(low, array.bitsAt(high));
      array.setBits(high, bits);
    }
    return array;
  }

  /** ECMA-262 #sec-%typedarray%.prototype.set */
  @Builtin(name = "set", length = 1)
  static void set(Realm realm, Object self, Object source, Object offset) {
    JsTypedArray array = TypedArrays.cast(self);
    double to = Conversions.toIntegerOrInfinity(offset);
    checkFits(0, to);
    double room = TypedArrays.validate(array, "set").length() - to;
    if (source instanceof JsTypedArray other) {
      int count = TypedArrays.validate(other, "set").length();
      checkFits(count, room);
      boolean mayClobber = other.type != array.type && other.buffer.aliases(array.buffer);
      TypedArrays.copy(
          mayClobber ? TypedArrays.duplicate(realm, other) : other,
          0,
          TypedArrays.sameContent(array, other),
          (int) to,
          count);
    } else {
      JsObject values = Conversions.toObject(realm, source);
      long count = Access.lengthOfArrayLike(values);
      checkFits(count, room);
      TypedArrays.assign(realm, values, array, (int) to, (int) count);
    }
  }

  @Builtin(name = "sort", length = 1)
  static JsTypedArray sort(Realm realm, Object self, Object comparator) {
    ArraySort.checkComparator(comparator);
    return TypedArraySort.sort(TypedArrays.validate(self, "sort"), comparator);
  }

  private static void checkFits(long count, double room) {
    if ((double) count > room) {
      throw Errors.rangeError("offset is out of bounds");
    }
  }
}
