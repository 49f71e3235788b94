package dev.badak.runtime.operation;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Descriptor;
import dev.badak.runtime.object.Elements;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.ProxyObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Keys;
import dev.badak.runtime.value.Oddball;
import dev.badak.runtime.value.Strings;
import dev.badak.runtime.value.Symbol;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** ECMA-262 #sec-operations-on-objects: property access that reports failure as an error. */
public final class Access {
  private Access() {}

  /** ECMA-262 #sec-getv */
  public static Object get(Realm realm, Object value, Object key) {
    if (value instanceof JsObject object) {
      return object.get(key, object);
    } else if (value instanceof Oddball) {
      throw unreadable(value, key);
    } else if (Strings.isString(value)) {
      if (key instanceof Long index && index < Strings.length(value)) {
        return Strings.of(Strings.charAt(value, index.intValue()));
      } else if ("length".equals(key)) {
        return Strings.length(value);
      }
    }
    return realm.prototypeOfPrimitive(value).get(key, value);
  }

  public static JsException unreadable(Object nullish, Object key) {
    return Errors.typeError(
        "Cannot read properties of " + nullish + " (reading '" + Errors.describe(key) + "')");
  }

  public static JsException unwritable(Object nullish, Object key) {
    return Errors.typeError(
        "Cannot set properties of " + nullish + " (setting '" + Errors.describe(key) + "')");
  }

  /** ECMA-262 #sec-getmethod; null where the specification has undefined. */
  public static @Nullable JsFunction getMethod(Realm realm, Object value, Object key) {
    Object method = get(realm, value, key);
    return Oddball.isNullish(method) ? null : JsFunction.cast(method);
  }

  /** ECMA-262 #sec-invoke */
  public static Object invoke(Realm realm, Object value, Object key, Object... arguments) {
    return JsFunction.cast(get(realm, value, key)).apply(value, arguments);
  }

  /** An assignment to a property of any value (ECMA-262 #sec-putvalue). */
  public static void assign(Realm realm, Object target, Object key, Object value, boolean strict) {
    if (target instanceof Oddball) {
      throw unwritable(target, key);
    }
    JsObject object = Conversions.toObject(realm, target);
    if (!object.set(key, value, target) && strict) {
      throw notAssigned(object, key, target);
    }
  }

  /** ECMA-262 #sec-set-o-p-v-throw, throwing. */
  public static void set(JsObject object, Object key, Object value) {
    if (!object.set(key, value, object)) {
      throw notAssigned(object, key, object);
    }
  }

  public static void set(JsObject object, long index, Object value) {
    if (index != (int) index
        || !Elements.has(object.elements, (int) index)
        || !Elements.write(object.elements, (int) index, value)) {
      set(object, Keys.of(index), value);
    }
  }

  /** Explains why {@link JsObject#set} refused, without running JavaScript. */
  public static JsException notAssigned(JsObject object, Object key, Object receiver) {
    String target = Errors.describe(receiver);
    for (JsObject link = object; link != null; link = link.shape.prototype) {
      if (link instanceof ProxyObject) {
        return Errors.typeError("'set' on proxy: trap returned falsish for property '" + key + "'");
      }
      Descriptor own = link.getOwnProperty(key);
      if (own != null && own.isAccessor()) {
        return Errors.typeError(
            "Cannot set property " + key + " of " + target + " which has only a getter");
      } else if (own != null && !own.writable()) {
        return Errors.typeError(
            "Cannot assign to read only property '"
                + key
                + "' of "
                + TypeTests.typeOf(receiver)
                + " '"
                + target
                + "'");
      }
    }
    return Errors.typeError(
        receiver instanceof JsObject
            ? "Cannot add property " + key + ", object is not extensible"
            : "Cannot create property '"
                + key
                + "' on "
                + TypeTests.typeOf(receiver)
                + " '"
                + target
                + "'");
  }

  /** ECMA-262 #sec-createdatapropertyorthrow */
  public static void createData(JsObject object, Object key, Object value) {
    define(object, key, Descriptor.data(value, Attributes.ALL));
  }

