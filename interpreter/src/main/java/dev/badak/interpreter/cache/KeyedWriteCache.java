package dev.badak.interpreter.cache;

import dev.badak.runtime.buffer.JsTypedArray;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Elements;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Keys;
import dev.badak.runtime.value.Oddball;

/** The cache of {@code object[key] = value}. */
public final class KeyedWriteCache extends KeyedCache<WriteCache> {
  private final WriteCache.Mode mode;

  public KeyedWriteCache(Site site, int position, WriteCache.Mode mode) {
    super(site, position);
    this.mode = mode;
  }

  @Override
  WriteCache newCache(Object key) {
    return new WriteCache(site, position, key, mode);
  }

  public void write(Object receiver, Object key, Object value) {
    if (key instanceof Integer index) {
      write(receiver, index.intValue(), value);
    } else {
      writeByKey(receiver, key, value);
    }
  }

  public void write(Object receiver, int index, Object value) {
    if (!(value instanceof Integer)) {
      seen |= value instanceof Double ? STORED_DOUBLE : STORED_OTHER;
    }
    if (receiver instanceof JsTypedArray array && mode != WriteCache.Mode.DEFINE) {
      sawTyped(array, index);
      array.setElement(index, value);
      return;
    } else if (receiver instanceof JsObject object && index >= 0) {
      Object store = object.elements;
      if (Elements.has(store, index) && Elements.write(store, index, value)) {
        sawDense(object, store);
        return;
      } else if (plainPrototypes.holds() && Elements.isPlain(object) && object.shape.extensible) {
        seen |= MISSING;
        Elements.add(object, index, value);
        sawDense(object, object.elements);
        return;
      }
    }
    seen |= OTHER;
    WriteCache.write(site.realm(), receiver, Keys.of(index), value, mode);
  }

  private void writeByKey(Object receiver, Object name, Object value) {
    if (receiver instanceof Oddball) {
      throw Access.unwritable(receiver, name);
    }
    Object key = Conversions.toPropertyKey(name);
    WriteCache cache = cacheFor(key);
    if (cache != null) {
      cache.write(receiver, value);
      return;
    }
    if (receiver instanceof JsObject object && !(key instanceof Long)) {
      object.expectComputedKey(key);
    }
    WriteCache.write(site.realm(), receiver, key, value, mode);
  }
}
