package dev.badak.stdlib.array;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Elements;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Keys;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Oddball;
import org.jspecify.annotations.Nullable;

/**
 * The steps that the generic algorithms take on any object with a length. A length may be 2^53, so
 * each step that misses the dense store polls for interrupts.
 */
final class ArrayLikes {
  private ArrayLikes() {}

  /** The receiver of {@code Array.prototype[method]}, as an object. */
  static JsObject receiver(Realm realm, Object self, String method) {
    if (self instanceof JsObject object) {
      return object;
    } else if (self instanceof Oddball) {
      throw Errors.typeError("Array.prototype." + method + " called on null or undefined");
    }
    return Conversions.toObject(realm, self);
  }

  static Object get(Realm realm, JsObject object, long index) {
    Object value = stored(object, index);
    if (value != null) {
      return value;
    }
    realm.agent.interrupts.poll();
    return DenseArrays.of(realm, object) != null && index <= Keys.MAX_INDEX
        ? UNDEFINED
        : object.get(index);
  }

  /** The element, own or inherited; null for a hole. */
  static @Nullable Object find(Realm realm, JsObject object, long index) {
    Object value = stored(object, index);
    if (value != null) {
      return value;
    }
    realm.agent.interrupts.poll();
    return DenseArrays.of(realm, object) == null && object.has(index) ? object.get(index) : null;
  }

  private static @Nullable Object stored(JsObject object, long index) {
    return index == (int) index ? Elements.get(object.elements, (int) index) : null;
  }

  /** Assigns the element, or deletes it if the value is null. */
  static void update(Realm realm, JsObject object, long index, @Nullable Object value) {
    realm.agent.interrupts.poll();
    if (value == null) {
      Access.delete(object, Keys.of(index));
    } else {
      Access.set(object, index, value);
    }
  }

  /** Moves elements and holes one by one, from the last if {@code backwards}. */
  static void move(
      Realm realm, JsObject object, long from, long to, long count, boolean backwards) {
    for (long i = 0; i < count; i++) {
      // Places past the last index come first, and are ordinary properties.
      long first = backwards ? 0 : i;
      if (VastArrays.covers(realm, object, Math.max(from, to) + first, count - i)) {
        VastArrays.move(realm, object, from + first, to + first, count - i);
        return;
      }
      long offset = backwards ? count - 1 - i : i;
      update(realm, object, to + offset, find(realm, object, from + offset));
    }
  }

  /** Defines the elements of a range on the target, skipping holes. */
  static void copy(Realm realm, JsObject source, long from, JsObject target, long to, long count) {
    if (target instanceof JsArray other
        && other != source
        && VastArrays.covers(realm, source, from, count)) {
      VastArrays.copy(source, from, other, to, count);
      return;
    }
    for (long i = 0; i < count; i++) {
      Object value = find(realm, source, from + i);
      if (value != null) {
        DenseArrays.define(target, to + i, value);
      }
    }
  }

  static void setLength(JsObject object, long length) {
    Access.set(object, "length", Numbers.box(length));
  }

  /** Refuses a length that a number could not count to. */
  static long checkLength(long length) {
    if (length > Numbers.MAX_SAFE_INTEGER) {
      throw Errors.typeError("Invalid array length");
    }
    return length;
  }
}
