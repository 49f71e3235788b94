package dev.badak.interpreter.expression;

import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.EnumerableKeys;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.ProxyObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.object.Shape;
import dev.badak.runtime.value.Keys;
import dev.badak.runtime.value.Oddball;
import org.jspecify.annotations.Nullable;

/** The state of a {@code for…in} loop. A key that is deleted before its turn is skipped. */
public final class KeyEnumerator {
  private final JsObject object;
  private final Object[] keys;

  /** While the object has this shape, it has all the keys; null if no shape promises that. */
  private final @Nullable Shape shape;

  private int next;

  public KeyEnumerator(Realm realm, Object subject) {
    this.object =
        subject instanceof Oddball ? JsObject.create(null) : Conversions.toObject(realm, subject);
    this.keys = EnumerableKeys.withInherited(object);
    this.shape = EnumerableKeys.areFields(keys, object.shape) ? object.shape : null;
  }

  public @Nullable Object next() {
    while (next < keys.length) {
      Object key = keys[next++];
      if (object.shape == shape || object instanceof ProxyObject || object.has(key)) {
        return Keys.toValue(key);
      }
    }
    return null;
  }

  /** The property with the current key, if the receiver has it where the object did; or null. */
  public @Nullable Object valueAt(Object receiver, Object key) {
    if (receiver instanceof JsObject holder && holder.shape == shape) {
      return holder.simpleValue(next - 1, key);
    }
    return null;
  }
}
