package dev.badak.stdlib.typedarray;

import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.buffer.JsTypedArray;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Elements;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Numbers;

/** The steps that the methods of typed arrays have in common. */
final class TypedArrays {
  /** How many numbers are converted at a time; they fit the fastest cache. */
  static final int BATCH = 256;

  private TypedArrays() {}

  /** ECMA-262 #sec-validatetypedarray, for a method of {@code %TypedArray%.prototype}. */
  static JsTypedArray validate(Object self, String method) {
    JsTypedArray array = cast(self);
    if (array.isOutOfBounds()) {
      throw BufferView.outOfBoundsError("%TypedArray%.prototype." + method);
    }
    return array;
  }

  static JsTypedArray cast(Object self) {
    if (self instanceof JsTypedArray array) {
      return array;
    }
    throw Errors.typeError("this is not a typed array.");
  }

  /** ECMA-262 #typedarray-species-create, with a length. */
  static JsTypedArray createLike(Realm realm, JsTypedArray exemplar, int length, String method) {
    JsFunction standard = realm.function(exemplar.type.constructor);
    JsFunction species = Access.speciesConstructor(exemplar, standard);
    return species == standard
        ? JsTypedArray.allocate(realm, exemplar.type, length)
        : sameContent(create(species, length, method), exemplar);
  }

  /** ECMA-262 #sec-typedarraycreatefromctor, with a length. */
  static JsTypedArray create(JsFunction constructor, long length, String method) {
    JsTypedArray array = validate(constructor.construct(Numbers.box(length)), method);
    if (array.length() < length) {
      throw Errors.typeError("Derived TypedArray constructor created an array which was too small");
    }
    return array;
  }

  /** The array, if both hold numbers or both hold BigInts. */
  static JsTypedArray sameContent(JsTypedArray array, JsTypedArray other) {
    if (array.type.isBigInt() != other.type.isBigInt()) {
      throw Errors.typeError("Cannot mix BigInt and other types, use explicit conversions");
    }
    return array;
  }

  static JsTypedArray duplicate(Realm realm, JsTypedArray array) {
    JsTypedArray copy = JsTypedArray.allocate(realm, array.type, array.length());
    copy(array, 0, copy, 0, copy.length());
    return copy;
  }

  /** Copies elements between arrays of the same content. They may overlap if of the same type. */
  static void copy(JsTypedArray source, int from, JsTypedArray target, int to, int count) {
    if (source.type == target.type || source.type.isBigInt()) {
      source.buffer.copyTo(
          source.byteIndex(from),
          target.buffer,
          target.byteIndex(to),
          Math.max(count, 0) << source.type.shift);
      return;
    }
    double[] numbers = new double[Math.clamp(count, 0, BATCH)];
    for (int done = 0; done < count; done += Math.min(count - done, BATCH)) {
      source.readNumbers(from + done, numbers, Math.min(count - done, BATCH));
      target.writeNumbers(to + done, numbers, Math.min(count - done, BATCH));
    }
  }

  /** Assigns the elements of anything with a length, which may run JavaScript. */
  static void assign(Realm realm, JsObject source, JsTypedArray target, int to, int count) {
    int done = 0;
    // Fast path: unboxed numbers, up to the first hole.
    if (!target.type.isBigInt()) {
      int limit =
          Math.min(Math.min(count, Elements.capacity(source.elements)), target.length() - to);
      if (source.elements instanceof int[] ints) {
        for (; done < limit && ints[done] != Elements.INT_HOLE; done++) {
          target.setBits(to + done, target.type.encodeNumber(ints[done]));
        }
      } else if (source.elements instanceof double[] doubles) {
        for (; done < limit && !Elements.isHole(doubles[done]); done++) {
          target.setBits(to + done, target.type.encodeNumber(doubles[done]));
        }
      }
    }
    for (; done < count; done++) {
      realm.agent.interrupts.poll();
      target.setElement(to + done, source.get(done));
    }
  }

  /** An index for {@code at} and {@code with}, counted from the end if negative. */
  static int absoluteIndex(Object index, int length) {
    double relative = Conversions.toIntegerOrInfinity(index);
    return (int) (relative < 0 ? length + relative : relative);
  }

  static int relativeIndex(Object index, int length, int ifUndefined) {
    return (int) Conversions.toRelativeIndex(index, length, ifUndefined);
  }
}
