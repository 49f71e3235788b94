package dev.badak.stdlib.array;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.ElementKind;
import dev.badak.runtime.object.Elements;
import dev.badak.runtime.object.Equality;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.LazyString;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Strings;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The fast paths' common ground: whole-range work on the Java array that holds the elements. */
final class DenseArrays {
  /** Reading one element of a queue costs about as much as moving this many. */
  static final int QUEUE_SHARE = 32;

  private DenseArrays() {}

  /**
   * The value, if its store alone decides every read and write of an element: it is a dense array,
   * and no prototype shows through its holes. That lasts until JavaScript next runs.
   */
  static @Nullable JsArray of(Realm realm, Object value) {
    return value instanceof JsArray array
            && array.isDense()
            && realm.agent.plainPrototypes.holds()
            && !array.isPrototype()
        ? array
        : null;
  }

  /** Like {@link #of}, for work at an array's ends, which a queue allows as it is. */
  static @Nullable JsArray ends(Realm realm, Object value) {
    return value instanceof JsArray array
            && Elements.isPlain(array)
            && array.length() < Elements.MAX_DENSE
            && realm.agent.plainPrototypes.holds()
            && !array.isPrototype()
        ? array
        : null;
  }

  /** Like {@link #of}, if converting the arguments has also left it with the length read before. */
  static @Nullable JsArray of(Realm realm, Object value, long length) {
    JsArray array = of(realm, value);
    return array != null && array.length == length ? array : null;
  }

  /**
   * The same, but null for a queue if only so few elements are wanted that moving all is a loss.
   */
  static @Nullable JsArray ofUnlessQueue(Realm realm, Object value, long length, long wanted) {
    return value instanceof JsArray queue && queue.isQueue() && wanted < length / QUEUE_SHARE
        ? null
        : of(realm, value, length);
  }

  /** An array of holes for {@link #define} to fill; the first element will choose its kind. */
  static JsArray blank(Realm realm, long length) {
    return JsArray.ofLength(realm.arrayShape(), length);
  }

  /** Like {@link Access#createData}, and quick to give a blank array its store or to widen one. */
  static void define(JsObject object, long index, Object value) {
    if (object instanceof JsArray array && index < array.length && !array.isPrototype()) {
      if (array.awaitsStore()) {
        array.elements = Elements.allocate(ElementKind.toHold(value), array.length);
      }
      if (index < Elements.capacity(array.elements)) {
        write(array, (int) index, value);
        return;
      }
    }
    Access.createData(object, index, value);
  }

  /** Writes within the capacity, widening the kind if the value needs it. */
  static void write(JsArray array, int index, Object value) {
    if (!Elements.write(array.elements, index, value)) {
      Elements.reserve(array, ElementKind.toHold(value), 0);
      Elements.write(array.elements, index, value);
    }
  }

  /** A new array of a range, holes included. */
  static JsArray slice(Realm realm, JsArray array, int from, int to) {
    if (from >= to) {
      return JsArray.empty(realm);
    }
    Object store =
        array.elements instanceof Object[] values
            ? Arrays.copyOfRange(values, from, to)
            : array.elements instanceof int[] ints
                ? Arrays.copyOfRange(ints, from, to)
                : array.elements instanceof byte[] flags
                    ? Arrays.copyOfRange(flags, from, to)
                    : Arrays.copyOfRange((double[]) array.elements, from, to);
    return new JsArray(realm.arrayShape(), store, to - from);
  }

  /** Replaces each hole with undefined, as the methods that copy by reading do. */
  static JsArray withoutHoles(JsArray array) {
    for (int i = firstHole(array.elements, array.length); i < array.length; i++) {
      if (!Elements.has(array.elements, i)) {
        write(array, i, UNDEFINED);
      }
    }
    return array;
  }

  /** Or the length. Each kind has its own loop, so that the kind is tested only once. */
  private static int firstHole(Object store, int length) {
    int i = 0;
    if (store instanceof Object[] values) {
      while (i < length && values[i] != null) {
        i++;
      }
    } else if (store instanceof int[] ints) {
      while (i < length && ints[i] != Elements.INT_HOLE) {
        i++;
      }
    } else if (store instanceof double[] doubles) {
      while (i < length && !Elements.isHole(doubles[i])) {
        i++;
      }
    } else if (store instanceof byte[] flags) {
      while (i < length && flags[i] != 0) {
        i++;
      }
    }
    return i;
  }

