package dev.badak.stdlib.typedarray;

import dev.badak.runtime.buffer.JsTypedArray;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.array.Traversal;
import dev.badak.stdlib.array.Traversal.Kind;

/**
 * The methods of {@code %TypedArray%.prototype} that call a function for each element. Unlike an
 * array's, they know no holes: an element that the callback has taken away is visited as undefined.
 */
final class TypedArrayCallbacks {
  private TypedArrayCallbacks() {}

  @Builtin(name = "forEach", length = 1)
  static void forEach(Realm realm, Object self, Object callback, Object thisArg) {
    JsTypedArray array = TypedArrays.validate(self, "forEach");
    JsFunction action = JsFunction.cast(callback);
    for (int i = 0, length = array.length(); i < length; i++) {
      action.code.call3(action, thisArg, array.getElement(i), i, array);
    }
  }

  /** ECMA-262 #sec-%typedarray%.prototype.map */
  @Builtin(name = "map", length = 1)
  static JsTypedArray map(Realm realm, Object self, Object callback, Object thisArg) {
    JsTypedArray array = TypedArrays.validate(self, "map");
    int length = array.length();
    JsFunction mapper = JsFunction.cast(callback);
    JsTypedArray result = TypedArrays.createLike(realm, array, length, "map");
    for (int i = 0; i < length; i++) {
      result.setElement(i, mapper.code.call3(mapper, thisArg, array.getElement(i), i, array));
    }
    return result;
  }

  /** ECMA-262 #sec-%typedarray%.prototype.filter */
  @Builtin(name = "filter", length = 1)
  static JsTypedArray filter(Realm realm, Object self, Object callback, Object thisArg) {
    JsTypedArray array = TypedArrays.validate(self, "filter");
    JsFunction test = JsFunction.cast(callback);
    JsArray kept = JsArray.empty(realm);
    for (int i = 0, length = array.length(); i < length; i++) {
      Object value = array.getElement(i);
      if (Conversions.toBoolean(test.code.call3(test, thisArg, value, i, array))) {
        kept.append(value);
      }
    }
    JsTypedArray result = TypedArrays.createLike(realm, array, kept.length, "filter");
    TypedArrays.assign(realm, kept, result, 0, kept.length);
    return result;
  }

  @Builtin(name = "every", length = 1)
  static Object every(Realm realm, Object self, Object callback, Object thisArg) {
    return over(realm, self, "every", Kind.EVERY, callback, thisArg).forwards();
  }

  @Builtin(name = "some", length = 1)
  static Object some(Realm realm, Object self, Object callback, Object thisArg) {
    return over(realm, self, "some", Kind.SOME, callback, thisArg).forwards();
  }

  @Builtin(name = "find", length = 1)
  static Object find(Realm realm, Object self, Object callback, Object thisArg) {
    return over(realm, self, "find", Kind.FIND, callback, thisArg).forwards();
  }

  @Builtin(name = "findIndex", length = 1)
  static Object findIndex(Realm realm, Object self, Object callback, Object thisArg) {
    return over(realm, self, "findIndex", Kind.FIND_INDEX, callback, thisArg).forwards();
  }

  @Builtin(name = "findLast", length = 1)
  static Object findLast(Realm realm, Object self, Object callback, Object thisArg) {
    return over(realm, self, "findLast", Kind.FIND, callback, thisArg).backwards();
  }

  @Builtin(name = "findLastIndex", length = 1)
  static Object findLastIndex(Realm realm, Object self, Object callback, Object thisArg) {
    return over(realm, self, "findLastIndex", Kind.FIND_INDEX, callback, thisArg).backwards();
  }

  @Builtin(name = "reduce", length = 1)
  static Object reduce(Realm realm, Object self, Object[] arguments) {
    JsTypedArray array = TypedArrays.validate(self, "reduce");
    return Traversal.reducing(realm, array, array.length(), arguments).visitingHoles().forwards();
  }

  @Builtin(name = "reduceRight", length = 1)
  static Object reduceRight(Realm realm, Object self, Object[] arguments) {
    JsTypedArray array = TypedArrays.validate(self, "reduceRight");
    return Traversal.reducing(realm, array, array.length(), arguments).visitingHoles().backwards();
  }

  private static Traversal over(
      Realm realm, Object self, String method, Kind kind, Object callback, Object thisArg) {
    JsTypedArray array = TypedArrays.validate(self, method);
    return new Traversal(realm, kind, array, array.length(), callback, thisArg).visitingHoles();
  }
}
