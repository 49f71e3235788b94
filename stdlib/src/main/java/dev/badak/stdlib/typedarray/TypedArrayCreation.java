package dev.badak.stdlib.typedarray;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.buffer.ElementType;
import dev.badak.runtime.buffer.JsArrayBuffer;
import dev.badak.runtime.buffer.JsTypedArray;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.operation.Iteration;
import dev.badak.runtime.operation.NativeIterator;
import dev.badak.runtime.value.NumberText;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Symbol;
import dev.badak.stdlib.family.Family;

/**
 * What {@code new Uint8Array(…)} and its kin do with their arguments (ECMA-262 #sec-typedarray).
 */
final class TypedArrayCreation {
  private TypedArrayCreation() {}

  static JsTypedArray construct(
      Realm realm,
      ElementType type,
      Object newTarget,
      Object source,
      Object byteOffset,
      Object length) {
    JsFunction constructor = Family.requireNew(newTarget, type.arrayName());
    if (!(source instanceof JsObject object)) {
      long count = toIndex(source, "Invalid typed array length: ");
      return allocate(realm, constructor.prototypeFor(type.prototype), type, count);
    }
    JsObject prototype = constructor.prototypeFor(type.prototype);
    if (object instanceof JsArrayBuffer buffer) {
      return view(prototype, type, buffer, byteOffset, length);
    } else if (object instanceof JsTypedArray other) {
      if (other.isOutOfBounds()) {
        throw BufferView.outOfBoundsError("Construct");
      }
      JsTypedArray array = allocate(realm, prototype, type, other.length());
      TypedArrays.copy(other, 0, TypedArrays.sameContent(array, other), 0, array.length());
      return array;
    }
    JsObject values = valuesOf(realm, object);
    JsTypedArray array = allocate(realm, prototype, type, Access.lengthOfArrayLike(values));
    TypedArrays.assign(realm, values, array, 0, array.length());
    return array;
  }

  /** ECMA-262 #sec-initializetypedarrayfromarraybuffer */
  static JsTypedArray view(
      JsObject prototype,
      ElementType type,
      JsArrayBuffer buffer,
      Object byteOffset,
      Object length) {
    long offset = toIndex(byteOffset, "Start offset is outside the bounds of the buffer: ");
    checkAligned(offset, type, "start offset");
    long count =
        length == UNDEFINED ? BufferView.TRACKING : toIndex(length, "Invalid typed array length: ");
    if (buffer.detached) {
      throw JsArrayBuffer.detachedError("Construct");
    }
    long room = buffer.byteLength() - offset;
    if (length == UNDEFINED && !buffer.isResizable()) {
      checkAligned(buffer.byteLength(), type, "byte length");
      count = room >> type.shift;
    }
    if (length != UNDEFINED && count << type.shift > room) {
      throw Errors.rangeError("Invalid typed array length: " + count);
    } else if (room < 0) {
      throw Errors.rangeError("Start offset " + offset + " is outside the bounds of the buffer");
    }
    return new JsTypedArray(prototype, type, buffer, (int) offset, (int) count);
  }

  private static JsObject valuesOf(Realm realm, JsObject source) {
    JsFunction iterate = Access.getMethod(realm, source, Symbol.ITERATOR);
    if (iterate == null) {
      return source;
    }
    Iteration iteration = Iteration.from(realm, source, iterate);
    // Fast path: an array of numbers needs no snapshot, as converting them runs no JavaScript.
    boolean readsTheSame =
        source instanceof JsArray
            && (source.elements instanceof int[] || source.elements instanceof double[])
            && realm.agent.plainPrototypes.holds()
            && iterate == realm.intrinsic(Intrinsic.ARRAY_VALUES)
            && NativeIterator.isSteppable(iteration.iterator(), iteration.nextMethod());
    return readsTheSame ? source : TypedArrayConstructor.drain(realm, iteration);
  }

  private static JsTypedArray allocate(
      Realm realm, JsObject prototype, ElementType type, long length) {
    if (length > JsArrayBuffer.MAX_BYTE_LENGTH >> type.shift) {
      throw Errors.rangeError("Invalid typed array length: " + length);
    }
    return JsTypedArray.allocate(realm, prototype, type, length);
  }

  /** ToIndex, with the number at the end of its message. */
  private static long toIndex(Object value, String problem) {
    double index = Conversions.toIntegerOrInfinity(value);
    if (index < 0 || index > (double) Numbers.MAX_SAFE_INTEGER) {
      throw Errors.rangeError(problem + NumberText.format(index));
    }
    return (long) index;
  }

  private static void checkAligned(long bytes, ElementType type, String subject) {
    if (bytes % type.size() != 0) {
      throw Errors.rangeError(
          subject + " of " + type.arrayName() + " should be a multiple of " + type.size());
    }
  }
}
