package dev.badak.stdlib.typedarray;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.buffer.JsTypedArray;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.operation.Iteration;
import dev.badak.runtime.value.Symbol;

/** ECMA-262 #sec-%typedarray%-intrinsic-object */
final class TypedArrayConstructor {
  private TypedArrayConstructor() {}

  @Builtin(name = "TypedArray", kind = Builtin.Kind.CONSTRUCTOR)
  @SuppressWarnings("DoNotCallSuggester") // Scripts call it, and are to get this error.
  static Object construct(Realm realm, Object newTarget) {
    throw Errors.typeError("Abstract class TypedArray not directly constructable");
  }

  /** ECMA-262 #sec-%typedarray%.of */
  @Builtin(name = "of")
  static JsTypedArray of(Realm realm, Object self, Object[] items) {
    JsTypedArray array = TypedArrays.create(constructor(self), items.length, "of");
    for (int i = 0; i < items.length; i++) {
      array.setElement(i, items[i]);
    }
    return array;
  }

  /** ECMA-262 #sec-%typedarray%.from */
  @Builtin(name = "from", length = 1)
  static JsTypedArray from(
      Realm realm, Object self, Object items, Object mapFunction, Object thisArg) {
    JsFunction constructor = constructor(self);
    JsFunction mapper = mapFunction == UNDEFINED ? null : JsFunction.cast(mapFunction);
    JsFunction iterate = Access.getMethod(realm, items, Symbol.ITERATOR);
    JsObject source =
        iterate == null
            ? Conversions.toObject(realm, items)
            : drain(realm, Iteration.from(realm, items, iterate));
    long length = Access.lengthOfArrayLike(source);
    JsTypedArray array = TypedArrays.create(constructor, length, "from");
    if (mapper == null) {
      TypedArrays.assign(realm, source, array, 0, (int) length);
    } else {
      for (int i = 0; i < length; i++) {
        array.setElement(i, mapper.call(thisArg, source.get(i), i));
      }
    }
    return array;
  }

  /** The remaining values, in an array that no script sees. */
  static JsArray drain(Realm realm, Iteration iteration) {
    JsArray values = JsArray.empty(realm);
    for (Object value = iteration.step(); value != null; value = iteration.step()) {
      values.append(value);
    }
    return values;
  }

  private static JsFunction constructor(Object self) {
    if (!JsFunction.isConstructor(self)) {
      throw Errors.typeError(Errors.describe(self) + " is not a constructor");
    }
    return (JsFunction) self;
  }
}
