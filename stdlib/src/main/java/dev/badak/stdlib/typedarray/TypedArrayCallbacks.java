package dev.badak.stdlib.typedarray;

import dev.badak.runtime.buffer.JsTypedArray;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.array.ArrayCallbacks;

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
  static boolean every(Realm realm, Object self, Object callback, Object thisArg) {
    JsTypedArray array = TypedArrays.validate(self, "every");
    return !ArrayCallbacks.anyGives(false, realm, array, array.length(), callback, thisArg, false);
  }

  @Builtin(name = "some", length = 1)
  static boolean some(Realm realm, Object self, Object callback, Object thisArg) {
    JsTypedArray array = TypedArrays.validate(self, "some");
    return ArrayCallbacks.anyGives(true, realm, array, array.length(), callback, thisArg, false);
  }

  @Builtin(name = "reduce", length = 1)
  static Object reduce(Realm realm, Object self, Object[] arguments) {
    JsTypedArray array = TypedArrays.validate(self, "reduce");
    return ArrayCallbacks.fold(realm, array, array.length(), arguments, 1, false);
  }

  @Builtin(name = "reduceRight", length = 1)
  static Object reduceRight(Realm realm, Object self, Object[] arguments) {
    JsTypedArray array = TypedArrays.validate(self, "reduceRight");
    return ArrayCallbacks.fold(realm, array, array.length(), arguments, -1, false);
  }
}
