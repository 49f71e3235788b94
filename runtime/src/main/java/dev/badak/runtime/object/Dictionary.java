package dev.badak.runtime.object;

import dev.badak.runtime.interrupt.StackRoom;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The named properties of an object that has left the shape tree: one used as a hash table, or one
 * of a kind (a prototype, the global object), whose cells can then be watched one by one.
 */
public final class Dictionary {
  private static final Shape[] NO_ROOTS = {};
  private static final int MAX_WATCHED_REMOVALS = 16;

  final Map<Object, Cell> cells = new LinkedHashMap<>();
  boolean isPrototype;

  /** Counts the changes to the set of keys or their attributes. */
  int version;

  private @Nullable Map<Object, Lookup> lookups;
  private int watchedRemovals;

  /** The empty shapes of the objects that have this one as their prototype. */
  private Shape[] roots = NO_ROOTS;

  /** The site that {@code Object.create} and {@code new} use for this prototype. */
  @Nullable AllocationSite instances;

  public @Nullable Cell find(Object key) {
    Cell cell = cells.get(key);
    if (cell != null && cell.value instanceof LazyValue lazy) {
      StackRoom.ensureAmple();
      cell.value = lazy.create();
    }
    return cell;
  }

  void put(Object key, Cell cell) {
    forget(key);
    cells.put(key, cell);
  }

  /**
   * Whether keys that caches watch keep going away, as in a table of listeners. Watching more would
   * only throw away the compiled code that relies on them, again and again.
   */
  public boolean isRestless() {
    return watchedRemovals == MAX_WATCHED_REMOVALS;
  }

  void remove(Object key) {
    if (!isPrototype && !isRestless() && knownLookup(key) != null) {
      watchedRemovals++;
    }
    forget(key);
    cells.remove(key);
  }

  @Nullable Lookup knownLookup(Object key) {
    Lookup lookup = lookups == null ? null : lookups.get(key);
    return lookup != null && lookup.valid().holds() ? lookup : null;
  }

  void remember(Object key, Lookup lookup) {
    if (lookups == null) {
      lookups = new HashMap<>();
    }
    lookups.put(key, lookup);
  }

  void forget(Object key) {
    version++;
    Lookup lookup = lookups == null ? null : lookups.get(key);
    if (lookups != null && lookup != null) {
      lookup.valid().invalidate("property '" + key + "' added, removed or redefined");
      lookups.remove(key);
    }
  }

  void forgetAll() {
    version++;
    if (lookups != null) {
      for (Lookup lookup : lookups.values()) {
        lookup.valid().invalidate("prototype chain changed");
      }
      lookups = null;
    }
  }

  Shape root(JsObject owner, Class<? extends JsObject> type, int refs, int bits) {
    for (Shape root : roots) {
      if (root.layout.type() == type) {
        return root;
      }
    }
    Shape root = new Shape(owner, new Layout(type, refs, bits), null, true);
    Shape[] grown = Arrays.copyOf(roots, roots.length + 1);
    grown[roots.length] = root;
    roots = grown;
    return root;
  }
}
