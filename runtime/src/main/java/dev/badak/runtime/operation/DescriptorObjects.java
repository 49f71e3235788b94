package dev.badak.runtime.operation;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Descriptor;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import org.jspecify.annotations.Nullable;

/** Property descriptors as scripts see them. */
public final class DescriptorObjects {
  private DescriptorObjects() {}

  /** ECMA-262 #sec-topropertydescriptor */
  public static Descriptor read(Object source) {
    if (!(source instanceof JsObject object)) {
      throw Errors.typeError("Property description must be an object: " + Errors.describe(source));
    }
    Object enumerable = field(object, "enumerable");
    Object configurable = field(object, "configurable");
    Object value = field(object, "value");
    Object writable = field(object, "writable");
    Object getter = accessorField(object, "get", "Getter");
    Object setter = accessorField(object, "set", "Setter");
    if ((getter != null || setter != null) && (value != null || writable != null)) {
      throw Errors.typeError(
          "Invalid property descriptor. Cannot both specify accessors and a value or writable"
              + " attribute");
    }
    return new Descriptor(
        value,
        getter,
        setter,
        bits(isTrue(writable), isTrue(enumerable), isTrue(configurable)),
        bits(writable != null, enumerable != null, configurable != null));
  }

  /** ECMA-262 #sec-frompropertydescriptor */
  public static Object write(Realm realm, @Nullable Descriptor descriptor) {
    if (descriptor == null) {
      return UNDEFINED;
    }
    JsObject object = realm.newObject();
    putField(object, "value", descriptor.value());
    if (descriptor.mentions(Attributes.WRITABLE)) {
      object.put("writable", descriptor.writable());
    }
    putField(object, "get", descriptor.getter());
    putField(object, "set", descriptor.setter());
    if (descriptor.mentions(Attributes.ENUMERABLE)) {
      object.put("enumerable", descriptor.enumerable());
    }
    if (descriptor.mentions(Attributes.CONFIGURABLE)) {
      object.put("configurable", descriptor.configurable());
    }
    return object;
  }

  private static @Nullable Object field(JsObject object, String name) {
    return object.has(name) ? object.get(name) : null;
  }

  private static @Nullable Object accessorField(JsObject object, String name, String role) {
    Object function = field(object, name);
    if (function == null || function == UNDEFINED || function instanceof JsFunction) {
      return function;
    }
    throw Errors.typeError(role + " must be a function: " + Errors.describe(function));
  }

  private static void putField(JsObject object, String name, @Nullable Object value) {
    if (value != null) {
      object.put(name, value);
    }
  }

  private static boolean isTrue(@Nullable Object value) {
    return value != null && Conversions.toBoolean(value);
  }

  private static int bits(boolean writable, boolean enumerable, boolean configurable) {
    return (writable ? Attributes.WRITABLE : 0)
        | (enumerable ? Attributes.ENUMERABLE : 0)
        | (configurable ? Attributes.CONFIGURABLE : 0);
  }
}
