package dev.badak.runtime.object;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.value.Keys;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An ordinary object, and the base of all others (ECMA-262
 * #sec-ordinary-object-internal-methods-and-internal-slots). Keys are those of {@link Keys}.
 *
 * <p>An exotic subclass claims its special keys in {@link #intercepts} and overrides {@link
 * #getOwnProperty}, {@link #defineOwnProperty} and {@link #ownKeys}; getting, setting and testing
 * then follow from those, and caches leave such keys alone.
 *
 * <p>The fields are public for caches and compiled code, which keep the same invariants.
 */
public class JsObject {
  private static final Object[] NO_SPILL = {};

  public Shape shape;

  /** See {@link Elements}. */
  public Object elements = Elements.NONE;

  /**
   * The fields that have no inline slot. A plain object's first place is for {@link #spillBits}.
   */
  public Object[] spill = NO_SPILL;

  /** The shape must be one for the object's own class. */
  protected JsObject(Shape shape) {
    this.shape = shape;
  }

  protected JsObject(@Nullable JsObject prototype) {
    this.shape = Shape.root(prototype, getClass());
  }

  /** ECMA-262 #sec-ordinaryobjectcreate */
  public static JsObject create(@Nullable JsObject prototype) {
    return Shape.root(prototype, prototype == null ? Layout.fitting(0, 0) : Layout.initial())
        .allocate();
  }

  /** Whether this object's class, rather than its shape or elements, answers for the key. */
  public boolean intercepts(Object key) {
    return false;
  }

  /** Whether {@link #intercepts} may claim any index or enumerable key. */
  public boolean isExotic() {
    return false;
  }

  /** "Arguments", "Date" or "RegExp": what {@code Object.prototype.toString} calls such objects. */
  public @Nullable String builtinTag() {
    return null;
  }

  public @Nullable JsObject getPrototypeOf() {
    return shape.prototype;
  }

  public boolean setPrototypeOf(@Nullable JsObject prototype) {
    if (prototype == shape.prototype) {
      return true;
    }
    if (!shape.extensible) {
      return false;
    }
    for (JsObject link = prototype;
        link != null && !(link instanceof ProxyObject);
        link = link.shape.prototype) {
      if (link == this) {
        return false;
      }
    }
    NamedProperties.setPrototype(this, prototype);
    return true;
  }

  public boolean isExtensible() {
    return shape.extensible;
  }

  public boolean preventExtensions() {
    NamedProperties.preventExtensions(this);
    if (elements != Elements.NONE || this instanceof JsArray) {
      SlowElements.of(this).restrict(0);
    }
    return true;
  }

  public @Nullable Descriptor getOwnProperty(Object key) {
    if (key instanceof Long index) {
      return Elements.describe(elements, index);
    }
    Shape current = shapeFor(key);
    if (current.dictionary != null) {
      Cell cell = current.dictionary.find(key);
      return cell == null ? null : Descriptor.ofStored(cell.get(), cell.attributes);
    }
    Field field = current.find(key);
    return field == null ? null : Descriptor.ofStored(field.read(this), field.attributes);
  }

  public boolean defineOwnProperty(Object key, Descriptor descriptor) {
    Descriptor current = getOwnProperty(key);
    if (current == null ? !shape.extensible : !descriptor.mayReplace(current)) {
      return false;
    }
    Descriptor result = current == null ? descriptor : descriptor.appliedTo(current);
    put(key, result.stored(), result.attributes());
    return true;
  }

  public boolean has(Object key) {
    return hasOwn(key) || (shape.prototype != null && shape.prototype.has(key));
  }

  public Object get(Object key, Object receiver) {
    Object stored = ownStored(key);
    if (stored != null) {
      return Accessor.resolve(stored, receiver);
    }
    return shape.prototype == null ? UNDEFINED : shape.prototype.get(key, receiver);
  }

  /** ECMA-262 #sec-ordinaryset */
  public boolean set(Object key, Object value, Object receiver) {
    if (receiver == this && !intercepts(key)) {
      if (overwrite(key, value)) {
        return true;
      } else if (shape.extensible && !(key instanceof Long) && isNowhere(key)) {
        NamedProperties.add(this, key, value, Attributes.ALL, NamedProperties.MAX_FIELDS);
        return true;
      }
    }
    Descriptor own = getOwnProperty(key);
    if (own == null && shape.prototype != null) {
      return shape.prototype.set(key, value, receiver);
    }
    if (own != null && own.setter() instanceof JsFunction setter) {
      setter.call(receiver, value);
      return true;
    }
    return (own == null || own.writable())
        && receiver instanceof JsObject target
        && target.receive(key, value);
  }

  public boolean delete(Object key) {
    Descriptor own = getOwnProperty(key);
    if (own == null || !own.configurable()) {
      return own == null;
    }
    if (key instanceof Long index) {
      Elements.remove(elements, index);
    } else {
      NamedProperties.remove(this, key);
    }
    return true;
  }

  /** A new list of the keys, in the order of ECMA-262 #sec-ordinaryownpropertykeys. */
  public List<Object> ownKeys() {
    List<Object> keys = new ArrayList<>();
    Elements.listKeys(this, keys);
    NamedProperties.listKeys(this, keys);
    return keys;
  }

  /** Like {@link #ownKeys}, but an array or a typed array gives only its {@link #namedKeys}. */
  public List<Object> keysBesideList() {
    return ownKeys();
  }

  /** The stored keys that are not indices, at no cost for the elements, however many. */
  public final List<Object> namedKeys() {
    List<Object> keys = new ArrayList<>();
    NamedProperties.listKeys(this, keys);
    return keys;
  }

  public final Object get(Object key) {
    return get(key, this);
  }

  /** The index may be any integer. */
  public Object get(long index) {
    Object value = index == (int) index ? Elements.get(elements, (int) index) : null;
    return value != null ? value : get(Keys.of(index), this);
  }

  public final boolean has(long index) {
    return (index == (int) index && Elements.has(elements, (int) index)) || has(Keys.of(index));
  }

  public final boolean hasOwn(Object key) {
    return (shape.isSimple && !(key instanceof Long))
        ? shape.find(key) != null
        : ownStored(key) != null;
  }

  /** The value of a field with this name, if finding it is that simple. It need not be a key. */
  public final @Nullable Object simpleValue(String name) {
    Field field = shape.isSimple ? shape.find(name) : null;
    return field == null ? null : field.read(this);
  }

  /** The same, if the field with this ordinal has the very key. */
  public final @Nullable Object simpleValue(int ordinal, Object key) {
    Field field = shape.isSimple ? shape.field(ordinal) : null;
    return field == null || field.key != key ? null : field.read(this);
  }

  /** What {@code {...this}} makes, if that would have this object's own shape. */
  public final @Nullable JsObject simpleCopy(JsObject prototype) {
    migrate();
    if (!shape.isSimple || shape.prototype != prototype || elements != Elements.NONE) {
      return null;
    }
    JsObject copy = shape.allocate();
    for (int i = 0; i < shape.fieldCount(); i++) {
      shape.field(i).copy(this, copy);
    }
    return copy;
  }

  /** The value or {@link Accessor} of an own property or private name, or null. */
  public final @Nullable Object ownStored(Object key) {
    if (intercepts(key)) {
      Descriptor own = getOwnProperty(key);
      return own == null ? null : own.stored();
    }
    if (key instanceof Long index) {
      return Elements.stored(elements, index);
    }
    Shape current = shapeFor(key);
    if (current.dictionary != null) {
      Cell cell = current.dictionary.find(key);
      return cell == null ? null : cell.value;
    }
    Field field = current.find(key);
    return field == null ? null : field.read(this);
  }

  /**
   * Creates or replaces a property with no checks and no exotic behaviour: for private names, and
   * for objects that no script has had a chance to restrict. {@code stored} may be an accessor.
   */
  public final void put(Object key, Object stored, int attributes) {
    if (key instanceof Long index) {
      putElement(index, stored, attributes);
    } else {
      NamedProperties.put(this, key, stored, attributes);
    }
  }

  public final void put(Object key, Object value) {
    put(key, value, Attributes.ALL);
  }

  /** Like {@link #put}, for a named property whose value is costly to make. */
  public final void putLazy(Object key, LazyValue value, int attributes) {
    materialized();
    NamedProperties.toDictionary(this).put(key, new Cell(value, attributes));
  }

  /** The cell of a property from {@link #putLazy} that nothing has looked at yet. */
  public final @Nullable Cell lazyCell(Object key) {
    Dictionary dictionary = shapeFor(key).dictionary;
    Cell cell = dictionary == null ? null : dictionary.cells.get(key);
    return cell != null && cell.value instanceof LazyValue ? cell : null;
  }

  /** For an object that is one of a kind, so that caches can watch its properties one by one. */
  public final void becomeDictionary() {
    NamedProperties.toDictionary(this);
  }

  /** Makes this a dictionary whose properties are defined when one is first asked for. */
  public final void defer(Deferred properties) {
    materialized();
    NamedProperties.toDictionary(this);
    shape.deferred = properties;
  }

  /** Freezes or seals an object that is not exotic, by dropping the attributes from everything. */
  public void restrict(int cleared) {
    preventExtensions();
    NamedProperties.restrict(this, cleared);
    if (elements instanceof SlowElements slow) {
      slow.restrict(cleared);
    }
  }

  /**
   * Whether any property has one of the attributes, in an inextensible object that is not exotic.
   */
  public boolean hasAnyWith(int attributes) {
    return (elements instanceof SlowElements slow && slow.hasAnyWith(attributes))
        || NamedProperties.hasAnyWith(this, attributes);
  }

  /** The shape, once it can answer for the key. */
  public final Shape shapeFor(Object key) {
    return shape.deferred != null && shape.deferred.covers(key) ? materialized() : shape;
  }

  /** The shape, once it holds every property. */
  public final Shape materialized() {
    Deferred deferred = shape.deferred;
    if (deferred != null) {
      Shape before = shape;
      if (shape.dictionary != null) {
        StackRoom.ensureAmple();
        shape.deferred = null;
      } else {
        shape = Shape.root(shape.prototype, shape.layout);
      }
      try {
        deferred.defineOn(this);
      } catch (StackOverflowError halfWay) {
        // What it calls may ask for ample room again, from deeper down. The next use starts afresh.
        if (shape.dictionary != null) {
          shape.deferred = deferred;
        } else {
          shape = before;
        }
        throw halfWay;
      }
    }
    return shape;
  }

  /** Leaves a deprecated shape for the one that replaced it. */
  public final void migrate() {
    if (shape.isDeprecated()) {
      NamedProperties.rebuild(this, shape.prototype, null, UNDEFINED, 0, 0);
    }
  }

  /** Has an object that is being filled under computed keys become a dictionary in good time. */
  public final void expectComputedKey(Object key) {
    if (shape.fieldCount() >= NamedProperties.MAX_COMPUTED_FIELDS && shape.find(key) == null) {
      NamedProperties.toDictionary(this, "many computed keys");
    }
  }

  public final boolean isPrototype() {
    return shape.dictionary != null && shape.dictionary.isPrototype;
  }

  public final void reserveSpill(int slot) {
    if (slot >= spill.length) {
      spill = Arrays.copyOf(spill, slot + (slot >> 1) + 4);
    }
  }

  /** The number fields that have no inline slot, of an object that has some. */
  public final long[] spillBits() {
    return (long[]) spill[0];
  }

  public final void reserveSpillBits(int slot) {
    reserveSpill(0);
    if (!(spill[0] instanceof long[] bits)) {
      spill[0] = new long[slot + 4];
    } else if (slot >= bits.length) {
      spill[0] = Arrays.copyOf(bits, slot + (slot >> 1) + 4);
    }
  }

  void putElement(long index, Object stored, int attributes) {
    Elements.put(this, index, stored, attributes);
  }

  long inlineBits(int index) {
    throw new IndexOutOfBoundsException(index);
  }

  void setInlineBits(int index, long bits) {
    throw new IndexOutOfBoundsException(index);
  }

  final Dictionary asPrototype() {
    Dictionary dictionary = NamedProperties.toDictionary(this);
    if (!dictionary.isPrototype) {
      if (isExotic() || Elements.capacity(elements) > 0 || elements instanceof SlowElements) {
        Agent.current().plainPrototypes.invalidate("an object with elements became a prototype");
      }
      dictionary.isPrototype = true;
    }
    return dictionary;
  }

  /** Changes the value of an own writable data property, if there is one. */
  private boolean overwrite(Object key, Object value) {
    if (key instanceof Long index) {
      return Elements.has(elements, index.intValue())
          && Elements.write(elements, index.intValue(), value);
    }
    Shape current = shapeFor(key);
    if (current.dictionary != null) {
      Cell cell = current.dictionary.cells.get(key);
      if (cell == null || !cell.has(Attributes.WRITABLE)) {
        return false;
      }
      cell.set(value);
      return true;
    }
    Field field = current.find(key);
    return field != null && field.has(Attributes.WRITABLE) && field.write(this, value);
  }

  /** Whether no object of the prototype chain has the key, or could claim to. */
  private boolean isNowhere(Object key) {
    for (JsObject link = this; link != null; link = link.shape.prototype) {
      if (link.intercepts(key) || link.ownStored(key) != null) {
        return false;
      }
    }
    return true;
  }

  /** The last step of an assignment that met no setter. */
  private boolean receive(Object key, Object value) {
    Descriptor existing = getOwnProperty(key);
    if (existing == null) {
      return defineOwnProperty(key, Descriptor.data(value, Attributes.ALL));
    }
    return existing.writable() && defineOwnProperty(key, Descriptor.ofValue(value));
  }
}
