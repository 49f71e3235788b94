package dev.badak.node.compare;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.buffer.JsArrayBuffer;
import dev.badak.runtime.buffer.JsTypedArray;
import dev.badak.runtime.object.Equality;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.operation.Access;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;

/** Compares what is in order. A partial match may skip items of the actual sequence. */
final class Sequences {
  private final DeepEquality equality;
  private final boolean isPartial;

  Sequences(DeepEquality equality) {
    this.equality = equality;
    this.isPartial = equality.likeness == Likeness.PARTIAL;
  }

  boolean sameElements(JsObject a, JsObject b) {
    long length = Access.lengthOfArrayLike(b);
    if (!equality.isEnough(Access.lengthOfArrayLike(a), length)) {
      return false;
    } else if (isPartial) {
      return hasInOrder(a, b);
    }
    for (long i = 0; i < length; i++) {
      Object wanted = b.get(i);
      Object found = a.get(i);
      if ((wanted == UNDEFINED && !b.hasOwn(i)) || (found == UNDEFINED && !a.hasOwn(i))) {
        return sameSparse(a, b, i);
      } else if (!equality.test(found, wanted)) {
        return false;
      }
    }
    return true;
  }

  /** Goes by the keys, because the length may be in the billions. */
  private boolean sameSparse(JsObject a, JsObject b, long from) {
    List<Long> indices = indicesOf(b);
    return indices.equals(indicesOf(a))
        && indices.stream().allMatch(i -> i < from || equality.test(a.get(i), b.get(i)));
  }

  private boolean hasInOrder(JsObject a, JsObject b) {
    Iterator<Long> candidates = indicesOf(a).iterator();
    for (long index : indicesOf(b)) {
      do {
        if (!candidates.hasNext()) {
          return false;
        }
      } while (!equality.test(a.get(candidates.next()), b.get(index)));
    }
    return true;
  }

  private static List<Long> indicesOf(JsObject array) {
    return array.ownKeys().stream().filter(Long.class::isInstance).map(Long.class::cast).toList();
  }

  boolean sameViews(BufferView a, BufferView b) {
    if (a instanceof JsTypedArray first && b instanceof JsTypedArray second) {
      if (first.type != second.type || !equality.isEnough(first.length(), second.length())) {
        return false;
      } else if (equality.likeness == Likeness.LOOSE && first.type.isFloat()) {
        return sameNumbers(first, second);
      }
    }
    return sameBytes(a.copyOfBytes(), b.copyOfBytes());
  }

  private static boolean sameNumbers(JsTypedArray a, JsTypedArray b) {
    for (int i = 0; i < a.length(); i++) {
      if (!Equality.strict(a.getElement(i), b.getElement(i))) {
        return false;
      }
    }
    return true;
  }

  boolean sameMemory(JsArrayBuffer a, JsArrayBuffer b) {
    return (a.shared == null) == (b.shared == null)
        && sameBytes(a.read(0, a.byteLength()), b.read(0, b.byteLength()));
  }

  private boolean sameBytes(byte[] a, byte[] b) {
    if (!isPartial) {
      return Arrays.equals(a, b);
    }
    int matched = 0;
    for (int i = 0; i < a.length && matched < b.length; i++) {
      matched += a[i] == b[matched] ? 1 : 0;
    }
    return matched == b.length;
  }
}
