package dev.badak.stdlib.typedarray;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.buffer.JsTypedArray;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.stdlib.array.ArraySort;

/** The methods of {@code %TypedArray%.prototype} that give a copy of the array or a view of it. */
final class TypedArrayCopies {
  private TypedArrayCopies() {}

  /** ECMA-262 #sec-%typedarray%.prototype.slice */
  @Builtin(name = "slice", length = 2)
  static JsTypedArray slice(Realm realm, Object self, Object start, Object end) {
    JsTypedArray array = TypedArrays.validate(self, "slice");
    int length = array.length();
    int from = TypedArrays.relativeIndex(start, length, 0);
    int to = TypedArrays.relativeIndex(end, length, length);
    JsTypedArray result = TypedArrays.createLike(realm, array, Math.max(to - from, 0), "slice");
    if (to <= from) {
      return result;
    }
    int count = Math.min(to, TypedArrays.validate(array, "slice").length()) - from;
    // A species may return a view of the same memory, where the copy must go forwards.
    int batch = result.buffer.aliases(array.buffer) ? 1 : count;
    for (int i = 0; i < count; i += batch) {
      TypedArrays.copy(array, from + i, result, i, batch);
    }
    return result;
  }

  /** ECMA-262 #sec-%typedarray%.prototype.subarray */
  @Builtin(name = "subarray", length = 2)
  static JsTypedArray subarray(Realm realm, Object self, Object start, Object end) {
    JsTypedArray array = TypedArrays.cast(self);
    int length = array.length();
    int from = TypedArrays.relativeIndex(start, length, 0);
    Object count =
        array.isLengthTracking() && end == UNDEFINED
            ? UNDEFINED
            : Math.max(TypedArrays.relativeIndex(end, length, length) - from, 0);
    Object offset = array.byteIndex(from);
    JsFunction standard = realm.function(array.type.constructor);
    JsFunction species = Access.speciesConstructor(array, standard);
    if (species == standard) {
      return TypedArrayCreation.view(
          realm.intrinsic(array.type.prototype), array.type, array.buffer, offset, count);
    }
    JsObject view =
        count == UNDEFINED
            ? species.construct(array.buffer, offset)
            : species.construct(array.buffer, offset, count);
    return TypedArrays.sameContent(TypedArrays.validate(view, "subarray"), array);
  }

  @Builtin(name = "toReversed")
  static JsTypedArray toReversed(Realm realm, Object self) {
    return TypedArrayEdits.reverse(
        realm, TypedArrays.duplicate(realm, TypedArrays.validate(self, "toReversed")));
  }

  @Builtin(name = "toSorted", length = 1)
  static JsTypedArray toSorted(Realm realm, Object self, Object comparator) {
    ArraySort.checkComparator(comparator);
    return TypedArraySort.sort(
        TypedArrays.duplicate(realm, TypedArrays.validate(self, "toSorted")), comparator);
  }

  /** ECMA-262 #sec-%typedarray%.prototype.with */
  @Builtin(name = "with", length = 2)
  static JsTypedArray with(Realm realm, Object self, Object index, Object value) {
    JsTypedArray array = TypedArrays.validate(self, "with");
    int length = array.length();
    int at = TypedArrays.absoluteIndex(index, length);
    long bits = array.type.encode(value);
    if (at < 0 || at >= array.length()) {
      throw Errors.rangeError("Invalid typed array index");
    }
    JsTypedArray result = JsTypedArray.allocate(realm, array.type, length);
    int surviving = Math.min(length, array.length());
    TypedArrays.copy(array, 0, result, 0, surviving);
    for (int i = surviving; i < length; i++) {
      result.setElement(i, UNDEFINED);
    }
    if (at < length) {
      result.setBits(at, bits);
    }
    return result;
  }
}
