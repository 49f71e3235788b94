package dev.badak.runtime.object;

import dev.badak.runtime.value.Keys;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A hash table from indices to elements and their attributes, with no object for an entry. */
final class IndexTable {
  private static final int LEAST_CAPACITY = 8;
  private static final long GOLDEN_RATIO = 0x9E37_79B9_7F4A_7C15L;

  /** Keeps input from choosing indices that collide. The order of the slots never shows. */
  private static final long SEED = System.nanoTime();

  /**
   * Each index plus one, unsigned; zero in a free slot. At least half are free, so that searches
   * are short, and a search reads no other array.
   */
  private int[] keys = new int[LEAST_CAPACITY];

  private @Nullable Object[] values = new Object[LEAST_CAPACITY];

  /** Null while every element has all the attributes. */
  private byte @Nullable [] attributes;

  private int size;

  int size() {
    return size;
  }

  @Nullable Object get(long index) {
    return values[slotOf(keyOf(index))];
  }

  /** Of an element that exists. */
  int attributes(long index) {
    return attributes == null ? Attributes.ALL : attributes[slotOf(keyOf(index))];
  }

  void put(long index, Object value, int flags) {
    if (2 * size >= keys.length) {
      resize(2 * keys.length);
    }
    int key = keyOf(index);
    int slot = slotOf(key);
    if (attributes != null || flags != Attributes.ALL) {
      ownAttributes()[slot] = (byte) flags;
    }
    size += keys[slot] == 0 ? 1 : 0;
    keys[slot] = key;
    values[slot] = value;
  }

  /** Moves later entries back into the gap, since a search stops at the first free slot. */
  void remove(long index) {
    int gap = slotOf(keyOf(index));
    if (keys[gap] == 0) {
      return;
    }
    int mask = keys.length - 1;
    for (int slot = (gap + 1) & mask; keys[slot] != 0; slot = (slot + 1) & mask) {
      if (((slot - homeOf(keys[slot])) & mask) >= ((slot - gap) & mask)) {
        copy(this, slot, gap);
        gap = slot;
      }
    }
    keys[gap] = 0;
    values[gap] = null;
    if (--size < keys.length / 16 && keys.length > LEAST_CAPACITY) {
      resize(keys.length / 2);
    }
  }

  void clearAttributes(int cleared) {
    byte[] flags = ownAttributes();
    for (int slot = 0; slot < flags.length; slot++) {
      flags[slot] = (byte) (flags[slot] & ~cleared);
    }
  }

  boolean hasAnyWith(int wanted) {
    byte[] flags = ownAttributes();
    for (int slot = 0; slot < flags.length; slot++) {
      if ((flags[slot] & wanted) != 0 && keys[slot] != 0) {
        return true;
      }
    }
    return false;
  }

  long[] sortedIndices() {
    long[] sorted = new long[size];
    int count = 0;
    for (int key : keys) {
      if (key != 0) {
        sorted[count++] = Integer.toUnsignedLong(key) - 1;
      }
    }
    Arrays.sort(sorted);
    return sorted;
  }

  private byte[] ownAttributes() {
    if (attributes == null) {
      byte[] flags = new byte[keys.length];
      Arrays.fill(flags, (byte) Attributes.ALL);
      attributes = flags;
    }
    return attributes;
  }

  /** What is no index gets the key of a free slot, and so is never found. */
  private static int keyOf(long index) {
    return index < 0 || index > Keys.MAX_INDEX ? 0 : (int) (index + 1);
  }

  private int homeOf(int key) {
    long mixed = (key + SEED) * GOLDEN_RATIO;
    return Long.hashCode((mixed ^ (mixed >>> 29)) * GOLDEN_RATIO) & (keys.length - 1);
  }

  /** The slot that has the key, or else the free one where it belongs. */
  private int slotOf(int key) {
    int slot = homeOf(key);
    while (keys[slot] != 0 && keys[slot] != key) {
      slot = (slot + 1) & (keys.length - 1);
    }
    return slot;
  }

  private void copy(IndexTable source, int from, int to) {
    keys[to] = source.keys[from];
    values[to] = source.values[from];
    if (attributes != null && source.attributes != null) {
      attributes[to] = source.attributes[from];
    }
  }

  /** Builds the new arrays apart, so that an overflow of the stack or the heap loses nothing. */
  private void resize(int capacity) {
    IndexTable next = new IndexTable();
    next.keys = new int[capacity];
    next.values = new Object[capacity];
    next.attributes = attributes == null ? null : new byte[capacity];
    for (int slot = 0; slot < keys.length; slot++) {
      if (keys[slot] != 0) {
        next.copy(this, slot, next.slotOf(keys[slot]));
      }
    }
    keys = next.keys;
    values = next.values;
    attributes = next.attributes;
  }
}
