package dev.badak.stdlib.object;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.AllocationSite;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Descriptor;
import dev.badak.runtime.object.EnumerableKeys;
import dev.badak.runtime.object.Equality;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.operation.DescriptorObjects;
import dev.badak.runtime.operation.EnumerableProperties;
import dev.badak.runtime.operation.Iteration;
import dev.badak.runtime.value.Keys;
import dev.badak.runtime.value.Oddball;
import dev.badak.runtime.value.Symbol;
import dev.badak.stdlib.collection.Groups;
import dev.badak.stdlib.collection.OrderedTable;
import java.util.LinkedHashMap;
import java.util.Map;

/** ECMA-262 #sec-properties-of-the-object-constructor */
final class ObjectConstructor {
  private ObjectConstructor() {}

  /** ECMA-262 #sec-object-value */
  @Builtin(name = "Object", length = 1, kind = Builtin.Kind.CONSTRUCTOR)
  static JsObject construct(Realm realm, Object newTarget, Object value) {
    if (newTarget instanceof JsFunction type && type != realm.intrinsic(Intrinsic.OBJECT)) {
      return AllocationSite.of(type.prototypeFor(Intrinsic.OBJECT_PROTOTYPE)).allocate();
    }
    return Oddball.isNullish(value) ? realm.newObject() : Conversions.toObject(realm, value);
  }

  /** ECMA-262 #sec-object.assign */
  @Builtin(name = "assign", length = 2)
  static JsObject assign(Realm realm, Object self, Object[] arguments) {
    JsObject target = Conversions.toObject(realm, Code.arg(arguments, 0));
    for (int i = 1; i < arguments.length; i++) {
      if (!Oddball.isNullish(arguments[i])) {
        EnumerableProperties.copy(
            Conversions.toObject(realm, arguments[i]),
            target,
            (key, value) -> Access.set(target, key, value));
      }
    }
    return target;
  }

  /** ECMA-262 #sec-object.create */
  @Builtin(name = "create", length = 2)
  static Object create(Realm realm, Object self, Object prototype, Object properties) {
    JsObject parent = Prototypes.from(prototype);
    JsObject object = parent == null ? JsObject.create(null) : AllocationSite.of(parent).allocate();
    return properties == UNDEFINED ? object : defineProperties(realm, self, object, properties);
  }

  /** ECMA-262 #sec-object.defineproperties. Every descriptor is read before any is applied. */
  @Builtin(name = "defineProperties", length = 2)
  static JsObject defineProperties(Realm realm, Object self, Object target, Object properties) {
    JsObject object = requireObject(target, "defineProperties");
    Map<Object, Descriptor> descriptors = new LinkedHashMap<>();
    EnumerableProperties.forEach(
        Conversions.toObject(realm, properties),
        true,
        (key, value) -> descriptors.put(key, DescriptorObjects.read(value)));
    for (Map.Entry<Object, Descriptor> entry : descriptors.entrySet()) {
      Access.define(object, entry.getKey(), entry.getValue());
    }
    return object;
  }

  /** ECMA-262 #sec-object.defineproperty */
  @Builtin(name = "defineProperty", length = 3)
  static JsObject defineProperty(
      Realm realm, Object self, Object target, Object name, Object descriptor) {
    JsObject object = requireObject(target, "defineProperty");
    Access.define(object, Conversions.toPropertyKey(name), DescriptorObjects.read(descriptor));
    return object;
  }

  /** ECMA-262 #sec-object.entries */
  @Builtin(name = "entries", length = 1)
  static JsArray entries(Realm realm, Object self, Object target) {
    JsArray entries = JsArray.empty(realm);
    EnumerableProperties.forEach(
        Conversions.toObject(realm, target),
        false,
        (key, value) -> entries.append(JsArray.of(realm, Keys.toValue(key), value)));
    return entries;
  }

  /** ECMA-262 #sec-object.freeze */
  @Builtin(name = "freeze", length = 1)
  static Object freeze(Realm realm, Object self, Object target) {
    return Integrity.set(target, Integrity.FROZEN);
  }

  /** ECMA-262 #sec-object.fromentries */
  @Builtin(name = "fromEntries", length = 1)
  static JsObject fromEntries(Realm realm, Object self, Object iterable) {
    JsObject object = realm.newObject();
    Iteration.of(realm, iterable)
        .forEach(
            item -> {
              if (!(item instanceof JsObject entry)) {
                throw Errors.typeError(
                    "Iterator value " + Errors.describe(item) + " is not an entry object");
              }
              Object name = entry.get(0);
              Object value = entry.get(1);
              Object key = Conversions.toPropertyKey(name);
              object.expectComputedKey(key);
              object.put(key, value);
            });
    return object;
  }

  /** ECMA-262 #sec-object.getownpropertydescriptor */
  @Builtin(name = "getOwnPropertyDescriptor", length = 2)
  static Object getOwnPropertyDescriptor(Realm realm, Object self, Object target, Object name) {
    JsObject object = Conversions.toObject(realm, target);
    return DescriptorObjects.write(realm, object.getOwnProperty(Conversions.toPropertyKey(name)));
  }

