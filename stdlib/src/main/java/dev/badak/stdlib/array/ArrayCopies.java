package dev.badak.stdlib.array;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.ElementKind;
import dev.badak.runtime.object.Elements;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.NumberText;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Symbol;
import org.jspecify.annotations.Nullable;

/** The methods of {@code Array.prototype} that build a new array from an old one's elements. */
final class ArrayCopies {
  private ArrayCopies() {}

  /** ECMA-262 #sec-array.prototype.slice */
  @Builtin(name = "slice", length = 2)
  static Object slice(Realm realm, Object self, Object start, Object end) {
    JsObject array = ArrayLikes.receiver(realm, self, "slice");
    long length = Access.lengthOfArrayLike(array);
    long from = Conversions.toRelativeIndex(start, length, 0);
    long to = Conversions.toRelativeIndex(end, length, length);
    return range(realm, array, length, from, Math.max(to - from, 0));
  }

  /** A copy of a range, of the array's species. */
  static JsObject range(Realm realm, JsObject array, long length, long from, long count) {
    JsArray dense = DenseArrays.ofUnlessQueue(realm, array, length, count);
    if (dense != null && ArraySpecies.of(realm).isDefault(dense)) {
      return DenseArrays.slice(realm, dense, (int) from, (int) (from + count));
    }
    JsObject result = ArraySpecies.create(realm, array, count);
    ArrayLikes.copy(realm, array, from, result, 0, count);
    ArrayLikes.setLength(result, count);
    return result;
  }

  /** ECMA-262 #sec-array.prototype.concat */
  @Builtin(name = "concat", length = 1)
  static Object concat(Realm realm, Object self, Object[] items) {
    JsArray dense = DenseArrays.of(realm, self);
    JsArray joined = dense == null ? null : concatDense(realm, dense, items);
    if (joined != null) {
      return joined;
    }
    JsObject array = ArrayLikes.receiver(realm, self, "concat");
    JsObject result = ArraySpecies.create(realm, array, 0);
    long count = 0;
    for (int i = -1; i < items.length; i++) {
      Object item = i < 0 ? array : items[i];
      if (item instanceof JsObject source && isSpreadable(source)) {
        long length = Access.lengthOfArrayLike(source);
        ArrayLikes.checkLength(count + length);
        ArrayLikes.copy(realm, source, 0, result, count, length);
        count += length;
      } else {
        ArrayLikes.checkLength(count + 1);
        Access.createData(result, count++, item);
      }
    }
    ArrayLikes.setLength(result, count);
    return result;
  }

  private static boolean isSpreadable(JsObject object) {
    Object spreadable = object.get(Symbol.IS_CONCAT_SPREADABLE);
    return spreadable == UNDEFINED ? JsArray.isArray(object) : Conversions.toBoolean(spreadable);
  }

  /** Fast path: sizes the result once. Null unless every item is a plain array or a primitive. */
  private static @Nullable JsArray concatDense(Realm realm, JsArray first, Object[] items) {
    ArraySpecies species = ArraySpecies.of(realm);
    if (!species.isDefault(first) || !species.spreadsByDefault(first)) {
      return null;
    }
    long length = first.length;
    ElementKind kind = ElementKind.of(first.elements);
    for (Object item : items) {
      if (item instanceof JsArray array && array.isDense() && species.spreadsByDefault(array)) {
        length += array.length;
        kind = kind.union(ElementKind.of(array.elements));
      } else if (item instanceof JsObject) {
        return null;
      } else {
        length++;
        kind = kind.union(ElementKind.toHold(item));
      }
    }
    if (length > Elements.MAX_DENSE) {
      return null;
    }
    Object store = Elements.allocate(kind, (int) length);
    DenseArrays.copyInto(first, store, 0);
    int at = first.length;
    for (Object item : items) {
      if (item instanceof JsArray array) {
        DenseArrays.copyInto(array, store, at);
        at += array.length;
      } else {
        Elements.write(store, at++, item);
      }
    }
    return new JsArray(realm.arrayShape(), store, at);
  }

  /** ECMA-262 #sec-array.prototype.flat */
  @Builtin(name = "flat")
  static Object flat(Realm realm, Object self, Object depth) {
    JsObject array = ArrayLikes.receiver(realm, self, "flat");
    long length = Access.lengthOfArrayLike(array);
    double levels = depth == UNDEFINED ? 1 : Conversions.toIntegerOrInfinity(depth);
    JsObject result = ArraySpecies.create(realm, array, 0);
    flattenAll(realm, result, 0, array, length, levels);
    return result;
  }

