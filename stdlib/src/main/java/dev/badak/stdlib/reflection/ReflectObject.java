package dev.badak.stdlib.reflection;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.operation.DescriptorObjects;
import dev.badak.runtime.value.Keys;
import dev.badak.stdlib.object.Prototypes;

/** ECMA-262 #sec-reflect-object: one function for each internal method. */
final class ReflectObject {
  private ReflectObject() {}

  @Builtin(name = "apply", length = 3)
  static Object apply(Realm realm, Object self, Object target, Object receiver, Object arguments) {
    return JsFunction.cast(target).apply(receiver, Access.listFromArrayLike(arguments));
  }

  @Builtin(name = "construct", length = 2)
  static JsObject construct(Realm realm, Object self, Object[] arguments) {
    JsFunction target = constructor(Code.arg(arguments, 0));
    JsFunction newTarget = arguments.length > 2 ? constructor(arguments[2]) : target;
    Object[] list = Access.listFromArrayLike(Code.arg(arguments, 1));
    return target.code.construct(target, newTarget, list);
  }

  @Builtin(name = "defineProperty", length = 3)
  static boolean defineProperty(
      Realm realm, Object self, Object target, Object name, Object descriptor) {
    return object(target, "defineProperty")
        .defineOwnProperty(Conversions.toPropertyKey(name), DescriptorObjects.read(descriptor));
  }

  @Builtin(name = "deleteProperty", length = 2)
  static boolean deleteProperty(Realm realm, Object self, Object target, Object name) {
    return object(target, "deleteProperty").delete(Conversions.toPropertyKey(name));
  }

  @Builtin(name = "get", length = 2)
  static Object get(Realm realm, Object self, Object[] arguments) {
    JsObject target = object(Code.arg(arguments, 0), "get");
    Object key = Conversions.toPropertyKey(Code.arg(arguments, 1));
    return target.get(key, arguments.length > 2 ? arguments[2] : target);
  }

  @Builtin(name = "getOwnPropertyDescriptor", length = 2)
  static Object getOwnPropertyDescriptor(Realm realm, Object self, Object target, Object name) {
    return DescriptorObjects.write(
        realm,
        object(target, "getOwnPropertyDescriptor").getOwnProperty(Conversions.toPropertyKey(name)));
  }

  @Builtin(name = "getPrototypeOf", length = 1)
  static Object getPrototypeOf(Realm realm, Object self, Object target) {
    return Prototypes.of(object(target, "getPrototypeOf"));
  }

  @Builtin(name = "has", length = 2)
  static boolean has(Realm realm, Object self, Object target, Object name) {
    return object(target, "has").has(Conversions.toPropertyKey(name));
  }

  @Builtin(name = "isExtensible", length = 1)
  static boolean isExtensible(Realm realm, Object self, Object target) {
    return object(target, "isExtensible").isExtensible();
  }

  @Builtin(name = "ownKeys", length = 1)
  static JsArray ownKeys(Realm realm, Object self, Object target) {
    JsArray names = JsArray.empty(realm);
    for (Object key : object(target, "ownKeys").ownKeys()) {
      names.append(Keys.toValue(key));
    }
    return names;
  }

  @Builtin(name = "preventExtensions", length = 1)
  static boolean preventExtensions(Realm realm, Object self, Object target) {
    return object(target, "preventExtensions").preventExtensions();
  }

  @Builtin(name = "set", length = 3)
  static boolean set(Realm realm, Object self, Object[] arguments) {
    JsObject target = object(Code.arg(arguments, 0), "set");
    Object key = Conversions.toPropertyKey(Code.arg(arguments, 1));
    return target.set(key, Code.arg(arguments, 2), arguments.length > 3 ? arguments[3] : target);
  }

  @Builtin(name = "setPrototypeOf", length = 2)
  static boolean setPrototypeOf(Realm realm, Object self, Object target, Object prototype) {
    return object(target, "setPrototypeOf").setPrototypeOf(Prototypes.from(prototype));
  }

  private static JsObject object(Object target, String method) {
    if (target instanceof JsObject object) {
      return object;
    }
    throw Errors.typeError("Reflect." + method + " called on non-object");
  }

  private static JsFunction constructor(Object value) {
    if (value instanceof JsFunction function && function.isConstructor()) {
      return function;
    }
    throw Errors.typeError(Errors.describe(value) + " is not a constructor");
  }
}
