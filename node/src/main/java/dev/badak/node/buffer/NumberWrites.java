package dev.badak.node.buffer;

import static dev.badak.node.buffer.NumberLayout.BIG;
import static dev.badak.node.buffer.NumberLayout.LITTLE;
import static dev.badak.node.buffer.NumberLayout.bitsOfBigInt;
import static dev.badak.node.buffer.NumberLayout.putBits;
import static dev.badak.node.buffer.NumberLayout.putSigned;
import static dev.badak.node.buffer.NumberLayout.putUnsigned;
import static dev.badak.node.buffer.NumberLayout.size;
import static dev.badak.runtime.object.Attributes.ALL;
import static dev.badak.runtime.object.Conversions.toNumber;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Realm;

/**
 * The methods of buffers that write numbers. Each is its own, so that compiled code can inline it.
 */
final class NumberWrites {
  private NumberWrites() {}

  @Builtin(name = "writeUInt8", length = 1, aliases = "writeUint8", attributes = ALL)
  static int writeUint8(Realm realm, Object self, Object value, Object offset) {
    return putUnsigned(self, value, offset, 1, LITTLE);
  }

  @Builtin(name = "writeInt8", length = 1, attributes = ALL)
  static int writeInt8(Realm realm, Object self, Object value, Object offset) {
    return putSigned(self, value, offset, 1, LITTLE);
  }

  @Builtin(name = "writeUInt16LE", length = 1, aliases = "writeUint16LE", attributes = ALL)
  static int writeUint16Little(Realm realm, Object self, Object value, Object offset) {
    return putUnsigned(self, value, offset, 2, LITTLE);
  }

  @Builtin(name = "writeUInt16BE", length = 1, aliases = "writeUint16BE", attributes = ALL)
  static int writeUint16Big(Realm realm, Object self, Object value, Object offset) {
    return putUnsigned(self, value, offset, 2, BIG);
  }

  @Builtin(name = "writeInt16LE", length = 1, attributes = ALL)
  static int writeInt16Little(Realm realm, Object self, Object value, Object offset) {
    return putSigned(self, value, offset, 2, LITTLE);
  }

  @Builtin(name = "writeInt16BE", length = 1, attributes = ALL)
  static int writeInt16Big(Realm realm, Object self, Object value, Object offset) {
    return putSigned(self, value, offset, 2, BIG);
  }

  @Builtin(name = "writeUInt32LE", length = 1, aliases = "writeUint32LE", attributes = ALL)
  static int writeUint32Little(Realm realm, Object self, Object value, Object offset) {
    return putUnsigned(self, value, offset, 4, LITTLE);
  }

  @Builtin(name = "writeUInt32BE", length = 1, aliases = "writeUint32BE", attributes = ALL)
  static int writeUint32Big(Realm realm, Object self, Object value, Object offset) {
    return putUnsigned(self, value, offset, 4, BIG);
  }

  @Builtin(name = "writeInt32LE", length = 1, attributes = ALL)
  static int writeInt32Little(Realm realm, Object self, Object value, Object offset) {
    return putSigned(self, value, offset, 4, LITTLE);
  }

  @Builtin(name = "writeInt32BE", length = 1, attributes = ALL)
  static int writeInt32Big(Realm realm, Object self, Object value, Object offset) {
    return putSigned(self, value, offset, 4, BIG);
  }

  @Builtin(name = "writeUIntLE", length = 3, aliases = "writeUintLE", attributes = ALL)
  static int writeUintLittle(
      Realm realm, Object self, Object value, Object offset, Object byteLength) {
    return putUnsigned(self, value, offset, size(offset, byteLength), LITTLE);
  }

  @Builtin(name = "writeUIntBE", length = 3, aliases = "writeUintBE", attributes = ALL)
  static int writeUintBig(
      Realm realm, Object self, Object value, Object offset, Object byteLength) {
    return putUnsigned(self, value, offset, size(offset, byteLength), BIG);
  }

  @Builtin(name = "writeIntLE", length = 3, attributes = ALL)
  static int writeIntLittle(
      Realm realm, Object self, Object value, Object offset, Object byteLength) {
    return putSigned(self, value, offset, size(offset, byteLength), LITTLE);
  }

  @Builtin(name = "writeIntBE", length = 3, attributes = ALL)
  static int writeIntBig(Realm realm, Object self, Object value, Object offset, Object byteLength) {
    return putSigned(self, value, offset, size(offset, byteLength), BIG);
  }

  @Builtin(name = "writeFloatLE", length = 1, attributes = ALL)
  static int writeFloatLittle(Realm realm, Object self, Object value, Object offset) {
    return putBits(self, Float.floatToIntBits((float) toNumber(value)), offset, 4, LITTLE);
  }

  @Builtin(name = "writeDoubleLE", length = 1, attributes = ALL)
  static int writeDoubleLittle(Realm realm, Object self, Object value, Object offset) {
    return putBits(self, Double.doubleToLongBits(toNumber(value)), offset, 8, LITTLE);
  }

  @Builtin(name = "writeBigInt64LE", length = 1, attributes = ALL)
  static int writeBigInt64Little(Realm realm, Object self, Object value, Object offset) {
    return putBits(self, bitsOfBigInt(value, true), offset, 8, LITTLE);
  }

  @Builtin(name = "writeBigUInt64LE", length = 1, aliases = "writeBigUint64LE", attributes = ALL)
  static int writeBigUint64Little(Realm realm, Object self, Object value, Object offset) {
    return putBits(self, bitsOfBigInt(value, false), offset, 8, LITTLE);
  }

  @Builtin(name = "writeFloatBE", length = 1, attributes = ALL)
  static int writeFloatBig(Realm realm, Object self, Object value, Object offset) {
    return putBits(self, Float.floatToIntBits((float) toNumber(value)), offset, 4, BIG);
  }

  @Builtin(name = "writeDoubleBE", length = 1, attributes = ALL)
  static int writeDoubleBig(Realm realm, Object self, Object value, Object offset) {
    return putBits(self, Double.doubleToLongBits(toNumber(value)), offset, 8, BIG);
  }

  @Builtin(name = "writeBigInt64BE", length = 1, attributes = ALL)
  static int writeBigInt64Big(Realm realm, Object self, Object value, Object offset) {
    return putBits(self, bitsOfBigInt(value, true), offset, 8, BIG);
  }

  @Builtin(name = "writeBigUInt64BE", length = 1, aliases = "writeBigUint64BE", attributes = ALL)
  static int writeBigUint64Big(Realm realm, Object self, Object value, Object offset) {
    return putBits(self, bitsOfBigInt(value, false), offset, 8, BIG);
  }
}
