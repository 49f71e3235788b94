package dev.badak.runtime.object;

import static java.util.Objects.requireNonNull;

import dev.badak.runtime.value.Numbers;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** ECMA-262 #sec-array-exotic-objects. The length may exceed the capacity; the rest are holes. */
public final class JsArray extends JsObject {
  public static final long MAX_LENGTH = 0xFFFF_FFFFL;

  /** Up to this length, an array of holes gets room for all its elements at once. */
  public static final int MAX_PREALLOCATED = 1 << 25;

  /** Moving fewer elements than this is quicker than going round a {@link WindowElements}. */
  private static final int MIN_QUEUE = 512;

  /** Making room at the front takes a copy, which only a longer array repays. */
  private static final int MIN_QUEUE_TO_COPY = 4096;

  /** Unsigned. */
  public int length;

  public @Nullable ArraySite site;

  /** The store must be dense, with holes from {@code length} on. */
  public JsArray(Shape shape, Object store, int length) {
    super(shape);
    this.elements = store;
    this.length = length;
  }

  /** An array of the values, where null is a hole. It may keep {@code values} as its store. */
  public static JsArray of(Realm realm, @Nullable Object... values) {
    return new JsArray(realm.arrayShape(), Elements.of(values, ElementKind.NONE), values.length);
  }

  public static JsArray copyOf(Realm realm, Collection<?> values) {
    return of(realm, values.toArray());
  }

  public static JsArray empty(Realm realm) {
    return new JsArray(realm.arrayShape(), Elements.NONE, 0);
  }

  /** ECMA-262 #sec-arraycreate. The first element will choose the kind of its store. */
  public static JsArray ofLength(Shape shape, long length) {
    if (length < 0 || length > MAX_LENGTH) {
      throw Errors.rangeError("Invalid array length");
    }
    return new JsArray(shape, Elements.NONE, (int) length);
  }

  /** ECMA-262 #sec-isarray */
  public static boolean isArray(Object value) {
    if (value instanceof ProxyObject proxy) {
      JsObject target = proxy.target();
      if (target == null) {
        throw Errors.typeError("Cannot perform 'IsArray' on a proxy that has been revoked");
      }
      return isArray(target);
    }
    return value instanceof JsArray;
  }

  public long length() {
    return Integer.toUnsignedLong(length);
  }

  /** Whether it has a length, but has never had an element. */
  public boolean awaitsStore() {
    return length > 0
        && length <= MAX_PREALLOCATED
        && Elements.capacity(elements) == 0
        && !(elements instanceof SlowElements);
  }

  private boolean isLengthFixed() {
    return elements instanceof SlowElements slow && slow.fixesLength;
  }

  /**
   * Removes the first element without moving the others, if there are enough of them for that to
   * pay; false if it has done nothing. No prototype may have elements.
   */
  public boolean shiftInPlace() {
    if (length < (Elements.isDense(elements) ? MIN_QUEUE : 1) || !Elements.isPlain(this)) {
      return false;
    }
    ((WindowElements) SlowElements.of(this)).shift();
    length--;
    return true;
  }

  /** The reverse of {@link #shiftInPlace}. */
  public boolean unshiftInPlace(Object value) {
    boolean fits = elements instanceof WindowElements queue && queue.unshift(value);
    if (!fits && length >= MIN_QUEUE_TO_COPY && isDense()) {
      Elements.reserve(this, ElementKind.toHold(value), 0);
      fits = WindowElements.withRoom(this).unshift(value);
    }
    length += fits ? 1 : 0;
    return fits;
  }

  /** Whether some element may be an accessor, or may refuse to be set, deleted or added. */
  public boolean isRestricted() {
    return elements instanceof SlowElements slow && (slow.restricted || slow.fixesLength);
  }

  /** Whether {@link #isDense} would have to move all the elements. */
  public boolean isQueue() {
    return elements instanceof WindowElements queue && !queue.restricted;
  }

  /**
   * Whether the elements are a Java array that covers the whole length. A queue's are made so, as
   * whoever asks is about to go through them all.
   */
  public boolean isDense() {
    if (isQueue()) {
      ((WindowElements) elements).close();
    }
    return !(elements instanceof SlowElements)
        && length >= 0
        && length <= Elements.capacity(elements);
  }

