package dev.badak.runtime.object;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Elements that are far apart, or differ in their attributes. */
final class SparseElements extends SlowElements {
  private final Map<Long, Cell> cells = new HashMap<>();
  private long highest;

  /** The object's elements, made sparse if they are not. */
  static SparseElements of(JsObject object) {
    if (object.elements instanceof SparseElements sparse) {
      return sparse;
    }
    SparseElements sparse = new SparseElements();
    SlowElements window = SlowElements.of(object);
    sparse.restricted = window.restricted;
    sparse.fixesLength = window.fixesLength;
    for (long index : window.sortedIndices()) {
      sparse.cells.put(
          index, new Cell(requireNonNull(window.stored(index)), window.attributes(index)));
      sparse.highest = index;
    }
    object.elements = sparse;
    return sparse;
  }

  @Override
  @Nullable Object stored(long index) {
    Cell cell = cells.get(index);
    return cell == null ? null : cell.value;
  }

  @Override
  int attributes(long index) {
    return requireNonNull(cells.get(index)).attributes;
  }

  @Override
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

  @Override
  void remove(long index) {
    cells.remove(index);
  }

  @Override
  void restrict(int cleared) {
    restricted = true;
    if (cleared != 0) {
      cells.replaceAll((index, cell) -> new Cell(cell.value, cell.attributes & ~cleared));
    }
  }

  @Override
  List<Long> sortedIndices() {
    List<Long> indices = new ArrayList<>(cells.keySet());
    Collections.sort(indices);
    return indices;
  }

  @Override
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
