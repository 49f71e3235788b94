package dev.badak.stdlib.array;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.ElementKind;
import dev.badak.runtime.object.Elements;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.object.Shape;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.operation.Iteration;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Oddball;
import dev.badak.runtime.value.Symbol;

/** ECMA-262 #sec-array-constructor */
final class ArrayConstructor {
  private ArrayConstructor() {}

  /** ECMA-262 #sec-array */
  @Builtin(name = "Array", length = 1, kind = Builtin.Kind.CONSTRUCTOR)
  static Object construct(Realm realm, Object newTarget, Object[] arguments) {
    Shape shape =
        newTarget instanceof JsFunction type && type != realm.intrinsic(Intrinsic.ARRAY)
            ? Shape.root(type.prototypeFor(Intrinsic.ARRAY_PROTOTYPE), JsArray.class)
            : realm.arrayShape();
    if (arguments.length == 0) {
      return new JsArray(shape, Elements.NONE, 0);
    } else if (arguments.length == 1 && Numbers.isNumber(arguments[0])) {
      double length = Numbers.unbox(arguments[0]);
      return JsArray.ofLength(shape, length == Math.rint(length) ? (long) length : -1);
    }
    return new JsArray(shape, Elements.of(arguments.clone(), ElementKind.NONE), arguments.length);
  }

  /** ECMA-262 #sec-array.isarray */
  @Builtin(name = "isArray", length = 1, pure = true)
  static boolean isArray(Realm realm, Object self, Object value) {
    return value instanceof JsArray || JsArray.isArray(value);
  }

  /** ECMA-262 #sec-array.from */
  @Builtin(name = "from", length = 1)
  static Object from(Realm realm, Object self, Object items, Object mapFunction, Object thisArg) {
    JsFunction mapper = mapFunction == UNDEFINED ? null : JsFunction.cast(mapFunction);
    if (items instanceof Oddball) {
      throw Errors.typeError(items + " is not iterable");
    }
    JsFunction method = Access.getMethod(realm, items, Symbol.ITERATOR);
    if (method != null) {
      JsObject result = createEmpty(realm, self);
      Iteration iteration = Iteration.from(realm, items, method);
      long count = 0;
      for (Object value = iteration.step(); value != null; value = iteration.step()) {
        try {
          Access.createData(
              result,
              count,
              mapper == null ? value : mapper.call(thisArg, value, Numbers.box(count)));
        } catch (JsException | StackOverflowError thrown) {
          Iteration.closeQuietly(iteration.iterator());
          throw thrown;
        }
        count++;
      }
      ArrayLikes.setLength(result, count);
      return result;
    }
    JsObject source = Conversions.toObject(realm, items);
    long length = Access.lengthOfArrayLike(source);
    JsObject result = create(realm, self, length);
    for (long i = 0; i < length; i++) {
      Object value = ArrayLikes.get(realm, source, i);
      DenseArrays.define(
          result, i, mapper == null ? value : mapper.call(thisArg, value, Numbers.box(i)));
    }
    ArrayLikes.setLength(result, length);
    return result;
  }

  /** ECMA-262 #sec-array.fromasync */
  @Builtin(name = "fromAsync", length = 1)
  static Object fromAsync(Realm realm, Object self, Object items, Object mapper, Object thisArg) {
    return ArrayFromAsync.start(realm, self, items, mapper, thisArg);
  }

  /** ECMA-262 #sec-array.of */
  @Builtin(name = "of")
  static Object of(Realm realm, Object self, Object[] items) {
    JsObject result = create(realm, self, items.length);
    for (int i = 0; i < items.length; i++) {
      DenseArrays.define(result, i, items[i]);
    }
    ArrayLikes.setLength(result, items.length);
    return result;
  }

  /** What a static method fills when it does not know the length beforehand. */
  static JsObject createEmpty(Realm realm, Object type) {
    return isCustom(realm, type) ? ((JsFunction) type).construct() : JsArray.empty(realm);
  }

  /** What a static method fills when it does. */
  static JsObject create(Realm realm, Object type, long length) {
    return isCustom(realm, type)
        ? ((JsFunction) type).construct(Numbers.box(length))
        : DenseArrays.blank(realm, length);
  }

  private static boolean isCustom(Realm realm, Object type) {
    return JsFunction.isConstructor(type) && type != realm.intrinsic(Intrinsic.ARRAY);
  }
}