  /**
   * Defines one more element. The array must be {@link Elements#isPlain plain}, or one that no
   * script has seen.
   */
  public void append(Object value) {
    if (length >= 0
        && length < Elements.capacity(elements)
        && Elements.write(elements, length, value)) {
      length++;
    } else {
      putElement(length(), value, Attributes.ALL);
    }
  }

  @Override
  void putElement(long index, Object stored, int attributes) {
    super.putElement(index, stored, attributes);
    if (index >= length()) {
      length = (int) (index + 1);
    }
  }

  @Override
  public boolean intercepts(Object key) {
    return "length".equals(key);
  }

  @Override
  public @Nullable Descriptor getOwnProperty(Object key) {
    return intercepts(key)
        ? Descriptor.data(
            Numbers.box(length()), isLengthFixed() ? Attributes.NONE : Attributes.WRITABLE)
        : super.getOwnProperty(key);
  }

  @Override
  public Object get(Object key, Object receiver) {
    return intercepts(key) ? Numbers.box(length()) : super.get(key, receiver);
  }

  @Override
  public boolean set(Object key, Object value, Object receiver) {
    if (receiver == this
        && !isLengthFixed()
        && value instanceof Integer size
        && size >= 0
        && intercepts(key)) {
      return resize(size);
    }
    return super.set(key, value, receiver);
  }

  @Override
  public boolean defineOwnProperty(Object key, Descriptor descriptor) {
    if (intercepts(key)) {
      return defineLength(descriptor);
    }
    return !(isLengthFixed() && key instanceof Long index && index >= length())
        && super.defineOwnProperty(key, descriptor);
  }

  @Override
  public List<Object> ownKeys() {
    List<Object> keys = super.ownKeys();
    int at = keys.size();
    while (at > 0 && !(keys.get(at - 1) instanceof Long)) {
      at--;
    }
    keys.add(at, "length");
    return keys;
  }

  @Override
  public List<Object> keysBesideList() {
    return namedKeys();
  }

  @Override
  public boolean hasAnyWith(int attributes) {
    return ((attributes & Attributes.WRITABLE) != 0 && !isLengthFixed())
        || super.hasAnyWith(attributes);
  }

  @Override
  public void restrict(int cleared) {
    super.restrict(cleared);
    SlowElements.of(this).fixesLength |= (cleared & Attributes.WRITABLE) != 0;
  }

  /** ECMA-262 #sec-arraysetlength */
  private boolean defineLength(Descriptor given) {
    Descriptor descriptor = given;
    long wanted = length();
    if (given.value() != null) {
      wanted = Conversions.toUint32(given.value());
      if ((double) wanted != Conversions.toNumber(given.value())) {
        throw Errors.rangeError("Invalid array length");
      }
      descriptor =
          new Descriptor(Numbers.box(wanted), null, null, given.attributes(), given.present());
    }
    if (!descriptor.mayReplace(requireNonNull(getOwnProperty("length")))) {
      return false;
    }
    boolean resized = given.value() == null || resize(wanted);
    if (descriptor.mentions(Attributes.WRITABLE) && !descriptor.writable()) {
      SlowElements.of(this).fixesLength = true;
      SlowElements.of(this).restrict(0);
    }
    return resized;
  }

  /** Sets a writable length; false if an element that cannot be deleted stopped it short. */
  public boolean resize(long wanted) {
    long reached = wanted;
    int capacity = Elements.capacity(elements);
    if (elements instanceof SlowElements slow) {
      reached = wanted < length() ? slow.truncate(length(), wanted) : wanted;
    } else if (wanted < Math.min(length(), capacity)) {
      Elements.clear(elements, (int) wanted, (int) Math.min(length(), capacity));
    } else if (wanted > capacity && capacity > 0 && wanted <= MAX_PREALLOCATED && !isPrototype()) {
      Elements.reserve(this, ElementKind.NONE, (int) wanted);
    }
    length = (int) reached;
    return reached == wanted;
  }
}
