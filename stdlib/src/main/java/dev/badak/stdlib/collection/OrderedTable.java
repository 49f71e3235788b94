package dev.badak.stdlib.collection;

import static java.util.Objects.requireNonNull;

import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.value.LazyString;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A hash table under SameValueZero that keeps the order of insertion, and may change while it is
 * being iterated.
 *
 * <p>Entries are appended to an array and numbered by their place in it; the chains of the buckets
 * link those numbers, so there is no object for an entry. Deleting leaves a gap, and gaps are
 * closed only when the table is rebuilt. A rebuild renumbers the entries, and leaves behind a
 * {@link Numbering} from which any {@link Cursor} can later work out its new place.
 *
 * <p>Keys with equal Java hashes are easy to make. A table in which a chain grows long changes to
 * {@link SaltedHash}, which no script can notice, as the order of entries owes nothing to hashes.
 */
public final class OrderedTable {
  private static final int SMALLEST = 4;
  private static final int LARGEST = 1 << 28;
  private static final int LONGEST_CHAIN = 32;
  private static final Object[] NO_SLOTS = {};
  private static final int[] NO_ENTRIES = {0};

  /** One slot an entry in a set; two, the key and the value, in a map. */
  private final int width;

  /** A deleted entry's slots are null. */
  private @Nullable Object[] slots = NO_SLOTS;

  /** For each entry, its hash and then the next entry of its chain. */
  private int[] links = NO_ENTRIES;

  /** The heads of the chains. These, like the links, hold an entry's number plus one. */
  private int[] buckets = NO_ENTRIES;

  private int used;
  private int size;

  /** No earlier entry is live, so a cache that keeps evicting its oldest key never rescans gaps. */
  private int first;

  /** Null while no cursor has seen the present numbers. */
  private @Nullable Numbering numbering;

  /** Zero while Java's hashes serve. */
  private long salt;

  private OrderedTable(int width) {
    this.width = width;
  }

  /** A table in which each key is also its own value. */
  static OrderedTable ofKeys() {
    return new OrderedTable(1);
  }

  public static OrderedTable ofPairs() {
    return new OrderedTable(2);
  }

  /** ECMA-262 #sec-canonicalizekeyedcollectionkey; Java's equals then is SameValueZero. */
  static Object canonical(Object key) {
    if (key instanceof LazyString lazy) {
      return lazy.toString();
    } else if (key instanceof Double number && number == 0) {
      return 0;
    }
    return key;
  }

  public int size() {
    return size;
  }

  public boolean has(Object key) {
    Object canonical = canonical(key);
    return find(canonical, hash(canonical)) >= 0;
  }

  public @Nullable Object get(Object key) {
    Object canonical = canonical(key);
    int entry = find(canonical, hash(canonical));
    return entry < 0 ? null : slots[(entry + 1) * width - 1];
  }

  /** Adds the key of a set. */
  public void add(Object key) {
    entryFor(key);
  }

  /** Adds or replaces the pair of a map. */
  public void put(Object key, Object value) {
    int entry = entryFor(key);
    slots[2 * entry + 1] = value;
  }

  public boolean remove(Object key) {
    Object canonical = canonical(key);
    int hash = hash(canonical);
    int entry = find(canonical, hash);
    if (entry < 0) {
      return false;
    }
    int[] holder = buckets;
    int at = hash & (buckets.length - 1);
    while (holder[at] != entry + 1) {
      at = 2 * holder[at] - 1;
      holder = links;
    }
    holder[at] = links[2 * entry + 1];
    slots[entry * width] = null;
    slots[(entry + 1) * width - 1] = null;
    size--;
    while (first < used && slots[first * width] == null) {
      first++;
    }
    if (buckets.length > 8 * SMALLEST && size < buckets.length / 8) {
      rebuild(buckets.length / 4);
    }
    return true;
  }

  public void clear() {
    if (numbering != null) {
      numbering = numbering.end(null);
    }
    slots = NO_SLOTS;
    links = NO_ENTRIES;
    buckets = NO_ENTRIES;
    used = 0;
    size = 0;
    first = 0;
  }

  OrderedTable copy() {
    OrderedTable copy = new OrderedTable(width);
    copy.slots = slots.clone();
    copy.links = links.clone();
    copy.buckets = buckets.clone();
    copy.used = used;
    copy.size = size;
    copy.first = first;
    copy.salt = salt;
    return copy;
  }

  /** A cursor before the first entry. */
  public Cursor cursor() {
    if (numbering == null) {
      numbering = new Numbering();
    }
    return new Cursor(numbering);
  }

  /** Each class is named, so that no call here depends on what other tables hold. */
  private int hash(Object key) {
    if (salt != 0) {
      return SaltedHash.of(key, salt);
    }
    int hash;
    if (key instanceof String text) {
      hash = text.hashCode();
    } else if (key instanceof Integer integer) {
      hash = integer;
    } else {
      hash = key instanceof Number ? key.hashCode() : System.identityHashCode(key);
    }
    // Folds the high bits in, yet keeps neighbouring integers in neighbouring buckets.
    hash ^= hash >>> 16;
    return hash ^ (hash >>> 8);
  }

