package dev.badak.stdlib.array;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Elements;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** {@code sort} and {@code toSorted}. Both sort a private list, which no callback can disturb. */
public final class ArraySort {
  private ArraySort() {}

  /** ECMA-262 #sec-array.prototype.sort */
  @Builtin(name = "sort", length = 1)
  static Object sort(Realm realm, Object self, Object comparator) {
    checkComparator(comparator);
    JsObject array = ArrayLikes.receiver(realm, self, "sort");
    long length = Access.lengthOfArrayLike(array);
    Object[] sorted = sorted(realm, array, length, comparator, true);
    for (int i = 0; i < sorted.length; i++) {
      Access.set(array, i, sorted[i]);
    }
    for (long i = sorted.length; i < length; i++) {
      ArrayLikes.update(realm, array, i, null);
    }
    return array;
  }

  /** ECMA-262 #sec-array.prototype.tosorted */
  @Builtin(name = "toSorted", length = 1)
  static Object toSorted(Realm realm, Object self, Object comparator) {
    checkComparator(comparator);
    JsObject array = ArrayLikes.receiver(realm, self, "toSorted");
    long length = Access.lengthOfArrayLike(array);
    if (length > Elements.MAX_DENSE) {
      throw Errors.rangeError("Invalid array length");
    }
    return JsArray.of(realm, sorted(realm, array, length, comparator, false));
  }

  public static void checkComparator(Object comparator) {
    if (comparator != UNDEFINED && !(comparator instanceof JsFunction)) {
      throw Errors.typeError(
          "The comparison function must be either a function or undefined: "
              + Errors.describe(comparator));
    }
  }

  /** ECMA-262 #sec-sortindexedproperties. Undefined goes last without being compared. */
  private static Object[] sorted(
      Realm realm, JsObject array, long length, Object comparator, boolean skipHoles) {
    List<Object> defined =
        new ArrayList<>((int) Math.min(length, Elements.capacity(array.elements)));
    int undefined = 0;
    for (long i = 0; i < length; i++) {
      Object value = skipHoles ? ArrayLikes.find(realm, array, i) : ArrayLikes.get(realm, array, i);
      if (value == UNDEFINED) {
        undefined++;
      } else if (value != null) {
        defined.add(value);
      }
    }
    int count = defined.size();
    Object[] values = defined.toArray(new Object[count + undefined]);
    Arrays.fill(values, count, values.length, UNDEFINED);
    if (comparator instanceof JsFunction function) {
      MergeSort.sort(values, count, MergeSort.comparing(function));
    } else if (count > 1) {
      sortAsText(values, count);
    }
    return values;
  }

  /** A primitive's text cannot change or be observed, so it is worked out once. */
  private static void sortAsText(Object[] values, int count) {
    for (int i = 0; i < count; i++) {
      Object value = values[i];
      if (!(value instanceof String || value instanceof JsObject)) {
        values[i] = new Spelled(value, Conversions.toText(value));
      }
    }
    MergeSort.sort(values, count, new TextOrder());
    for (int i = 0; i < count; i++) {
      if (values[i] instanceof Spelled spelled) {
        values[i] = spelled.value;
      }
    }
  }

  private record Spelled(Object value, String text) {}

  private static final class TextOrder implements MergeSort.Order {
    @Override
    public boolean precedes(Object a, Object b) {
      return text(a).compareTo(text(b)) < 0;
    }

    private static String text(Object value) {
      return value instanceof Spelled spelled ? spelled.text : Conversions.toText(value);
    }
  }
}
