package dev.badak.runtime.object;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A hash table from indices to elements and their attributes, with no object for an entry. */
final class IndexTable {
  private static final int LEAST_CAPACITY = 8;
  private static final long GOLDEN_RATIO = 0x9E37_79B9_7F4A_7C15L;

  /** Keeps input from choosing indices that collide. The order of the slots never shows. */
  private static final long SEED = System.nanoTime();

  /** A slot is free if it has no value. At least half are, so that searches are short. */
  private @Nullable Object[] values = new Object[LEAST_CAPACITY];

  private long[] indices = new long[LEAST_CAPACITY];
  private byte[] attributes = new byte[LEAST_CAPACITY];
  private int size;

  int size() {
    return size;
  }

  @Nullable Object get(long index) {
    return values[slotOf(index)];
  }

  /** Of an element that exists. */
  int attributes(long index) {
    return attributes[slotOf(index)];
  }

  void put(long index, Object value, int flags) {
    if (2 * size >= values.length) {
      resize(2 * values.length);
    }
    int slot = slotOf(index);
    size += values[slot] == null ? 1 : 0;
    fill(slot, index, value, flags);
  }

  /** Moves later entries back into the gap, since a search stops at the first free slot. */
  void remove(long index) {
    int gap = slotOf(index);
    if (values[gap] == null) {
      return;
    }
    int mask = values.length - 1;
    for (int slot = (gap + 1) & mask; values[slot] != null; slot = (slot + 1) & mask) {
      if (((slot - homeOf(indices[slot])) & mask) >= ((slot - gap) & mask)) {
        fill(gap, indices[slot], values[slot], attributes[slot]);
        gap = slot;
      }
    }
    values[gap] = null;
    if (--size < values.length / 16 && values.length > LEAST_CAPACITY) {
      resize(values.length / 2);
    }
  }

  void clearAttributes(int cleared) {
    for (int slot = 0; slot < attributes.length; slot++) {
      attributes[slot] = (byte) (attributes[slot] & ~cleared);
    }
  }

  long[] sortedIndices() {
    long[] sorted = new long[size];
    int count = 0;
    for (int slot = 0; slot < values.length; slot++) {
      if (values[slot] != null) {
        sorted[count++] = indices[slot];
      }
    }
    Arrays.sort(sorted);
    return sorted;
  }

  private int homeOf(long index) {
    long mixed = (index + SEED) * GOLDEN_RATIO;
    return Long.hashCode((mixed ^ (mixed >>> 29)) * GOLDEN_RATIO) & (values.length - 1);
  }

  /** The slot that has the index, or else the free one where it belongs. */
  private int slotOf(long index) {
    int slot = homeOf(index);
    while (values[slot] != null && indices[slot] != index) {
      slot = (slot + 1) & (values.length - 1);
    }
    return slot;
  }

  private void fill(int slot, long index, @Nullable Object value, int flags) {
    indices[slot] = index;
    attributes[slot] = (byte) flags;
    values[slot] = value;
  }

  /** Builds the new arrays apart, so that an overflow of the stack or the heap loses nothing. */
  private void resize(int capacity) {
    IndexTable next = new IndexTable();
    next.values = new Object[capacity];
    next.indices = new long[capacity];
    next.attributes = new byte[capacity];
    for (int slot = 0; slot < values.length; slot++) {
      if (values[slot] != null) {
        next.fill(next.slotOf(indices[slot]), indices[slot], values[slot], attributes[slot]);
      }
    }
    values = next.values;
    indices = next.indices;
    attributes = next.attributes;
  }
}
