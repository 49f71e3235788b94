package dev.badak.interpreter.cache;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.buffer.JsTypedArray;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Elements;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Keys;
import dev.badak.runtime.value.Oddball;
import dev.badak.runtime.value.Strings;

/** The cache of {@code object[key]}. */
public final class KeyedReadCache extends KeyedCache<ReadCache> {
  public KeyedReadCache(Site site, int position) {
    super(site, position);
  }

  @Override
  ReadCache newCache(Object key) {
    return new ReadCache(site, position, key);
  }

  public Object read(Object receiver, Object key) {
    return key instanceof Integer index
        ? read(receiver, index.intValue())
        : readByKey(receiver, key);
  }

  public Object read(Object receiver, int index) {
    if (receiver instanceof JsTypedArray array) {
      sawTyped(array, index);
      return array.getElement(index);
    } else if (receiver instanceof JsObject object) {
      Object store = object.elements;
      Object value = Elements.get(store, index);
      if (value != null) {
        sawDense(object, store);
        return value;
      } else if (index >= 0 && plainPrototypes.holds() && Elements.isPlain(object)) {
        seen |= MISSING;
        return UNDEFINED;
      }
    } else if (Strings.isString(receiver) && index >= 0 && index < Strings.length(receiver)) {
      seen |= STRING;
      return Strings.of(Strings.charAt(receiver, index));
    }
    seen |= OTHER;
    return Access.get(site.realm(), receiver, Keys.of(index));
  }

  private Object readByKey(Object receiver, Object value) {
    Object simple =
        (seen & OTHER) != 0 && receiver instanceof JsObject object && value instanceof String name
            ? object.simpleValue(name)
            : null;
    if (simple != null) {
      return simple;
    } else if (receiver instanceof Oddball) {
      throw Access.unreadable(receiver, value);
    }
    Object key = Conversions.toPropertyKey(value);
    ReadCache cache = cacheFor(key);
    if (cache != null) {
      return cache.read(receiver);
    }
    return Keys.isPrivate(key)
        ? PrivateNames.get(receiver, key)
        : Access.get(site.realm(), receiver, key);
  }
}
