package dev.badak.runtime.object;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Elements that are far apart, have unusual attributes, or belong to an object that cannot grow.
 */
final class SparseElements {
  private final Map<Long, Cell> cells = new HashMap<>();
  private long highest;

  /** Whether something other than gaps keeps these elements from being dense. */
  private boolean restricted;

  /** Whether they are an array's whose length cannot be written. */
  boolean fixesLength;

  /** The object's elements, made sparse if they are not. */
  static SparseElements of(JsObject object) {
    if (object.elements instanceof SparseElements sparse) {
      return sparse;
    }
    SparseElements sparse = new SparseElements();
    for (int i = 0, capacity = Elements.capacity(object.elements); i < capacity; i++) {
      Object value = Elements.get(object.elements, i);
      if (value != null) {
        sparse.cells.put((long) i, new Cell(value, Attributes.ALL));
        sparse.highest = i;
      }
    }
    object.elements = sparse;
    return sparse;
  }

  @Nullable Cell find(long index) {
    return cells.get(index);
  }

  void put(JsObject owner, long index, Object stored, int attributes) {
    boolean accessor = stored instanceof Accessor;
    cells.put(index, new Cell(stored, accessor ? attributes & ~Attributes.WRITABLE : attributes));
    highest = Math.max(highest, index);
    restricted |= accessor || attributes != Attributes.ALL;
    if (!restricted && highest < 8L * cells.size() && highest < Elements.MAX_DENSE) {
      @Nullable Object[] values = new Object[(int) highest + 1];
      cells.forEach((at, cell) -> values[at.intValue()] = cell.value);
      owner.elements = Elements.of(values, ElementKind.NONE);
    }
  }

  void remove(long index) {
    cells.remove(index);
  }

  /** Keeps the elements sparse for good, and drops the attributes from each. */
  void restrict(int cleared) {
    restricted = true;
    if (cleared != 0) {
      cells.replaceAll((index, cell) -> new Cell(cell.value, cell.attributes & ~cleared));
    }
  }

  List<Long> sortedIndices() {
    List<Long> indices = new ArrayList<>(cells.keySet());
    Collections.sort(indices);
    return indices;
  }

  /** Deletes from the end down to the length, and returns the length that could be reached. */
  long truncate(long oldLength, long length) {
    if (oldLength - length <= cells.size()) {
      for (long index = oldLength - 1; index >= length; index--) {
        if (!tryRemove(index)) {
          return index + 1;
        }
      }
      return length;
    }
    for (long index : sortedIndices().reversed()) {
      if (index >= length && !tryRemove(index)) {
        return index + 1;
      }
    }
    return length;
  }

  private boolean tryRemove(long index) {
    Cell cell = cells.get(index);
    return cell == null || (cell.has(Attributes.CONFIGURABLE) && cells.remove(index) != null);
  }
}
