package dev.badak.runtime.object;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A dense store seen from some offset, with the same attributes for every element. That serves a
 * frozen array, and lets a queue lose or gain a first element without moving the rest.
 *
 * <pre>
 *   store: [ hole, hole, a, b, c, hole ]      start = 2      array: [a, b, c]
 * </pre>
 *
 * A queue becomes dense again once it has been read so much that moving it costs less.
 */
final class WindowElements extends SlowElements {
  private final JsObject owner;
  private final Object store;
  private final int capacity;
  private int start;
  private int attributes = Attributes.ALL;
  private int readsSinceShift;

  private WindowElements(JsObject owner, Object store) {
    this.owner = owner;
    this.store = store;
    this.capacity = Elements.capacity(store);
  }

  /** Puts one in front of the object's dense store. */
  static WindowElements over(JsObject object) {
    WindowElements window = new WindowElements(object, object.elements);
    object.elements = window;
    return window;
  }

  /** The same, over a copy of the array's store with room at both ends. */
  static WindowElements withRoom(JsArray array) {
    int room = array.length / 2;
    Object store = Elements.allocate(ElementKind.of(array.elements), array.length + 2 * room);
    System.arraycopy(array.elements, 0, store, room, array.length);
    WindowElements window = new WindowElements(array, store);
    window.start = room;
    array.elements = window;
    return window;
  }

  /** Drops the first place. */
  void shift() {
    remove(0);
    start = Math.min(start + 1, capacity);
    readsSinceShift = 0;
  }

  /** Takes back a place for the value, if it can. */
  boolean unshift(Object value) {
    boolean fits = !restricted && start > 0 && Elements.write(store, start - 1, value);
    start -= fits ? 1 : 0;
    readsSinceShift = 0;

    return fits;
  }

  /** Like {@link #stored}, for a script's read. */
  @Nullable Object read(int index) {
    Object value = stored(index);
    if (!restricted && ++readsSinceShift > used() / 4 + 16) {
      close();
    }
    return value;
  }

  /** Gives the owner a dense store again, with room for so many more that moves stay rare. */
  void close() {
    int used = used();
    Object dense = Elements.allocate(ElementKind.of(store), used + used / 2);
    System.arraycopy(store, start, dense, 0, used);
    owner.elements = dense;
  }

  /** No element is at this index or later. */
  private int used() {
    return owner instanceof JsArray array
        ? (int) Math.min(array.length(), capacity - start)
        : capacity - start;
  }

  private boolean covers(long index) {
    return index >= 0 && index < capacity - start;
  }

  @Override
  @Nullable Object stored(long index) {
    return covers(index) ? Elements.get(store, start + (int) index) : null;
  }

  @Override
  int attributes(long index) {
    return attributes;
  }

  @Override
  void put(JsObject object, long index, Object stored, int given) {
    if (given == attributes
        && covers(index)
        && !(stored instanceof Accessor)
        && Elements.write(store, start + (int) index, stored)) {
      return;
    } else if (restricted) {
      SparseElements.of(owner).put(owner, index, stored, given);
    } else {
      close();
      Elements.put(owner, index, stored, given);
    }
  }

  @Override
  void remove(long index) {
    if (covers(index)) {
      Elements.clear(store, start + (int) index, start + (int) index + 1);
    }
  }

  @Override
  void restrict(int cleared) {
    restricted = true;
    attributes &= ~cleared;
  }

  @Override
  boolean hasAnyWith(int wanted) {
    for (int i = 0, end = (attributes & wanted) == 0 ? 0 : used(); i < end; i++) {
      if (Elements.has(store, start + i)) {
        return true;
      }
    }
    return false;
  }

  @Override
  List<Long> sortedIndices() {
    List<Long> indices = new ArrayList<>();
    for (int i = 0, used = used(); i < used; i++) {
      if (Elements.has(store, start + i)) {
        indices.add((long) i);
      }
    }
    return indices;
  }

  @Override
  long truncate(long oldLength, long length) {
    for (long index = used() - 1L; index >= length; index--) {
      if ((attributes & Attributes.CONFIGURABLE) == 0 && stored(index) != null) {
        return index + 1;
      }
      remove(index);
    }
    return length;
  }
}