  public static void createData(JsObject object, long index, Object value) {
    if (object instanceof JsArray array && array.isDense() && index <= array.length) {
      if (index == array.length) {
        array.append(value);
        return;
      } else if (!array.isPrototype() && Elements.write(array.elements, (int) index, value)) {
        return;
      }
    }
    createData(object, Keys.of(index), value);
  }

  /** ECMA-262 #sec-definepropertyorthrow */
  public static void define(JsObject object, Object key, Descriptor descriptor) {
    if (!object.defineOwnProperty(key, descriptor)) {
      throw Errors.typeError(
          object instanceof ProxyObject
              ? "'defineProperty' on proxy: trap returned falsish for property '" + key + "'"
              : object.hasOwn(key)
                  ? "Cannot redefine property: " + key
                  : "Cannot define property " + key + ", object is not extensible");
    }
  }

  /** ECMA-262 #sec-deletepropertyorthrow */
  public static void delete(JsObject object, Object key) {
    if (!object.delete(key)) {
      throw Errors.typeError("Cannot delete property '" + key + "' of " + Errors.describe(object));
    }
  }

  /** ECMA-262 #sec-lengthofarraylike */
  public static long lengthOfArrayLike(JsObject object) {
    return object instanceof JsArray array
        ? array.length()
        : Conversions.toLength(object.get("length"));
  }

  /** ECMA-262 #sec-createlistfromarraylike, for use as arguments. */
  public static Object[] listFromArrayLike(Object value) {
    if (!(value instanceof JsObject object)) {
      throw Errors.typeError("CreateListFromArrayLike called on non-object");
    }
    long length = lengthOfArrayLike(object);
    if (length > JsFunction.MAX_ARGUMENTS) {
      throw Errors.rangeError(
          "Too many arguments in function call (only " + JsFunction.MAX_ARGUMENTS + " allowed)");
    }
    Object[] list = new Object[(int) length];
    for (int i = 0; i < list.length; i++) {
      list[i] = object.get(i);
    }
    return list;
  }

  /** ECMA-262 #sec-speciesconstructor */
  public static JsFunction speciesConstructor(JsObject object, JsFunction fallback) {
    return speciesOfConstructor(object.get("constructor"), fallback);
  }

  /** The rest of {@link #speciesConstructor}, once {@code constructor} has been read. */
  public static JsFunction speciesOfConstructor(Object constructor, JsFunction fallback) {
    if (constructor == UNDEFINED) {
      return fallback;
    }
    if (!(constructor instanceof JsObject type)) {
      throw Errors.typeError("The .constructor property is not an object");
    }
    return asSpecies(type.get(Symbol.SPECIES), fallback);
  }

  /** The rest of {@link #speciesConstructor}, once the species has been read. */
  public static JsFunction asSpecies(Object species, JsFunction fallback) {
    if (Oddball.isNullish(species)) {
      return fallback;
    } else if (JsFunction.isConstructor(species)) {
      return (JsFunction) species;
    }
    throw Errors.typeError("object.constructor[Symbol.species] is not a constructor");
  }

  /** What {@code {...value}} makes. */
  public static JsObject spread(Realm realm, Object value) {
    JsObject copy =
        value instanceof JsObject source
            ? source.simpleCopy(realm.intrinsic(Intrinsic.OBJECT_PROTOTYPE))
            : null;
    if (copy == null) {
      copy = realm.newObject();
      copyData(realm, copy, value, List.of());
    }
    return copy;
  }

  /** ECMA-262 #sec-copydataproperties */
  public static void copyData(
      Realm realm, JsObject target, Object value, Collection<Object> excluded) {
    if (value instanceof Oddball) {
      return;
    }
    JsObject source = Conversions.toObject(realm, value);
    if (excluded.isEmpty()) {
      // Fast path: a spread, which can take its keys from the source's shape.
      EnumerableProperties.copy(source, target, target::put);
      return;
    }
    for (Object key : source.ownKeys()) {
      Descriptor own = excluded.contains(key) ? null : source.getOwnProperty(key);
      if (own != null && own.enumerable()) {
        target.put(key, source.get(key));
      }
    }
  }
}
