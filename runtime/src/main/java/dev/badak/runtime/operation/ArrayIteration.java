package dev.badak.runtime.operation;

import dev.badak.runtime.object.Cell;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.Lookup;
import dev.badak.runtime.object.Realm;
import org.jspecify.annotations.Nullable;

/** When iterating an array is the same as counting through it, so that no iterator need be made. */
public final class ArrayIteration {
  /** The array iterator, which can move without reading the elements that it passes. */
  public interface Seekable {
    void seek(int index);
  }

  private ArrayIteration() {}

  /**
   * Whether the value is an array, and its {@code Symbol.iterator} method and {@code next} are
   * built in.
   */
  public static boolean isPlain(Realm realm, Object iterable, Object method) {
    return iterable instanceof JsArray
        && method == realm.intrinsic(Intrinsic.ARRAY_VALUES)
        && builtInNext(realm) != null;
  }

  /** The lookup of the array iterator's {@code next}, if it finds the built-in one. */
  public static @Nullable Lookup builtInNext(Realm realm) {
    Lookup lookup = Lookup.from(realm.intrinsic(Intrinsic.ARRAY_ITERATOR_PROTOTYPE), "next");
    Cell cell = lookup == null ? null : lookup.cell();
    return cell != null && cell.value == realm.intrinsic(Intrinsic.ARRAY_ITERATOR_NEXT)
        ? lookup
        : null;
  }

  /** The lookup of the array iterator's {@code return}, if it finds none. */
  public static @Nullable Lookup absentReturn(Realm realm) {
    Lookup lookup = Lookup.from(realm.intrinsic(Intrinsic.ARRAY_ITERATOR_PROTOTYPE), "return");
    return lookup != null && lookup.cell() == null ? lookup : null;
  }

  /** The iterator that would have given the array's first {@code count} values. */
  public static Object iteratorAfter(Realm realm, Object array, int count) {
    Seekable iterator = (Seekable) realm.function(Intrinsic.ARRAY_VALUES).call(array);
    iterator.seek(count);
    return iterator;
  }
}
