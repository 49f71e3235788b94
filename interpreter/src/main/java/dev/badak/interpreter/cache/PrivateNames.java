package dev.badak.interpreter.cache;

import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsObject;

/**
 * Private fields and brands. They are own properties under symbols that scripts never hold, so they
 * share the shapes and caches of other properties.
 */
public final class PrivateNames {
  private PrivateNames() {}

  static Object get(Object receiver, Object name) {
    Object value = receiver instanceof JsObject object ? object.ownStored(name) : null;
    if (value == null) {
      throw Errors.typeError(
          isBrand(name)
              ? "Receiver must be an instance of class " + name
              : "Cannot read private member "
                  + name
                  + " from an object whose class did not declare it");
    }
    return value;
  }

  static void set(Object receiver, Object name, Object value) {
    if (!(receiver instanceof JsObject object) || !object.hasOwn(name)) {
      throw Errors.typeError(
          "Cannot write private member " + name + " to an object whose class did not declare it");
    }
    object.put(name, value);
  }

  static void add(JsObject object, Object name, Object value) {
    if (object.hasOwn(name)) {
      throw Errors.typeError(
          "Cannot initialize "
              + (isBrand(name) ? "private methods" : name)
              + " twice on the same object");
    }
    object.put(name, value);
  }

  /** {@code #name in value}; {@code key} is the field's name or the method's brand. */
  public static boolean has(Object value, Object key, String name) {
    if (value instanceof JsObject object) {
      return object.hasOwn(key);
    }
    throw Errors.typeError(
        "Cannot use 'in' operator to search for '" + name + "' in " + Errors.describe(value));
  }

  private static boolean isBrand(Object name) {
    return !name.toString().startsWith("#");
  }
}
