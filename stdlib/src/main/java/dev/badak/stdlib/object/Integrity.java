package dev.badak.stdlib.object;

import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Descriptor;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.ProxyObject;
import dev.badak.runtime.operation.Access;

/** Sealing and freezing. A level is given as the attributes that no property may have. */
final class Integrity {
  static final int SEALED = Attributes.CONFIGURABLE;
  static final int FROZEN = Attributes.CONFIGURABLE | Attributes.WRITABLE;

  private Integrity() {}

  static void preventExtensions(JsObject object) {
    if (!object.preventExtensions()) {
      throw Errors.typeError(
          object instanceof ProxyObject
              ? "'preventExtensions' on proxy: trap returned falsish"
              : "Cannot prevent extensions");
    }
  }

  /** ECMA-262 #sec-setintegritylevel */
  static Object set(Object value, int level) {
    if (value instanceof JsObject object) {
      if (object.isExotic()) {
        restrictEach(object, level);
      } else {
        // Fast path: one change of shape for all the properties.
        object.restrict(level);
      }
    }
    return value;
  }

  private static void restrictEach(JsObject object, int level) {
    preventExtensions(object);
    for (Object key : object.ownKeys()) {
      int cleared = level;
      if (level == FROZEN) {
        Descriptor own = object.getOwnProperty(key);
        if (own == null) {
          continue;
        }
        cleared = own.isAccessor() ? SEALED : FROZEN;
      }
      Access.define(object, key, new Descriptor(null, null, null, Attributes.NONE, cleared));
    }
  }

  /** ECMA-262 #sec-testintegritylevel */
  static boolean test(Object value, int level) {
    if (!(value instanceof JsObject object)) {
      return true;
    } else if (object.isExtensible()) {
      return false;
    } else if (!object.isExotic()) {
      // Fast path: no list of the keys, and one answer for all of an array's elements.
      return !object.hasAnyWith(level);
    }
    for (Object key : object.ownKeys()) {
      Descriptor own = object.getOwnProperty(key);
      if (own != null && (own.attributes() & level) != 0) {
        return false;
      }
    }
    return true;
  }
}
