package dev.badak.stdlib.typedarray;

import dev.badak.runtime.buffer.ElementType;
import dev.badak.runtime.buffer.JsTypedArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.stdlib.array.MergeSort;
import java.util.Arrays;

/** Sorts a typed array in place (ECMA-262 #sec-comparetypedarrayelements). */
final class TypedArraySort {
  private static final int BYTE_VALUES = 256;

  private TypedArraySort() {}

  /** The comparator is a function or undefined. */
  static JsTypedArray sort(JsTypedArray array, Object comparator) {
    if (comparator instanceof JsFunction function) {
      sortBy(array, function);
    } else if (array.type.isBigInt()) {
      sortBigInts(array);
    } else if (array.type.shift == 0 && array.length() > BYTE_VALUES) {
      countBytes(array);
    } else {
      sortNumbers(array);
    }
    return array;
  }

  private static void sortBy(JsTypedArray array, JsFunction comparator) {
    Object[] values = new Object[array.length()];
    for (int i = 0; i < values.length; i++) {
      values[i] = array.getElement(i);
    }
    MergeSort.sort(values, values.length, MergeSort.comparing(comparator));
    for (int i = 0; i < values.length; i++) {
      array.setElement(i, values[i]);
    }
  }

  private static void countBytes(JsTypedArray array) {
    int least = array.type == ElementType.INT8 ? Byte.MIN_VALUE : 0;
    int[] counts = new int[BYTE_VALUES];
    for (int i = 0, length = array.length(); i < length; i++) {
      counts[((int) array.bitsAt(i) - least) & 0xFF]++;
    }
    for (int rank = 0, at = 0; rank < BYTE_VALUES; at += counts[rank++]) {
      array.buffer.fill(array.byteIndex(at), 0, rank + (long) least, counts[rank]);
    }
  }

  /** Java orders doubles just as wanted, with -0 before 0 and NaN last. */
  private static void sortNumbers(JsTypedArray array) {
    double[] values = new double[array.length()];
    for (int i = 0; i < values.length; i++) {
      values[i] = array.type.decodeNumber(array.bitsAt(i));
    }
    Arrays.sort(values);
    for (int i = 0; i < values.length; i++) {
      array.setBits(i, array.type.encodeNumber(values[i]));
    }
  }

  /** Flipping the top bit turns unsigned order into signed. */
  private static void sortBigInts(JsTypedArray array) {
    long flip = array.type == ElementType.BIGUINT64 ? Long.MIN_VALUE : 0;
    long[] values = new long[array.length()];
    for (int i = 0; i < values.length; i++) {
      values[i] = array.bitsAt(i) ^ flip;
    }
    Arrays.sort(values);
    for (int i = 0; i < values.length; i++) {
      array.setBits(i, values[i] ^ flip);
    }
  }
}
