package dev.badak.runtime.object;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Elements that are not simply a Java array, and so have no fast path in compiled code. */
abstract sealed class SlowElements permits SparseElements, WindowElements {
  /** Whether they are an array's whose length cannot be written. */
  boolean fixesLength;

  /** Whether something other than their layout keeps them from being dense. */
  boolean restricted;

  /** The object's elements, ready to be restricted. */
  static SlowElements of(JsObject object) {
    return object.elements instanceof SlowElements slow ? slow : WindowElements.over(object);
  }

  /** The element's value or {@link Accessor}. */
  abstract @Nullable Object stored(long index);

  /** Of an element that exists. */
  abstract int attributes(long index);

  /** Creates the element or replaces it whole, perhaps giving the owner another store. */
  abstract void put(JsObject owner, long index, Object stored, int attributes);

  abstract void remove(long index);

  /** Keeps the elements from ever being dense, and drops the attributes from each. */
  abstract void restrict(int cleared);

  /** Whether any element has one of the attributes. */
  abstract boolean hasAnyWith(int wanted);

  abstract List<Long> sortedIndices();

  /** Deletes from the end down to the length, and returns the length that could be reached. */
  abstract long truncate(long oldLength, long length);
}
