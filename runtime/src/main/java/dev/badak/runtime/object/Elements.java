package dev.badak.runtime.object;

import dev.badak.runtime.interrupt.Allowance;
import dev.badak.runtime.value.Numbers;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The indexed properties of an object. The Java class of {@link JsObject#elements} is its element
 * kind, which only ever widens:
 *
 * <pre>
 *   int[]  →  double[]  →  Object[]  →  SlowElements
 *              byte[]  ↗
 * </pre>
 *
 * <p>Each dense kind reserves a value for holes, and unused capacity is all holes, so a read needs
 * no test of the array's length. Being dense also promises that every element is a plain, writable
 * one and that more may be added; anything else is slow. Exotic objects that keep indexed
 * properties of their own have no elements.
 */
public final class Elements {
  public static final int INT_HOLE = Integer.MIN_VALUE;

  /** A signalling NaN, which arithmetic never produces; stored NaNs are made canonical. */
  public static final long DOUBLE_HOLE = 0x7FF0_0000_0BAD_A000L;

  /** A store of booleans holds these, and zero for a hole. */
  public static final byte FALSE = 1;

  public static final byte TRUE = 2;

  /** The longest dense store. */
  public static final int MAX_DENSE = 1 << 28;

  /** What every object without elements has. */
  public static final Object NONE = new int[0];

  /** How far past twice its capacity a store may be written and stay dense. */
  private static final int MAX_GAP = 2048;

  private Elements() {}

  /** The value at the index, or null for a hole or a sparse store. */
  public static @Nullable Object get(Object store, int index) {
    if (store.getClass() == Object[].class) {
      Object[] values = (Object[]) store;
      return index >= 0 && index < values.length ? values[index] : null;
    } else if (store instanceof int[] ints) {
      if (index >= 0 && index < ints.length && ints[index] != INT_HOLE) {
        return ints[index];
      }
    } else if (store instanceof double[] doubles) {
      if (index >= 0 && index < doubles.length && !isHole(doubles[index])) {
        return Numbers.box(doubles[index]);
      }
    } else if (store instanceof byte[] flags
        && index >= 0
        && index < flags.length
        && flags[index] != 0) {
      return flags[index] == TRUE;
    } else if (store instanceof WindowElements window) {
      return window.read(index);
    }
    return null;
  }

  public static boolean isHole(double element) {
    return Double.doubleToRawLongBits(element) == DOUBLE_HOLE;
  }

  /** Whether a dense store has an element at the index. */
  public static boolean has(Object store, int index) {
    if (index < 0 || index >= capacity(store)) {
      return false;
    }
    return store instanceof int[] ints
        ? ints[index] != INT_HOLE
        : store instanceof double[] doubles
            ? !isHole(doubles[index])
            : store instanceof byte[] flags ? flags[index] != 0 : ((Object[]) store)[index] != null;
  }

  public static boolean isDense(Object store) {
    return !(store instanceof SlowElements);
  }

  /** Zero unless the store is dense. */
  public static int capacity(Object store) {
    return store instanceof int[] ints
        ? ints.length
        : store instanceof Object[] values
            ? values.length
            : store instanceof double[] doubles
                ? doubles.length
                : store instanceof byte[] flags ? flags.length : 0;
  }

  /** A dense store full of holes. */
  public static Object allocate(ElementKind kind, int capacity) {
    Allowance.reserve((long) capacity * Integer.BYTES);
    return switch (kind) {
      case NONE, INT -> newInts(capacity);
      case DOUBLE -> newDoubles(capacity);
      case BOOLEAN -> newBooleans(capacity);
      case REFERENCE -> newReferences(capacity);
    };
  }

  public static boolean isSparse(Object store) {
    return store instanceof SparseElements;
  }

  public static int[] newInts(int capacity) {
    int[] store = new int[capacity];
    for (int i = 0; i < capacity; i++) {
      store[i] = INT_HOLE;
    }
    return store;
  }

  public static double[] newDoubles(int capacity) {
    double[] store = new double[capacity];
    for (int i = 0; i < capacity; i++) {
      store[i] = Double.longBitsToDouble(DOUBLE_HOLE);
    }
    return store;
  }

  public static byte[] newBooleans(int capacity) {
    return new byte[capacity];
  }

  public static Object[] newReferences(int capacity) {
    return new Object[capacity];
  }

  /** A dense store of the values, of the given kind or wider. It may be {@code values} itself. */
  public static Object of(@Nullable Object[] values, ElementKind least) {
    ElementKind kind = least;
    for (int i = 0; i < values.length && kind != ElementKind.REFERENCE; i++) {
      Object value = values[i];
      kind = value == null ? kind : kind.union(ElementKind.toHold(value));
    }
    if (kind == ElementKind.REFERENCE) {
      return values.getClass() == Object[].class
          ? values
          : Arrays.copyOf(values, values.length, Object[].class);
    }
    Object store = allocate(kind, values.length);
    for (int i = 0; i < values.length; i++) {
      Object value = values[i];
      if (value != null) {
        write(store, i, value);
      }
    }
    return store;
  }

  /** Makes holes of a range of a dense store. */
  public static void clear(Object store, int from, int to) {
    if (store instanceof int[] ints) {
      Arrays.fill(ints, from, to, INT_HOLE);
    } else if (store instanceof double[] doubles) {
      Arrays.fill(doubles, from, to, Double.longBitsToDouble(DOUBLE_HOLE));
    } else if (store instanceof byte[] flags) {
      Arrays.fill(flags, from, to, (byte) 0);
    } else {
      Arrays.fill((Object[]) store, from, to, null);
    }
  }

  /** Writes within a dense store's capacity; false if its kind is too narrow for the value. */
  public static boolean write(Object store, int index, Object value) {
    if (store instanceof Object[] values) {
      values[index] = value;
    } else if (store instanceof int[] ints) {
      if (!(value instanceof Integer integer) || integer == INT_HOLE) {
        return false;
      }
      ints[index] = integer;
    } else if (store instanceof byte[] flags) {
      if (!(value instanceof Boolean truth)) {
        return false;
      }
      flags[index] = truth ? TRUE : FALSE;
    } else if (Numbers.isNumber(value)) {
      ((double[]) store)[index] = canonical(Numbers.unbox(value));
    } else {
      return false;
    }
    return true;
  }

  /** The number as a double store keeps it: never with the bits of a hole. */
  public static double canonical(double value) {
    return Double.isNaN(value) ? Double.NaN : value;
  }

  /** Gives a dense object a store of at least the kind and the capacity. */
  public static void reserve(JsObject object, ElementKind least, int needed) {
    Object old = object.elements;
    int oldCapacity = capacity(old);
    ElementKind oldKind = ElementKind.of(old);
    ElementKind kind =
        least == ElementKind.BOOLEAN && old instanceof int[] ints && isAllHoles(ints)
            ? least
            : oldKind.union(least);
    if (kind.type == oldKind.type && needed <= oldCapacity) {
      return;
    }
    int capacity =
        needed <= oldCapacity
            ? oldCapacity
            : oldCapacity == 0 && needed > 1
                ? needed
                : Math.max(needed, oldCapacity + (oldCapacity >> 1) + 8);
    Object store = allocate(kind, capacity);
    if (kind.type == oldKind.type) {
      System.arraycopy(old, 0, store, 0, oldCapacity);
    } else {
      for (int i = 0; i < oldCapacity; i++) {
        Object value = get(old, i);
        if (value != null) {
          write(store, i, value);
        }
      }
    }
    if (kind != oldKind && object instanceof JsArray array && array.site != null) {
      array.site.widen(kind);
    }
    object.elements = store;
  }

  private static boolean isAllHoles(int[] store) {
    for (int element : store) {
      if (element != INT_HOLE) {
        return false;
      }
    }
    return true;
  }

  /** Whether {@link #get} finds all of the object's indexed properties, and they are plain ones. */
  public static boolean isPlain(JsObject object) {
    return (isDense(object.elements)
            || (object.elements instanceof WindowElements window && !window.restricted))
        && (object instanceof JsArray || !object.isExotic());
  }

  /** Stores an element in an extensible object that {@link #isPlain}, growing it as needed. */
  public static void add(JsObject object, int index, Object value) {
    object.putElement(index, value, Attributes.ALL);
  }

  /** Creates the element or replaces it whole. An array's length is the caller's concern. */
  static void put(JsObject object, long index, Object stored, int attributes) {
    if (object.isPrototype()) {
      Agent.current().plainPrototypes.invalidate("a prototype gained elements");
    }
    if (object instanceof JsArray array && array.awaitsStore() && index <= array.length) {
      reserve(array, ElementKind.toHold(stored), Math.max(array.length, (int) index + 1));
    }
    if (object.elements instanceof SlowElements slow) {
      slow.put(object, index, stored, attributes);
    } else if (attributes != Attributes.ALL
        || stored instanceof Accessor
        || index >= MAX_DENSE
        || isTooFar(object, index)) {
      SparseElements.of(object).put(object, index, stored, attributes);
    } else if (index >= capacity(object.elements) || !write(object.elements, (int) index, stored)) {
      reserve(object, ElementKind.toHold(stored), (int) index + 1);
      write(object.elements, (int) index, stored);
    }
  }

  /**
   * Whether growing a dense store to the index would mostly add holes to holes. An object that is
   * no array may get there a step at a time, as a table of pending requests by their numbers does.
   */
  private static boolean isTooFar(JsObject object, long index) {
    Object store = object.elements;
    int capacity = capacity(store);
    boolean allowsGap = object instanceof JsArray || capacity <= MAX_GAP;
    if (allowsGap ? index <= (long) capacity + MAX_GAP : index < capacity) {
      return false;
    } else if (index > 2L * capacity + MAX_GAP) {
      return true;
    }
    int wanted = capacity / 16;
    for (int i = 0; i < capacity && wanted > 0; i++) {
      wanted -= has(store, i) ? 1 : 0;
    }
    return wanted > 0;
  }

  /** The element's value or {@link Accessor}, in a store of any kind. */
  static @Nullable Object stored(Object store, long index) {
    return store instanceof SlowElements slow ? slow.stored(index) : get(store, (int) index);
  }

  static @Nullable Descriptor describe(Object store, long index) {
    Object stored = stored(store, index);
    return stored == null
        ? null
        : Descriptor.ofStored(
            stored, store instanceof SlowElements slow ? slow.attributes(index) : Attributes.ALL);
  }

  static void remove(Object store, long index) {
    if (store instanceof SlowElements slow) {
      slow.remove(index);
    } else {
      clear(store, (int) index, (int) index + 1);
    }
  }

  /** Appends the indices in ascending order. */
  static void listKeys(JsObject object, List<Object> keys) {
    Object store = object.elements;
    if (store instanceof SlowElements slow) {
      keys.addAll(slow.sortedIndices());
    }
    long end = object instanceof JsArray array ? array.length() : MAX_DENSE;
    for (int i = 0, used = (int) Math.min(end, capacity(store)); i < used; i++) {
      if (has(store, i)) {
        keys.add((long) i);
      }
    }
  }
}