  /** ECMA-262 #sec-object.getownpropertydescriptors */
  @Builtin(name = "getOwnPropertyDescriptors", length = 1)
  static JsObject getOwnPropertyDescriptors(Realm realm, Object self, Object target) {
    JsObject object = Conversions.toObject(realm, target);
    JsObject descriptors = realm.newObject();
    for (Object key : object.ownKeys()) {
      Descriptor own = object.getOwnProperty(key);
      if (own != null) {
        descriptors.put(key, DescriptorObjects.write(realm, own));
      }
    }
    return descriptors;
  }

  /** ECMA-262 #sec-object.getownpropertynames */
  @Builtin(name = "getOwnPropertyNames", length = 1)
  static JsArray getOwnPropertyNames(Realm realm, Object self, Object target) {
    return ownKeys(realm, target, false);
  }

  /** ECMA-262 #sec-object.getownpropertysymbols */
  @Builtin(name = "getOwnPropertySymbols", length = 1)
  static JsArray getOwnPropertySymbols(Realm realm, Object self, Object target) {
    return ownKeys(realm, target, true);
  }

  /** ECMA-262 #sec-object.getprototypeof */
  @Builtin(name = "getPrototypeOf", length = 1)
  static Object getPrototypeOf(Realm realm, Object self, Object target) {
    return Prototypes.of(Conversions.toObject(realm, target));
  }

  /** ECMA-262 #sec-object.groupby */
  @Builtin(name = "groupBy", length = 2)
  static JsObject groupBy(Realm realm, Object self, Object items, Object callback) {
    OrderedTable table = OrderedTable.ofPairs();
    Groups.collect(
        realm, table, items, callback, name -> Keys.toValue(Conversions.toPropertyKey(name)));
    JsObject groups = JsObject.create(null);
    OrderedTable.Cursor cursor = table.cursor();
    for (Object name = cursor.next(); name != null; name = cursor.next()) {
      groups.put(Conversions.toPropertyKey(name), cursor.value());
    }
    return groups;
  }

  /** ECMA-262 #sec-object.hasown */
  @Builtin(name = "hasOwn", length = 2)
  static boolean hasOwn(Realm realm, Object self, Object target, Object name) {
    return Conversions.toObject(realm, target).hasOwn(Conversions.toPropertyKey(name));
  }

  /** ECMA-262 #sec-object.is */
  @Builtin(name = "is", length = 2, pure = true)
  static boolean is(Realm realm, Object self, Object a, Object b) {
    return Equality.sameValue(a, b);
  }

  /** ECMA-262 #sec-object.isextensible */
  @Builtin(name = "isExtensible", length = 1)
  static boolean isExtensible(Realm realm, Object self, Object target) {
    return target instanceof JsObject object && object.isExtensible();
  }

  /** ECMA-262 #sec-object.isfrozen */
  @Builtin(name = "isFrozen", length = 1)
  static boolean isFrozen(Realm realm, Object self, Object target) {
    return Integrity.test(target, Integrity.FROZEN);
  }

  /** ECMA-262 #sec-object.issealed */
  @Builtin(name = "isSealed", length = 1)
  static boolean isSealed(Realm realm, Object self, Object target) {
    return Integrity.test(target, Integrity.SEALED);
  }

  /** ECMA-262 #sec-object.keys */
  @Builtin(name = "keys", length = 1)
  static JsArray keys(Realm realm, Object self, Object target) {
    Object[] keys = EnumerableKeys.own(Conversions.toObject(realm, target));
    Object[] names = new Object[keys.length];
    for (int i = 0; i < keys.length; i++) {
      names[i] = Keys.toValue(keys[i]);
    }
    return new JsArray(realm.arrayShape(), names, names.length);
  }

  /** ECMA-262 #sec-object.preventextensions */
  @Builtin(name = "preventExtensions", length = 1)
  static Object preventExtensions(Realm realm, Object self, Object target) {
    if (target instanceof JsObject object) {
      Integrity.preventExtensions(object);
    }
    return target;
  }

  /** ECMA-262 #sec-object.seal */
  @Builtin(name = "seal", length = 1)
  static Object seal(Realm realm, Object self, Object target) {
    return Integrity.set(target, Integrity.SEALED);
  }

  /** ECMA-262 #sec-object.setprototypeof */
  @Builtin(name = "setPrototypeOf", length = 2)
  static Object setPrototypeOf(Realm realm, Object self, Object target, Object prototype) {
    if (Oddball.isNullish(target)) {
      throw Errors.typeError("Object.setPrototypeOf called on null or undefined");
    }
    JsObject parent = Prototypes.from(prototype);
    if (target instanceof JsObject object) {
      Prototypes.set(object, parent);
    }
    return target;
  }

  /** ECMA-262 #sec-object.values */
  @Builtin(name = "values", length = 1)
  static JsArray values(Realm realm, Object self, Object target) {
    JsArray values = JsArray.empty(realm);
    EnumerableProperties.forEach(
        Conversions.toObject(realm, target), false, (key, value) -> values.append(value));
    return values;
  }

  private static JsArray ownKeys(Realm realm, Object target, boolean symbols) {
    JsArray names = JsArray.empty(realm);
    JsObject object = Conversions.toObject(realm, target);
    for (Object key : symbols ? object.keysBesideList() : object.ownKeys()) {
      if ((key instanceof Symbol) == symbols) {
        names.append(Keys.toValue(key));
      }
    }
    return names;
  }

  private static JsObject requireObject(Object value, String method) {
    if (value instanceof JsObject object) {
      return object;
    }
    throw Errors.typeError("Object." + method + " called on non-object");
  }
}
