package dev.badak.stdlib.array;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Elements;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.stdlib.family.IterationKind;

/** The methods of {@code Array.prototype} that work at an array's ends, or iterate it. */
final class ArrayPrototype {
  private ArrayPrototype() {}

  /** ECMA-262 #sec-array.prototype.at */
  @Builtin(name = "at", length = 1)
  static Object at(Realm realm, Object self, Object index) {
    JsObject array = ArrayLikes.receiver(realm, self, "at");
    long length = Access.lengthOfArrayLike(array);
    long relative = (long) Conversions.toIntegerOrInfinity(index);
    long k = relative < 0 ? length + relative : relative;
    return k < 0 || k >= length ? UNDEFINED : array.get(k);
  }

  /** ECMA-262 #sec-array.prototype.push */
  @Builtin(name = "push", length = 1)
  static long push(Realm realm, Object self, Object[] items) {
    JsArray dense = DenseArrays.ends(realm, self);
    if (dense == null) {
      return pushGenerically(realm, self, items);
    }
    for (Object item : items) {
      dense.append(item);
    }
    return dense.length;
  }

  private static long pushGenerically(Realm realm, Object self, Object[] items) {
    JsObject array = ArrayLikes.receiver(realm, self, "push");
    long length = Access.lengthOfArrayLike(array);
    ArrayLikes.checkLength(length + items.length);
    for (Object item : items) {
      Access.set(array, length++, item);
    }
    ArrayLikes.setLength(array, length);
    return length;
  }

  /** ECMA-262 #sec-array.prototype.pop */
  @Builtin(name = "pop")
  static Object pop(Realm realm, Object self) {
    JsArray dense = DenseArrays.ends(realm, self);
    if (dense == null) {
      return popGenerically(realm, self);
    } else if (dense.length == 0) {
      return UNDEFINED;
    }
    int last = dense.length - 1;
    Object value = Elements.get(dense.elements, last);
    dense.resize(last);
    return value == null ? UNDEFINED : value;
  }

  private static Object popGenerically(Realm realm, Object self) {
    JsObject array = ArrayLikes.receiver(realm, self, "pop");
    long length = Access.lengthOfArrayLike(array);
    Object value = UNDEFINED;
    if (length > 0) {
      value = array.get(--length);
      ArrayLikes.update(realm, array, length, null);
    }
    ArrayLikes.setLength(array, length);
    return value;
  }

  /** ECMA-262 #sec-array.prototype.shift */
  @Builtin(name = "shift")
  static Object shift(Realm realm, Object self) {
    JsObject array = ArrayLikes.receiver(realm, self, "shift");
    long length = Access.lengthOfArrayLike(array);
    if (length == 0) {
      ArrayLikes.setLength(array, 0);
      return UNDEFINED;
    }
    Object first = array.get(0);
    ArrayEdits.replaceFront(realm, array, length, 1, Code.NO_ARGUMENTS, 0);
    return first;
  }

  /** ECMA-262 #sec-array.prototype.unshift */
  @Builtin(name = "unshift", length = 1)
  static long unshift(Realm realm, Object self, Object[] items) {
    JsObject array = ArrayLikes.receiver(realm, self, "unshift");
    long length = Access.lengthOfArrayLike(array);
    ArrayLikes.checkLength(length + items.length);
    ArrayEdits.replaceFront(realm, array, length, 0, items, 0);
    return length + items.length;
  }

  /** ECMA-262 #sec-array.prototype.entries */
  @Builtin(name = "entries")
  static Object entries(Realm realm, Object self) {
    return new ArrayIterator(realm, Conversions.toObject(realm, self), IterationKind.ENTRIES);
  }

  /** ECMA-262 #sec-array.prototype.keys */
  @Builtin(name = "keys")
  static Object keys(Realm realm, Object self) {
    return new ArrayIterator(realm, Conversions.toObject(realm, self), IterationKind.KEYS);
  }

  /** ECMA-262 #sec-array.prototype.values */
  @Builtin(name = "values", kind = Builtin.Kind.HIDDEN)
  static Object values(Realm realm, Object self) {
    return new ArrayIterator(realm, Conversions.toObject(realm, self), IterationKind.VALUES);
  }
}
