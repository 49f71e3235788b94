package dev.badak.stdlib.object;

import static dev.badak.runtime.value.Oddball.NULL;

import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.ProxyObject;
import org.jspecify.annotations.Nullable;

/** Prototypes as scripts give and get them: an object, or JavaScript's null. */
public final class Prototypes {
  private Prototypes() {}

  public static Object of(JsObject object) {
    JsObject prototype = object.getPrototypeOf();
    return prototype == null ? NULL : prototype;
  }

  /** The prototype that a value stands for, or a TypeError if it can stand for none. */
  public static @Nullable JsObject from(Object value) {
    if (value instanceof JsObject prototype) {
      return prototype;
    } else if (value == NULL) {
      return null;
    }
    throw Errors.typeError(
        "Object prototype may only be an Object or null: " + Errors.describe(value));
  }

  static void set(JsObject object, @Nullable JsObject prototype) {
    if (!object.setPrototypeOf(prototype)) {
      throw Errors.typeError(whyRefused(object));
    }
  }

  private static String whyRefused(JsObject object) {
    if (object instanceof ProxyObject) {
      return "'setPrototypeOf' on proxy: trap returned falsish";
    } else if (object instanceof ObjectFamily.ImmutablePrototypeObject) {
      return "Immutable prototype object 'Object.prototype' cannot have their prototype set";
    }
    return object.isExtensible()
        ? "Cyclic __proto__ value"
        : Errors.describe(object) + " is not extensible";
  }
}
