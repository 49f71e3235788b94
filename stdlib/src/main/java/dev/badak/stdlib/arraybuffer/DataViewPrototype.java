package dev.badak.stdlib.arraybuffer;

import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.buffer.ElementType;
import dev.badak.runtime.buffer.JsArrayBuffer;
import dev.badak.runtime.buffer.JsDataView;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;

/**
 * ECMA-262 #sec-properties-of-the-dataview-prototype-object. Each method passes a constant size, so
 * that HotSpot folds the shared steps down to one access.
 */
final class DataViewPrototype {
  private static final String OUTSIDE = "Offset is outside the bounds of the DataView";

  private DataViewPrototype() {}

  @Builtin(name = "buffer", kind = Builtin.Kind.GETTER, pure = true)
  static JsArrayBuffer buffer(Realm realm, Object self) {
    return receiver(self, "buffer").buffer;
  }

  @Builtin(name = "byteLength", kind = Builtin.Kind.GETTER, pure = true)
  static int byteLength(Realm realm, Object self) {
    return inBounds(receiver(self, "byteLength"), "byteLength").byteLength();
  }

  @Builtin(name = "byteOffset", kind = Builtin.Kind.GETTER, pure = true)
  static int byteOffset(Realm realm, Object self) {
    return inBounds(receiver(self, "byteOffset"), "byteOffset").byteOffset;
  }

  @Builtin(name = "getInt8", length = 1, pure = true)
  static int getInt8(Realm realm, Object self, Object offset) {
    return (byte) load(self, "getInt8", offset, true, 0);
  }

  @Builtin(name = "setInt8", length = 2)
  static void setInt8(Realm realm, Object self, Object offset, Object value) {
    store(self, "setInt8", offset, value, true, ElementType.INT8, 0);
  }

  @Builtin(name = "getUint8", length = 1, pure = true)
  static int getUint8(Realm realm, Object self, Object offset) {
    return (int) load(self, "getUint8", offset, true, 0) & 0xFF;
  }

  @Builtin(name = "setUint8", length = 2)
  static void setUint8(Realm realm, Object self, Object offset, Object value) {
    store(self, "setUint8", offset, value, true, ElementType.UINT8, 0);
  }

  @Builtin(name = "getInt16", length = 1, pure = true)
  static int getInt16(Realm realm, Object self, Object offset, Object littleEndian) {
    return (short) load(self, "getInt16", offset, littleEndian, 1);
  }

  @Builtin(name = "setInt16", length = 2)
  static void setInt16(Realm realm, Object self, Object offset, Object value, Object littleEndian) {
    store(self, "setInt16", offset, value, littleEndian, ElementType.INT16, 1);
  }

  @Builtin(name = "getUint16", length = 1, pure = true)
  static int getUint16(Realm realm, Object self, Object offset, Object littleEndian) {
    return (int) load(self, "getUint16", offset, littleEndian, 1) & 0xFFFF;
  }

  @Builtin(name = "setUint16", length = 2)
  static void setUint16(
      Realm realm, Object self, Object offset, Object value, Object littleEndian) {
    store(self, "setUint16", offset, value, littleEndian, ElementType.UINT16, 1);
  }

  @Builtin(name = "getInt32", length = 1, pure = true)
  static int getInt32(Realm realm, Object self, Object offset, Object littleEndian) {
    return (int) load(self, "getInt32", offset, littleEndian, 2);
  }

  @Builtin(name = "setInt32", length = 2)
  static void setInt32(Realm realm, Object self, Object offset, Object value, Object littleEndian) {
    store(self, "setInt32", offset, value, littleEndian, ElementType.INT32, 2);
  }

  @Builtin(name = "getUint32", length = 1, pure = true)
  static double getUint32(Realm realm, Object self, Object offset, Object littleEndian) {
    return (double) (load(self, "getUint32", offset, littleEndian, 2) & 0xFFFF_FFFFL);
  }

  @Builtin(name = "setUint32", length = 2)
  static void setUint32(
      Realm realm, Object self, Object offset, Object value, Object littleEndian) {
    store(self, "setUint32", offset, value, littleEndian, ElementType.UINT32, 2);
  }

