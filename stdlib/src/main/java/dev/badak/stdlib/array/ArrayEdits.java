package dev.badak.stdlib.array;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.ElementKind;
import dev.badak.runtime.object.Elements;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import java.util.Arrays;

/** The methods of {@code Array.prototype} that rearrange a range in place. */
final class ArrayEdits {
  private ArrayEdits() {}

  /** ECMA-262 #sec-array.prototype.copywithin */
  @Builtin(name = "copyWithin", length = 2)
  static Object copyWithin(Realm realm, Object self, Object target, Object start, Object end) {
    JsObject array = ArrayLikes.receiver(realm, self, "copyWithin");
    long length = Access.lengthOfArrayLike(array);
    long to = Conversions.toRelativeIndex(target, length, 0);
    long from = Conversions.toRelativeIndex(start, length, 0);
    long count = Math.min(Conversions.toRelativeIndex(end, length, length) - from, length - to);
    JsArray dense = DenseArrays.ofUnlessQueue(realm, array, length, count);
    if (dense != null && count > 0) {
      System.arraycopy(dense.elements, (int) from, dense.elements, (int) to, (int) count);
    } else {
      ArrayLikes.move(realm, array, from, to, count, from < to && to < from + count);
    }
    return array;
  }

  /** ECMA-262 #sec-array.prototype.fill */
  @Builtin(name = "fill", length = 1)
  static Object fill(Realm realm, Object self, Object value, Object start, Object end) {
    JsObject array = ArrayLikes.receiver(realm, self, "fill");
    long length = Access.lengthOfArrayLike(array);
    long from = Conversions.toRelativeIndex(start, length, 0);
    long to = Conversions.toRelativeIndex(end, length, length);
    if (array instanceof JsArray blank
        && from < to
        && (blank.awaitsStore()
            || (blank.elements == Elements.NONE
                && to - from == blank.length()
                && to <= Elements.MAX_DENSE))
        && !blank.isPrototype()) {
      Elements.reserve(blank, ElementKind.toHold(value), blank.length);
    }
    JsArray dense = DenseArrays.ofUnlessQueue(realm, array, length, to - from);
    if (dense != null && from < to) {
      DenseArrays.fill(dense, (int) from, (int) to, value);
    } else {
      for (long i = from; i < to; i++) {
        ArrayLikes.update(realm, array, i, value);
      }
    }
    return array;
  }

  /** ECMA-262 #sec-array.prototype.reverse */
  @Builtin(name = "reverse")
  static Object reverse(Realm realm, Object self) {
    JsArray dense = DenseArrays.of(realm, self);
    if (dense != null) {
      return DenseArrays.reverse(dense);
    }
    JsObject array = ArrayLikes.receiver(realm, self, "reverse");
    long length = Access.lengthOfArrayLike(array);
    for (long low = 0, high = length - 1; low < high; low++, high--) {
      Object lower = ArrayLikes.find(realm, array, low);
      Object upper = ArrayLikes.find(realm, array, high);
      if (lower != null || upper != null) {
        ArrayLikes.update(realm, array, low, upper);
        ArrayLikes.update(realm, array, high, lower);
      }
    }
    return array;
  }

  /** ECMA-262 #sec-array.prototype.splice */
  @Builtin(name = "splice", length = 2)
  static Object splice(Realm realm, Object self, Object[] arguments) {
    JsObject array = ArrayLikes.receiver(realm, self, "splice");
    long length = Access.lengthOfArrayLike(array);
    long start = Conversions.toRelativeIndex(Code.arg(arguments, 0), length, 0);
    long removed = removedCount(arguments, length - start);
    ArrayLikes.checkLength(length - removed + Math.max(arguments.length - 2, 0));
    JsObject result = ArrayCopies.range(realm, array, length, start, removed);
    int added = Math.max(arguments.length - 2, 0);
    if (start == 0 && removed != added && removed + added < length / DenseArrays.QUEUE_SHARE) {
      replaceFront(realm, array, length, removed, arguments, 2);
    } else {
      replace(realm, array, length, start, removed, arguments, 2);
    }
    return result;
  }

  /** Like {@link #replace} at the start, where a long array need not move its other elements. */
  static void replaceFront(
      Realm realm, JsObject array, long length, long removed, Object[] items, int first) {
    JsArray queue = DenseArrays.ends(realm, array);
    int end = items.length;
    if (queue != null && queue.length == length) {
      while (removed > 0 && queue.shiftInPlace()) {
        removed--;
      }
      while (removed == 0 && end > first && queue.unshiftInPlace(items[end - 1])) {
        end--;
      }
      if (removed == 0 && end <= first) {
        return;
      }
      length = queue.length;
    }
    Object[] rest = end == items.length ? items : Arrays.copyOf(items, end);
    replace(realm, array, length, 0, removed, rest, first);
  }

  /** How many of the available elements the arguments of {@code splice} ask to remove. */
  static long removedCount(Object[] arguments, long available) {
    return switch (arguments.length) {
      case 0 -> 0;
      case 1 -> available;
      default -> Math.clamp((long) Conversions.toIntegerOrInfinity(arguments[1]), 0, available);
    };
  }

  /** Replaces {@code removed} elements at {@code start} with the items from {@code first} on. */
  private static void replace(
      Realm realm,
      JsObject array,
      long length,
      long start,
      long removed,
      Object[] items,
      int first) {
    int added = Math.max(items.length - first, 0);
    long touched = added == removed ? added : length - start + added;
    JsArray dense = DenseArrays.ofUnlessQueue(realm, array, length, touched);
    if (dense != null) {
      DenseArrays.splice(dense, (int) start, (int) removed, items, first);
      return;
    }
    long newLength = length - removed + added;
    if (added != removed) {
      ArrayLikes.move(
          realm, array, start + removed, start + added, length - start - removed, added > removed);
    }
    for (long i = length - 1; i >= newLength; i--) {
      ArrayLikes.update(realm, array, i, null);
    }
    for (int i = 0; i < added; i++) {
      Access.set(array, start + i, items[first + i]);
    }
    ArrayLikes.setLength(array, newLength);
  }
}
