package dev.badak.stdlib.number;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.PrimitiveWrapper;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.intl.number.JsNumberFormat;
import java.math.BigInteger;

/** ECMA-262 #sec-properties-of-the-bigint-prototype-object */
final class BigIntPrototype {
  private BigIntPrototype() {}

  @Builtin(name = "toLocaleString")
  static String toLocaleString(Realm realm, Object self, Object locales, Object options) {
    BigInteger value = thisBigInt(self, "toLocaleString");
    return JsNumberFormat.localize(
        realm, value, locales, options, "BigInt.prototype.toLocaleString");
  }

  @Builtin(name = "toString", pure = true)
  static String toText(Realm realm, Object self, Object radix) {
    return thisBigInt(self, "toString").toString(RadixText.toRadix(radix));
  }

  @Builtin(name = "valueOf", pure = true)
  static BigInteger valueOf(Realm realm, Object self) {
    return thisBigInt(self, "valueOf");
  }

  private static BigInteger thisBigInt(Object self, String method) {
    Object value = self instanceof PrimitiveWrapper wrapper ? wrapper.value() : self;
    if (value instanceof BigInteger integer) {
      return integer;
    }
    throw Errors.typeError("BigInt.prototype." + method + " requires that 'this' be a BigInt");
  }
}