  @Builtin(name = "getFloat16", length = 1, pure = true)
  static double getFloat16(Realm realm, Object self, Object offset, Object littleEndian) {
    return Float.float16ToFloat((short) load(self, "getFloat16", offset, littleEndian, 1));
  }

  @Builtin(name = "setFloat16", length = 2)
  static void setFloat16(
      Realm realm, Object self, Object offset, Object value, Object littleEndian) {
    store(self, "setFloat16", offset, value, littleEndian, ElementType.FLOAT16, 1);
  }

  @Builtin(name = "getFloat32", length = 1, pure = true)
  static double getFloat32(Realm realm, Object self, Object offset, Object littleEndian) {
    return Float.intBitsToFloat((int) load(self, "getFloat32", offset, littleEndian, 2));
  }

  @Builtin(name = "setFloat32", length = 2)
  static void setFloat32(
      Realm realm, Object self, Object offset, Object value, Object littleEndian) {
    store(self, "setFloat32", offset, value, littleEndian, ElementType.FLOAT32, 2);
  }

  @Builtin(name = "getFloat64", length = 1, pure = true)
  static double getFloat64(Realm realm, Object self, Object offset, Object littleEndian) {
    return Double.longBitsToDouble(load(self, "getFloat64", offset, littleEndian, 3));
  }

  @Builtin(name = "setFloat64", length = 2)
  static void setFloat64(
      Realm realm, Object self, Object offset, Object value, Object littleEndian) {
    store(self, "setFloat64", offset, value, littleEndian, ElementType.FLOAT64, 3);
  }

  @Builtin(name = "getBigInt64", length = 1, pure = true)
  static Object getBigInt64(Realm realm, Object self, Object offset, Object littleEndian) {
    return ElementType.BIGINT64.decode(load(self, "getBigInt64", offset, littleEndian, 3));
  }

  @Builtin(name = "setBigInt64", length = 2)
  static void setBigInt64(
      Realm realm, Object self, Object offset, Object value, Object littleEndian) {
    store(self, "setBigInt64", offset, value, littleEndian, ElementType.BIGINT64, 3);
  }

  @Builtin(name = "getBigUint64", length = 1, pure = true)
  static Object getBigUint64(Realm realm, Object self, Object offset, Object littleEndian) {
    return ElementType.BIGUINT64.decode(load(self, "getBigUint64", offset, littleEndian, 3));
  }

  @Builtin(name = "setBigUint64", length = 2)
  static void setBigUint64(
      Realm realm, Object self, Object offset, Object value, Object littleEndian) {
    store(self, "setBigUint64", offset, value, littleEndian, ElementType.BIGUINT64, 3);
  }

  /** ECMA-262 #sec-getviewvalue; the size is {@code 1 << shift}. */
  private static long load(
      Object self, String method, Object offset, Object littleEndian, int shift) {
    JsDataView view = receiver(self, method);
    int at = locate(view, method, toIndex(offset), shift);
    return view.load(at, shift, Conversions.toBoolean(littleEndian));
  }

  /** ECMA-262 #sec-setviewvalue */
  private static void store(
      Object self,
      String method,
      Object offset,
      Object value,
      Object littleEndian,
      ElementType type,
      int shift) {
    JsDataView view = receiver(self, method);
    long index = toIndex(offset);
    long bits = type.encode(value);
    view.store(
        locate(view, method, index, shift), shift, Conversions.toBoolean(littleEndian), bits);
  }

  private static long toIndex(Object offset) {
    return offset instanceof Integer index && index >= 0
        ? index
        : Conversions.toIndex(offset, OUTSIDE);
  }

  private static int locate(JsDataView view, String method, long index, int shift) {
    if (index > Integer.MAX_VALUE || !view.fits((int) index, shift)) {
      inBounds(view, method);
      throw Errors.rangeError(OUTSIDE);
    }
    return (int) index;
  }

  private static JsDataView receiver(Object self, String method) {
    if (self instanceof JsDataView view) {
      return view;
    }
    throw Family.incompatible(self, "DataView.prototype." + method);
  }

  private static JsDataView inBounds(JsDataView view, String method) {
    if (view.isOutOfBounds()) {
      throw BufferView.outOfBoundsError("DataView.prototype." + method);
    }
    return view;
  }
}