  /** Copies all of an array into the holes of a store that is at least as wide. */
  static void copyInto(JsArray array, Object store, int at) {
    if (array.elements.getClass() == store.getClass()) {
      System.arraycopy(array.elements, 0, store, at, array.length);
      return;
    }
    for (int i = 0; i < array.length; i++) {
      Object value = Elements.get(array.elements, i);
      if (value != null) {
        Elements.write(store, at + i, value);
      }
    }
  }

  /** Replaces {@code removed} elements at {@code start} with the items from {@code first} on. */
  static void splice(JsArray array, int start, int removed, Object[] items, int first) {
    int added = Math.max(items.length - first, 0);
    int oldLength = array.length;
    int length = oldLength - removed + added;
    ElementKind kind = ElementKind.NONE;
    for (int i = 0; i < added; i++) {
      kind = kind.union(ElementKind.toHold(items[first + i]));
    }
    Elements.reserve(array, kind, length);
    Object store = array.elements;
    if (added != removed) {
      System.arraycopy(store, start + removed, store, start + added, oldLength - start - removed);
    }
    for (int i = 0; i < added; i++) {
      Elements.write(store, start + i, items[first + i]);
    }
    if (length < oldLength) {
      Elements.clear(store, length, oldLength);
    }
    array.length = length;
  }

  static void fill(JsArray array, int from, int to, Object value) {
    Elements.reserve(array, ElementKind.toHold(value), 0);
    if (array.elements instanceof Object[] values) {
      Arrays.fill(values, from, to, value);
    } else if (array.elements instanceof int[] ints) {
      Arrays.fill(ints, from, to, (Integer) value);
    } else if (array.elements instanceof byte[] flags) {
      Arrays.fill(flags, from, to, (Boolean) value ? Elements.TRUE : Elements.FALSE);
    } else {
      Arrays.fill((double[]) array.elements, from, to, Elements.canonical(Numbers.unbox(value)));
    }
  }

  static JsArray reverse(JsArray array) {
    int last = array.length - 1;
    int half = array.length / 2;
    if (array.elements instanceof Object[] values) {
      for (int i = 0; i < half; i++) {
        Object low = values[i];
        values[i] = values[last - i];
        values[last - i] = low;
      }
    } else if (array.elements instanceof int[] ints) {
      for (int i = 0; i < half; i++) {
        int low = ints[i];
        ints[i] = ints[last - i];
        ints[last - i] = low;
      }
    } else if (array.elements instanceof byte[] flags) {
      for (int i = 0; i < half; i++) {
        byte low = flags[i];
        flags[i] = flags[last - i];
        flags[last - i] = low;
      }
    } else {
      double[] doubles = (double[]) array.elements;
      for (int i = 0; i < half; i++) {
        double low = doubles[i];
        doubles[i] = doubles[last - i];
        doubles[last - i] = low;
      }
    }
    return array;
  }

  /** The first index, from {@code from} in steps of 1 or -1, whose element is strictly equal. */
  static int indexOf(JsArray array, Object wanted, int from, int step) {
    int end = step > 0 ? array.length : -1;
    if (array.elements instanceof Object[] values) {
      return indexOfReference(values, wanted, from, end, step);
    } else if (array.elements instanceof byte[] flags) {
      for (int i = from; i != end && wanted instanceof Boolean truth; i += step) {
        if (flags[i] == (truth ? Elements.TRUE : Elements.FALSE)) {
          return i;
        }
      }
      return -1;
    } else if (!Numbers.isNumber(wanted)) {
      return -1;
    }
    double number = Numbers.unbox(wanted);
    if (array.elements instanceof double[] doubles) {
      for (int i = from; i != end; i += step) {
        if (doubles[i] == number) {
          return i;
        }
      }
    } else if ((int) number == number && number != Elements.INT_HOLE) {
      int[] ints = (int[]) array.elements;
      int integer = (int) number;
      for (int i = from; i != end; i += step) {
        if (ints[i] == integer) {
          return i;
        }
      }
    }
    return -1;
  }

  private static int indexOfReference(
      @Nullable Object[] values, Object wanted, int from, int end, int step) {
    if (step > 0 && wanted instanceof String text) {
      for (int i = from; i < end; i++) {
        Object value = values[i];
        if (value instanceof String other
            ? other.length() == text.length() && other.equals(text)
            : value instanceof LazyString && Strings.equal(value, text)) {
          return i;
        }
      }
    } else if (Strings.isString(wanted) || wanted instanceof Number) {
      for (int i = from; i != end; i += step) {
        Object value = values[i];
        if (value != null && Equality.strict(wanted, value)) {
          return i;
        }
      }
    } else {
      for (int i = from; i != end; i += step) {
        if (values[i] == wanted) {
          return i;
        }
      }
    }
    return -1;
  }
}
