package dev.badak.node.buffer;

import static dev.badak.node.buffer.NumberLayout.BIG;
import static dev.badak.node.buffer.NumberLayout.LITTLE;
import static dev.badak.node.buffer.NumberLayout.signed;
import static dev.badak.node.buffer.NumberLayout.size;
import static dev.badak.node.buffer.NumberLayout.unsigned;
import static dev.badak.runtime.object.Attributes.ALL;

import dev.badak.runtime.buffer.ElementType;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Realm;
import java.math.BigInteger;

/**
 * The methods of buffers that read numbers. Each is its own, so that compiled code can inline it.
 */
final class NumberReads {
  private NumberReads() {}

  @Builtin(name = "readUInt8", aliases = "readUint8", attributes = ALL)
  static int readUint8(Realm realm, Object self, Object offset) {
    return (int) unsigned(self, offset, 1, LITTLE);
  }

  @Builtin(name = "readInt8", attributes = ALL)
  static int readInt8(Realm realm, Object self, Object offset) {
    return (int) signed(self, offset, 1, LITTLE);
  }

  @Builtin(name = "readUInt16LE", aliases = "readUint16LE", attributes = ALL)
  static int readUint16Little(Realm realm, Object self, Object offset) {
    return (int) unsigned(self, offset, 2, LITTLE);
  }

  @Builtin(name = "readUInt16BE", aliases = "readUint16BE", attributes = ALL)
  static int readUint16Big(Realm realm, Object self, Object offset) {
    return (int) unsigned(self, offset, 2, BIG);
  }

  @Builtin(name = "readInt16LE", attributes = ALL)
  static int readInt16Little(Realm realm, Object self, Object offset) {
    return (int) signed(self, offset, 2, LITTLE);
  }

  @Builtin(name = "readInt16BE", attributes = ALL)
  static int readInt16Big(Realm realm, Object self, Object offset) {
    return (int) signed(self, offset, 2, BIG);
  }

  @Builtin(name = "readUInt32LE", aliases = "readUint32LE", attributes = ALL)
  static long readUint32Little(Realm realm, Object self, Object offset) {
    return unsigned(self, offset, 4, LITTLE);
  }

  @Builtin(name = "readUInt32BE", aliases = "readUint32BE", attributes = ALL)
  static long readUint32Big(Realm realm, Object self, Object offset) {
    return unsigned(self, offset, 4, BIG);
  }

  @Builtin(name = "readInt32LE", attributes = ALL)
  static int readInt32Little(Realm realm, Object self, Object offset) {
    return (int) signed(self, offset, 4, LITTLE);
  }

  @Builtin(name = "readInt32BE", attributes = ALL)
  static int readInt32Big(Realm realm, Object self, Object offset) {
    return (int) signed(self, offset, 4, BIG);
  }

  @Builtin(name = "readUIntLE", length = 2, aliases = "readUintLE", attributes = ALL)
  static long readUintLittle(Realm realm, Object self, Object offset, Object byteLength) {
    return unsigned(self, offset, size(offset, byteLength), LITTLE);
  }

  @Builtin(name = "readUIntBE", length = 2, aliases = "readUintBE", attributes = ALL)
  static long readUintBig(Realm realm, Object self, Object offset, Object byteLength) {
    return unsigned(self, offset, size(offset, byteLength), BIG);
  }

  @Builtin(name = "readIntLE", length = 2, attributes = ALL)
  static long readIntLittle(Realm realm, Object self, Object offset, Object byteLength) {
    return signed(self, offset, size(offset, byteLength), LITTLE);
  }

  @Builtin(name = "readIntBE", length = 2, attributes = ALL)
  static long readIntBig(Realm realm, Object self, Object offset, Object byteLength) {
    return signed(self, offset, size(offset, byteLength), BIG);
  }

  @Builtin(name = "readFloatLE", attributes = ALL)
  static double readFloatLittle(Realm realm, Object self, Object offset) {
    return Float.intBitsToFloat((int) signed(self, offset, 4, LITTLE));
  }

  @Builtin(name = "readDoubleLE", attributes = ALL)
  static double readDoubleLittle(Realm realm, Object self, Object offset) {
    return Double.longBitsToDouble(signed(self, offset, 8, LITTLE));
  }

  @Builtin(name = "readBigInt64LE", attributes = ALL)
  static Object readBigInt64Little(Realm realm, Object self, Object offset) {
    return BigInteger.valueOf(signed(self, offset, 8, LITTLE));
  }

  @Builtin(name = "readBigUInt64LE", aliases = "readBigUint64LE", attributes = ALL)
  static Object readBigUint64Little(Realm realm, Object self, Object offset) {
    return ElementType.BIGUINT64.decode(signed(self, offset, 8, LITTLE));
  }

  @Builtin(name = "readFloatBE", attributes = ALL)
  static double readFloatBig(Realm realm, Object self, Object offset) {
    return Float.intBitsToFloat((int) signed(self, offset, 4, BIG));
  }

  @Builtin(name = "readDoubleBE", attributes = ALL)
  static double readDoubleBig(Realm realm, Object self, Object offset) {
    return Double.longBitsToDouble(signed(self, offset, 8, BIG));
  }

  @Builtin(name = "readBigInt64BE", attributes = ALL)
  static Object readBigInt64Big(Realm realm, Object self, Object offset) {
    return BigInteger.valueOf(signed(self, offset, 8, BIG));
  }

  @Builtin(name = "readBigUInt64BE", aliases = "readBigUint64BE", attributes = ALL)
  static Object readBigUint64Big(Realm realm, Object self, Object offset) {
    return ElementType.BIGUINT64.decode(signed(self, offset, 8, BIG));
  }
}
