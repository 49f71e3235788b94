package dev.badak.runtime.object;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Elements that are far apart, or differ in their attributes. */
final class SparseElements extends SlowElements {
  private final IndexTable table = new IndexTable();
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
      sparse.table.put(index, requireNonNull(window.stored(index)), window.attributes(index));
      sparse.highest = index;
    }
    object.elements = sparse;
    return sparse;
  }

  @Override
  @Nullable Object stored(long index) {
    return table.get(index);
  }

  @Override
  int attributes(long index) {
    return table.attributes(index);
  }

  @Override
  void put(JsObject owner, long index, Object stored, int attributes) {
    boolean accessor = stored instanceof Accessor;
    table.put(index, stored, accessor ? attributes & ~Attributes.WRITABLE : attributes);
    highest = Math.max(highest, index);
    restricted |= accessor || attributes != Attributes.ALL;
    if (!restricted && highest < 8L * table.size() && highest < Elements.MAX_DENSE) {
      @Nullable Object[] values = new Object[(int) highest + 1];
      for (long at : table.sortedIndices()) {
        values[(int) at] = table.get(at);
      }
      owner.elements = Elements.of(values, ElementKind.NONE);
    }
  }

  @Override
  void remove(long index) {
    table.remove(index);
  }

  @Override
  void restrict(int cleared) {
    restricted = true;
    if (cleared != 0) {
      table.clearAttributes(cleared);
    }
  }

  @Override
  boolean hasAnyWith(int wanted) {
    return table.hasAnyWith(wanted);
  }

  @Override
  List<Long> sortedIndices() {
    List<Long> indices = new ArrayList<>(table.size());
    for (long index : table.sortedIndices()) {
      indices.add(index);
    }
    return indices;
  }

  @Override
  long truncate(long oldLength, long length) {
    if (oldLength - length <= table.size()) {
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
    if (table.get(index) != null && (table.attributes(index) & Attributes.CONFIGURABLE) == 0) {
      return false;
    }
    table.remove(index);
    return true;
  }
}
