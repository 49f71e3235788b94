package dev.badak.stdlib.object;

import static dev.badak.runtime.value.Oddball.NULL;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Descriptor;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsError;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.PrimitiveWrapper;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.operation.TypeTests;
import dev.badak.runtime.value.Oddball;
import dev.badak.runtime.value.Strings;
import dev.badak.runtime.value.Symbol;

/** ECMA-262 #sec-properties-of-the-object-prototype-object */
public final class ObjectPrototype {
  private ObjectPrototype() {}

  /** ECMA-262 #sec-object.prototype.hasownproperty */
  @Builtin(name = "hasOwnProperty", length = 1)
  static boolean hasOwnProperty(Realm realm, Object self, Object name) {
    Object key = Conversions.toPropertyKey(name);
    return Conversions.toObject(realm, self).hasOwn(key);
  }

  /** ECMA-262 #sec-object.prototype.isprototypeof */
  @Builtin(name = "isPrototypeOf", length = 1)
  static boolean isPrototypeOf(Realm realm, Object self, Object value) {
    return value instanceof JsObject
        && JsFunction.inherits(value, Conversions.toObject(realm, self));
  }

  /** ECMA-262 #sec-object.prototype.propertyisenumerable */
  @Builtin(name = "propertyIsEnumerable", length = 1)
  static boolean propertyIsEnumerable(Realm realm, Object self, Object name) {
    Object key = Conversions.toPropertyKey(name);
    Descriptor own = Conversions.toObject(realm, self).getOwnProperty(key);
    return own != null && own.enumerable();
  }

  /** ECMA-262 #sec-object.prototype.tostring */
  @Builtin(name = "toString")
  public static String toText(Realm realm, Object self) {
    if (self instanceof Oddball) {
      return self == NULL ? "[object Null]" : "[object Undefined]";
    }
    JsObject object = Conversions.toObject(realm, self);
    boolean array = JsArray.isArray(object);
    Object tag = object.get(Symbol.TO_STRING_TAG);
    if (Strings.isString(tag)) {
      return "[object " + Strings.flat(tag) + "]";
    }
    return array ? "[object Array]" : untagged(object);
  }

  /** ECMA-262 #sec-object.prototype.valueof */
  @Builtin(name = "valueOf")
  static JsObject valueOf(Realm realm, Object self) {
    return Conversions.toObject(realm, self);
  }

  /** ECMA-262 #sec-object.prototype.tolocalestring */
  @Builtin(name = "toLocaleString")
  static Object toLocaleString(Realm realm, Object self) {
    return Access.invoke(realm, self, "toString");
  }

  /** Type tests compare these with literals, so the common ones are constants. */
  private static String untagged(JsObject object) {
    if (object instanceof JsFunction) {
      return "[object Function]";
    } else if (object instanceof JsError) {
      return "[object Error]";
    } else if (object instanceof PrimitiveWrapper wrapper) {
      return switch (TypeTests.typeOf(wrapper.value())) {
        case "string" -> "[object String]";
        case "number" -> "[object Number]";
        case "boolean" -> "[object Boolean]";
        default -> "[object Object]";
      };
    }
    String tag = object.builtinTag();
    return tag == null ? "[object Object]" : "[object " + tag + "]";
  }
}