  /** ECMA-262 #sec-array.prototype.flatmap */
  @Builtin(name = "flatMap", length = 1)
  static Object flatMap(Realm realm, Object self, Object callback, Object thisArg) {
    JsObject array = ArrayLikes.receiver(realm, self, "flatMap");
    long length = Access.lengthOfArrayLike(array);
    if (!(callback instanceof JsFunction mapper)) {
      throw Errors.typeError("flatMap mapper function is not callable");
    }
    JsObject result = ArraySpecies.create(realm, array, 0);
    long count = 0;
    for (long i = 0; i < length; i++) {
      Object value = ArrayLikes.find(realm, array, i);
      if (value != null) {
        count =
            flatten(realm, result, count, mapper.call(thisArg, value, Numbers.box(i), array), 1);
      }
    }
    return result;
  }

  /** ECMA-262 #sec-flattenintoarray; returns the next free index. */
  private static long flattenAll(
      Realm realm, JsObject target, long at, JsObject source, long length, double depth) {
    realm.agent.interrupts.poll();
    long next = at;
    for (long i = 0; i < length; i++) {
      Object value = ArrayLikes.find(realm, source, i);
      if (value != null) {
        next = flatten(realm, target, next, value, depth);
      }
    }
    return next;
  }

  private static long flatten(Realm realm, JsObject target, long at, Object value, double depth) {
    if (depth > 0 && value instanceof JsObject nested && JsArray.isArray(nested)) {
      return flattenAll(realm, target, at, nested, Access.lengthOfArrayLike(nested), depth - 1);
    }
    Access.createData(target, at, value);
    return at + 1;
  }

  /** ECMA-262 #sec-array.prototype.toreversed */
  @Builtin(name = "toReversed")
  static Object toReversed(Realm realm, Object self) {
    JsArray dense = DenseArrays.of(realm, self);
    if (dense != null) {
      return DenseArrays.withoutHoles(
          DenseArrays.reverse(DenseArrays.slice(realm, dense, 0, dense.length)));
    }
    JsObject array = ArrayLikes.receiver(realm, self, "toReversed");
    long length = Access.lengthOfArrayLike(array);
    JsArray result = DenseArrays.blank(realm, length);
    for (long i = 0; i < length; i++) {
      DenseArrays.define(result, i, ArrayLikes.get(realm, array, length - 1 - i));
    }
    return result;
  }

  /** ECMA-262 #sec-array.prototype.tospliced */
  @Builtin(name = "toSpliced", length = 2)
  static Object toSpliced(Realm realm, Object self, Object[] arguments) {
    JsObject array = ArrayLikes.receiver(realm, self, "toSpliced");
    long length = Access.lengthOfArrayLike(array);
    long start = Conversions.toRelativeIndex(Code.arg(arguments, 0), length, 0);
    long removed = ArrayEdits.removedCount(arguments, length - start);
    return copyReplacing(realm, array, length, start, removed, arguments, 2);
  }

  /** ECMA-262 #sec-array.prototype.with */
  @Builtin(name = "with", length = 2)
  static Object with(Realm realm, Object self, Object index, Object value) {
    JsObject array = ArrayLikes.receiver(realm, self, "with");
    long length = Access.lengthOfArrayLike(array);
    double relative = Conversions.toIntegerOrInfinity(index);
    long at = relative < 0 ? length + (long) relative : (long) relative;
    if (at < 0 || at >= length) {
      throw Errors.rangeError("Invalid index : " + NumberText.format(relative));
    }
    return copyReplacing(realm, array, length, at, 1, new Object[] {value}, 0);
  }

  /** A plain copy without holes, as {@link ArrayEdits#replace} would leave the array. */
  private static JsArray copyReplacing(
      Realm realm,
      JsObject array,
      long length,
      long start,
      long removed,
      Object[] items,
      int first) {
    JsArray dense = DenseArrays.of(realm, array, length);
    if (dense != null) {
      JsArray copy = DenseArrays.slice(realm, dense, 0, dense.length);
      DenseArrays.splice(copy, (int) start, (int) removed, items, first);
      return DenseArrays.withoutHoles(copy);
    }
    int added = Math.max(items.length - first, 0);
    long newLength = ArrayLikes.checkLength(length - removed + added);
    JsArray result = DenseArrays.blank(realm, newLength);
    for (long i = 0; i < newLength; i++) {
      Object value =
          i >= start && i < start + added
              ? items[first + (int) (i - start)]
              : ArrayLikes.get(realm, array, i < start ? i : i - added + removed);
      DenseArrays.define(result, i, value);
    }
    return result;
  }
}
