package dev.badak.stdlib.object;

import static dev.badak.runtime.value.Oddball.NULL;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Accessor;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Descriptor;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Oddball;
import org.jspecify.annotations.Nullable;

/** {@code __proto__}, and ECMA-262 #sec-object.prototype-legacy-accessor-methods. */
final class LegacyAccessors {
  private LegacyAccessors() {}

  @Builtin(name = "__defineGetter__", length = 2)
  static void defineGetter(Realm realm, Object self, Object name, Object getter) {
    JsObject object = Conversions.toObject(realm, self);
    define(object, name, requireFunction(getter, "__defineGetter__"), null);
  }

  @Builtin(name = "__defineSetter__", length = 2)
  static void defineSetter(Realm realm, Object self, Object name, Object setter) {
    JsObject object = Conversions.toObject(realm, self);
    define(object, name, null, requireFunction(setter, "__defineSetter__"));
  }

  @Builtin(name = "__lookupGetter__", length = 1)
  static Object lookupGetter(Realm realm, Object self, Object name) {
    return find(realm, self, name) instanceof Accessor pair && pair.getter() != null
        ? pair.getter()
        : UNDEFINED;
  }

  @Builtin(name = "__lookupSetter__", length = 1)
  static Object lookupSetter(Realm realm, Object self, Object name) {
    return find(realm, self, name) instanceof Accessor pair && pair.setter() != null
        ? pair.setter()
        : UNDEFINED;
  }

  /** ECMA-262 #sec-get-object.prototype.__proto__ */
  @Builtin(name = "__proto__", kind = Builtin.Kind.GETTER)
  static Object getProto(Realm realm, Object self) {
    return Prototypes.of(Conversions.toObject(realm, self));
  }

  /** ECMA-262 #sec-set-object.prototype.__proto__ */
  @Builtin(name = "__proto__", kind = Builtin.Kind.SETTER)
  static void setProto(Realm realm, Object self, Object prototype) {
    if (Oddball.isNullish(self)) {
      throw Errors.typeError("set Object.prototype.__proto__ called on null or undefined");
    }
    if (self instanceof JsObject object && (prototype instanceof JsObject || prototype == NULL)) {
      Prototypes.set(object, Prototypes.from(prototype));
    }
  }

  private static void define(
      JsObject object, Object name, @Nullable Object getter, @Nullable Object setter) {
    Access.define(
        object,
        Conversions.toPropertyKey(name),
        Descriptor.accessor(getter, setter, Attributes.ALL));
  }

  private static @Nullable Object find(Realm realm, Object self, Object name) {
    JsObject object = Conversions.toObject(realm, self);
    Object key = Conversions.toPropertyKey(name);
    for (JsObject link = object; link != null; link = link.getPrototypeOf()) {
      Object stored = link.ownStored(key);
      if (stored != null) {
        return stored;
      }
    }
    return null;
  }

  private static Object requireFunction(Object value, String method) {
    if (value instanceof JsFunction) {
      return value;
    }
    throw Errors.typeError("Object.prototype." + method + ": Expecting function");
  }
}