  private static boolean equal(Object key, @Nullable Object stored) {
    if (key == stored) {
      return true;
    } else if (key instanceof String text) {
      return text.equals(stored);
    } else if (key instanceof Integer) {
      // The hashes matched, and no two integers share one.
      return stored instanceof Integer;
    }
    return key instanceof Number && key.equals(stored);
  }

  private int head(int hash) {
    return buckets[hash & (buckets.length - 1)] - 1;
  }

  private int following(int entry) {
    return links[2 * entry + 1] - 1;
  }

  private boolean holds(int entry, Object key, int hash) {
    return links[2 * entry] == hash && equal(key, slots[entry * width]);
  }

  private int find(Object key, int hash) {
    int entry = head(hash);
    while (entry >= 0 && !holds(entry, key, hash)) {
      entry = following(entry);
    }
    return entry;
  }

  private int entryFor(Object key) {
    Object canonical = canonical(key);
    int hash = hash(canonical);
    int passed = 0;
    for (int entry = head(hash); entry >= 0; entry = following(entry), passed++) {
      if (holds(entry, canonical, hash)) {
        return entry;
      }
    }
    if (passed >= LONGEST_CHAIN && salt == 0) {
      addSalt();
      hash = hash(canonical);
    }
    if (used * width == slots.length) {
      rebuild(Math.max(size <= used / 2 ? used : 2 * used, SMALLEST));
    }
    link(buckets, links, used, hash);
    slots[used * width] = canonical;
    size++;
    return used++;
  }

  private static void link(int[] buckets, int[] links, int entry, int hash) {
    int bucket = hash & (buckets.length - 1);
    links[2 * entry] = hash;
    links[2 * entry + 1] = buckets[bucket];
    buckets[bucket] = entry + 1;
  }

  /** The entries keep their numbers. */
  private void addSalt() {
    StackRoom.ensureAmple();
    long newSalt = SaltedHash.newSalt();
    int[] newLinks = new int[links.length];
    int[] newBuckets = new int[buckets.length];
    for (int entry = first; entry < used; entry++) {
      Object key = slots[entry * width];
      if (key != null) {
        link(newBuckets, newLinks, entry, SaltedHash.of(key, newSalt));
      }
    }
    links = newLinks;
    buckets = newBuckets;
    salt = newSalt;
  }

  /** For tests, which must not judge by time. */
  int longestChain() {
    int longest = 0;
    for (int bucket = 0; bucket < buckets.length; bucket++) {
      int length = 0;
      for (int entry = head(bucket); entry >= 0; entry = following(entry)) {
        length++;
      }
      longest = Math.max(longest, length);
    }
    return longest;
  }

  /** Nothing is changed until all is built, so running out of stack or memory does no harm. */
  private void rebuild(int capacity) {
    if (capacity > LARGEST) {
      throw Errors.rangeError((width == 1 ? "Set" : "Map") + " maximum size exceeded");
    }
    @Nullable Object[] newSlots = new Object[capacity * width];
    int[] newLinks = new int[2 * capacity];
    int[] newBuckets = new int[capacity];
    int[] gaps = numbering != null && size < used ? new int[used - size] : null;
    int count = 0;
    for (int entry = 0; entry < used; entry++) {
      if (slots[entry * width] != null) {
        newSlots[count * width] = slots[entry * width];
        newSlots[(count + 1) * width - 1] = slots[(entry + 1) * width - 1];
        link(newBuckets, newLinks, count++, links[2 * entry]);
      } else if (gaps != null) {
        gaps[entry - count] = entry;
      }
    }
    if (numbering != null && gaps != null) {
      numbering = numbering.end(gaps);
    }
    slots = newSlots;
    links = newLinks;
    buckets = newBuckets;
    used = count;
    first = 0;
  }

  /** A period in which the entries keep their numbers. Only cursors keep an ended one alive. */
  private static final class Numbering {
    @Nullable Numbering next;

    /** The numbers that were closed up at its end, in order; null if the table was cleared. */
    int @Nullable [] gaps;

    Numbering end(int @Nullable [] closed) {
      Numbering following = new Numbering();
      gaps = closed;
      next = following;
      return following;
    }

    int renumber(int entry) {
      if (gaps == null) {
        return 0;
      }
      int found = Arrays.binarySearch(gaps, entry);
      return entry - (found < 0 ? -found - 1 : found);
    }
  }

  /** A place in the table. It meets entries that are added later, and none that were deleted. */
  public final class Cursor {
    private Numbering seen;
    private int upcoming;

    private Cursor(Numbering seen) {
      this.seen = seen;
    }

    Cursor copy() {
      Cursor copy = new Cursor(seen);
      copy.upcoming = upcoming;
      return copy;
    }

    /** Moves to the next entry and returns its key, or null at the end. */
    public @Nullable Object next() {
      for (Numbering later = seen.next; later != null; later = later.next) {
        upcoming = seen.renumber(upcoming);
        seen = later;
      }
      for (int entry = Math.max(upcoming, first); entry < used; entry++) {
        Object key = slots[entry * width];
        if (key != null) {
          upcoming = entry + 1;
          return key;
        }
      }
      return null;
    }

    /** The value of the key that {@link #next} has just returned. */
    public Object value() {
      return requireNonNull(slots[upcoming * width - 1]);
    }
  }
}
