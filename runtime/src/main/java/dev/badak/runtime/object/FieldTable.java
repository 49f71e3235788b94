package dev.badak.runtime.object;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The fields of a chain of shapes, each of which sees a prefix of them. */
final class FieldTable {
  private static final Field[] NONE = {};
  private static final int[] NO_BUCKETS = {0};

  private Field[] inOrder = NONE;
  private int size;

  /** Open addressing; an entry is a field's ordinal plus one. */
  private int[] buckets = NO_BUCKETS;

  Field at(int ordinal) {
    return inOrder[ordinal];
  }

  @Nullable Field find(Object key, int visible) {
    int mask = buckets.length - 1;
    for (int i = hash(key) & mask; buckets[i] != 0; i = (i + 1) & mask) {
      Field field = inOrder[buckets[i] - 1];
      if (field.key == key || (key instanceof String name && name.equals(field.key))) {
        return field.ordinal < visible ? field : null;
      }
    }
    return null;
  }

  /** This table if the field comes next in it; otherwise a copy for the new branch. */
  FieldTable extendedBy(Field field) {
    FieldTable table = this;
    if (field.ordinal != size) {
      table = new FieldTable();
      for (int i = 0; i < field.ordinal; i++) {
        table.append(inOrder[i]);
      }
    }
    table.append(field);
    return table;
  }

  private void append(Field field) {
    if (size == inOrder.length) {
      Field[] grown = Arrays.copyOf(inOrder, Math.max(4, 2 * size));
      int[] spread = new int[2 * grown.length];
      for (int i = 0; i < size; i++) {
        index(spread, grown[i]);
      }
      inOrder = grown;
      buckets = spread;
    }
    index(buckets, field);
    inOrder[size++] = field;
  }

  private static void index(int[] buckets, Field field) {
    int i = hash(field.key);
    while (buckets[i & (buckets.length - 1)] != 0) {
      i++;
    }
    buckets[i & (buckets.length - 1)] = field.ordinal + 1;
  }

  private static int hash(Object key) {
    int hash = key instanceof String name ? name.hashCode() : System.identityHashCode(key);
    return hash ^ (hash >>> 9);
  }
}
