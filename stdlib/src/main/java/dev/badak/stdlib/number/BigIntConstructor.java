package dev.badak.stdlib.number;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Numbers;
import java.math.BigDecimal;
import java.math.BigInteger;

/** ECMA-262 #sec-bigint-constructor */
final class BigIntConstructor {
  private static final String BAD_WIDTH = "Invalid value: not (convertible to) a safe integer";

  private BigIntConstructor() {}

  @Builtin(name = "BigInt", length = 1, kind = Builtin.Kind.CONSTRUCTOR)
  static BigInteger construct(Realm realm, Object newTarget, Object value) {
    if (newTarget != UNDEFINED) {
      throw Errors.typeError("BigInt is not a constructor");
    }
    Object primitive = Conversions.toPrimitive(value, "number");
    if (!Numbers.isNumber(primitive)) {
      return Conversions.toBigInt(primitive);
    } else if (!Numbers.isIntegral(primitive)) {
      throw Errors.rangeError(
          "The number "
              + Errors.describe(primitive)
              + " cannot be converted to a BigInt because it is not an integer");
    }
    double number = Numbers.unbox(primitive);
    return Math.abs(number) < 0x1p63
        ? BigInteger.valueOf((long) number)
        : new BigDecimal(number).toBigInteger();
  }

  @Builtin(name = "asUintN", length = 2, pure = true)
  static BigInteger asUintN(Realm realm, Object self, Object bits, Object bigint) {
    long width = Conversions.toIndex(bits, BAD_WIDTH);
    return lowBits(Conversions.toBigInt(bigint), width);
  }

  @Builtin(name = "asIntN", length = 2, pure = true)
  static BigInteger asIntN(Realm realm, Object self, Object bits, Object bigint) {
    long width = Conversions.toIndex(bits, BAD_WIDTH);
    BigInteger value = Conversions.toBigInt(bigint);
    if (width == 0) {
      return BigInteger.ZERO;
    } else if (value.bitLength() < width) {
      return value;
    } else if (width <= Long.SIZE) {
      int unused = Long.SIZE - (int) width;
      return BigInteger.valueOf((value.longValue() << unused) >> unused);
    }
    return value.testBit((int) width - 1)
        ? lowBits(value.not(), width).not()
        : lowBits(value, width);
  }

  private static BigInteger lowBits(BigInteger value, long width) {
    if (value.signum() >= 0 && value.bitLength() <= width) {
      return value;
    } else if (width < Long.SIZE) {
      return BigInteger.valueOf(value.longValue() & ~(-1L << width));
    } else if (width == Long.SIZE) {
      return Numbers.unsigned(value.longValue());
    }
    Errors.checkBigIntSize((double) width);
    return value.and(BigInteger.ONE.shiftLeft((int) width).subtract(BigInteger.ONE));
  }
}
