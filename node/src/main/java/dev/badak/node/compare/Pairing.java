package dev.badak.node.compare;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.stdlib.collection.OrderedTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Compares two sets or two maps: each expected entry needs an actual entry of its own. */
final class Pairing {
  private record Entry(Object key, Object value) {}

  private final DeepEquality equality;
  private final boolean hasValues;
  private final List<Entry> offered = new ArrayList<>();
  private final List<Entry> wanted = new ArrayList<>();

  /** For each offered entry, the wanted one that has taken it. */
  private final Map<Integer, Entry> takers = new HashMap<>();

  private int lastTaken = -1;

  Pairing(DeepEquality equality, boolean hasValues) {
    this.equality = equality;
    this.hasValues = hasValues;
  }

  boolean test(OrderedTable actual, OrderedTable expected) {
    if (!equality.isEnough(actual.size(), expected.size())) {
      return false;
    }
    // Entries under the very same key pair off at once; only the rest are searched.
    OrderedTable paired = OrderedTable.ofPairs();
    OrderedTable.Cursor cursor = expected.cursor();
    for (Object key = cursor.next(); key != null; key = cursor.next()) {
      Object value = hasValues ? cursor.value() : UNDEFINED;
      if (actual.has(key)
          && (!hasValues || equality.test(requireNonNull(actual.get(key)), value))) {
        paired.put(key, true);
      } else if (DeepEquality.isComposite(key) || equality.likeness == Likeness.LOOSE) {
        wanted.add(new Entry(key, value));
      } else {
        return false;
      }
    }
    cursor = actual.cursor();
    for (Object key = cursor.next(); key != null; key = cursor.next()) {
      if (!paired.has(key)) {
        offered.add(new Entry(key, hasValues ? cursor.value() : UNDEFINED));
      }
    }
    for (Entry entry : wanted) {
      if (!takeFree(entry) && !displace(entry, new HashSet<>())) {
        return false;
      }
    }
    return true;
  }

  /** Looks outwards from the last match, since the orders are mostly the same, or opposite. */
  private boolean takeFree(Entry entry) {
    for (int step = 0; step < offered.size(); step++) {
      int i = Math.floorMod(lastTaken + (step % 2 == 0 ? step / 2 + 1 : -step / 2), offered.size());
      if (!takers.containsKey(i) && match(i, entry)) {
        takers.put(i, entry);
        lastTaken = i;
        return true;
      }
    }
    return false;
  }

  /** Loose and partial likeness are not transitive, so an earlier choice may have been wrong. */
  private boolean displace(Entry entry, Set<Integer> tried) {
    if (equality.likeness != Likeness.LOOSE && equality.likeness != Likeness.PARTIAL) {
      return false;
    }
    for (int i = 0; i < offered.size(); i++) {
      Entry taker = takers.get(i);
      if (taker != null
          && !tried.contains(i)
          && match(i, entry)
          && tried.add(i)
          && (takeFree(taker) || displace(taker, tried))) {
        takers.put(i, entry);
        return true;
      }
    }
    return false;
  }

  private boolean match(int index, Entry entry) {
    Entry candidate = offered.get(index);
    return equality.test(candidate.key, entry.key) && equality.test(candidate.value, entry.value);
  }
}
