package dev.badak.runtime.object;

import dev.badak.runtime.value.Symbol;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The keys that {@code Object.keys} and {@code for…in} visit, cached on shapes. */
public final class EnumerableKeys {
  private static final Object[] NONE = {};

  private EnumerableKeys() {}

  /** The own enumerable keys that are not symbols. The caller must not change the array. */
  public static Object[] own(JsObject object) {
    Shape shape = object.materialized();
    boolean cacheable = !object.isExotic() && object.elements == Elements.NONE;
    int version = shape.dictionary == null ? 0 : shape.dictionary.version;
    if (cacheable && shape.enumerableKeys != null && shape.enumeratedVersion == version) {
      return shape.enumerableKeys;
    }
    List<Object> keys = new ArrayList<>();
    for (Object key : object.ownKeys()) {
      if (!(key instanceof Symbol) && isEnumerable(object, key)) {
        keys.add(key);
      }
    }
    Object[] result = keys.toArray(NONE);
    if (cacheable) {
      shape.enumerableKeys = result;
      shape.enumeratedVersion = version;
    }
    return result;
  }

  /** Whether the keys, as this class listed them, are all fields of the shape. */
  public static boolean areFields(Object[] keys, Shape shape) {
    return keys == shape.enumerableKeys && shape.dictionary == null;
  }

  /** The own keys, then the inherited ones that nothing shadows. */
  public static Object[] withInherited(JsObject object) {
    boolean plain = !(object instanceof ProxyObject);
    for (JsObject link = object.shape.prototype;
        plain && link != null;
        link = link.shape.prototype) {
      plain = !link.isExotic() && own(link).length == 0;
    }
    if (plain) {
      return own(object);
    }
    Set<Object> seen = new HashSet<>();
    List<Object> keys = new ArrayList<>();
    for (JsObject link = object; link != null; link = link.getPrototypeOf()) {
      Agent.current().interrupts.poll();
      for (Object key : link.ownKeys()) {
        if (!(key instanceof Symbol) && seen.add(key) && isEnumerable(link, key)) {
          keys.add(key);
        }
      }
    }
    return keys.toArray(NONE);
  }

  private static boolean isEnumerable(JsObject object, Object key) {
    if (key instanceof Long
        && !object.isExotic()
        && !(object.elements instanceof SlowElements slow && slow.restricted)) {
      return true;
    }
    Dictionary dictionary = object.shape.dictionary;
    Cell cell = dictionary == null || object.intercepts(key) ? null : dictionary.cells.get(key);
    if (cell != null) {
      return cell.has(Attributes.ENUMERABLE);
    }
    Descriptor own = object.getOwnProperty(key);
    return own != null && own.enumerable();
  }
}
