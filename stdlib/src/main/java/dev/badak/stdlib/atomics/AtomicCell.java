package dev.badak.stdlib.atomics;

import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.buffer.ElementType;
import dev.badak.runtime.buffer.JsTypedArray;
import dev.badak.runtime.buffer.SharedMemory;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;

/** One element of an integer typed array, checked for use by Atomics. */
record AtomicCell(JsTypedArray array, int index) {
  private static final String BAD_INDEX = "Invalid atomic access index";

  /** How the bits of an element and of an operand make the element's new bits. */
  enum Update {
    ADD,
    SUBTRACT,
    AND,
    OR,
    XOR,
    REPLACE;

    long apply(long old, long operand) {
      return switch (this) {
        case ADD -> old + operand;
        case SUBTRACT -> old - operand;
        case AND -> old & operand;
        case OR -> old | operand;
        case XOR -> old ^ operand;
        case REPLACE -> operand;
      };
    }
  }

  /** ECMA-262 #sec-validateatomicaccessonintegertypedarray */
  static AtomicCell of(Object value, Object index) {
    if (value instanceof JsTypedArray array
        && !array.type.isFloat()
        && array.type != ElementType.UINT8_CLAMPED) {
      return at(array, index);
    }
    throw Errors.typeError(Errors.describe(value) + " is not an integer typed array.");
  }

  /** Likewise, for the two types that can be waited on. */
  static AtomicCell waitable(Object value, Object index, boolean mustBeShared) {
    if (!(value instanceof JsTypedArray array)
        || (array.type != ElementType.INT32 && array.type != ElementType.BIGINT64)) {
      throw Errors.typeError(Errors.describe(value) + " is not an int32 or BigInt64 typed array.");
    } else if (mustBeShared && array.buffer.shared == null) {
      throw Errors.typeError(Errors.describe(value) + " is not a shared typed array.");
    }
    return at(array, index);
  }

  private static AtomicCell at(JsTypedArray array, Object index) {
    int length = lengthOf(array);
    long wanted = Conversions.toIndex(index, BAD_INDEX);
    if (wanted >= length) {
      throw Errors.rangeError(BAD_INDEX);
    }
    return new AtomicCell(array, (int) wanted);
  }

  private static int lengthOf(JsTypedArray array) {
    if (array.isOutOfBounds()) {
      throw BufferView.outOfBoundsError("an atomic operation");
    }
    return array.length();
  }

  int byteIndex() {
    return array.byteIndex(index);
  }

  /** The element's bits, sign-extended. Converting an operand may have taken the element away. */
  long load() {
    if (index >= lengthOf(array)) {
      throw Errors.rangeError(BAD_INDEX);
    }
    SharedMemory memory = array.buffer.shared;
    return memory == null
        ? array.bitsAt(index)
        : memory.loadAtomically(byteIndex(), array.type.shift);
  }

  /** Returns the value from before (ECMA-262 #sec-atomicreadmodifywrite). */
  Object update(Update update, Object value) {
    long operand = array.type.encode(value);
    long old = load();
    while (!swap(old, update.apply(old, operand))) {
      old = load();
    }
    return array.type.decode(old);
  }

  /** Returns the value from before (ECMA-262 #sec-atomics.compareexchange). */
  Object compareExchange(Object expected, Object replacement) {
    int unused = Long.SIZE - Byte.SIZE * array.type.size();
    long wanted = (array.type.encode(expected) << unused) >> unused;
    long bits = array.type.encode(replacement);
    long old = load();
    while (old == wanted && !swap(old, bits)) {
      old = load();
    }
    return array.type.decode(old);
  }

  /** False if another thread has changed the element since it was loaded. */
  private boolean swap(long loaded, long bits) {
    SharedMemory memory = array.buffer.shared;
    if (memory != null) {
      return memory.compareAndSet(byteIndex(), array.type.shift, loaded, bits);
    }
    array.setBits(index, bits);
    return true;
  }
}
