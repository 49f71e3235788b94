package dev.badak.runtime.operation;

import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Strings;
import java.math.BigInteger;

/**
 * The binary operators on numbers and BigInts (ECMA-262 #sec-applystringornumericbinaryoperator).
 */
public enum Arithmetic {
  ADD,
  SUBTRACT,
  MULTIPLY,
  DIVIDE,
  REMAINDER,
  EXPONENT,
  SHIFT_LEFT,
  SHIFT_RIGHT,
  SHIFT_RIGHT_UNSIGNED,
  BIT_AND,
  BIT_OR,
  BIT_XOR;

  /** Whether the operands are first truncated to 32 bits. */
  public boolean isBitwise() {
    return compareTo(SHIFT_LEFT) >= 0;
  }

  public Object apply(Object left, Object right) {
    if (Numbers.isNumber(left) && Numbers.isNumber(right)) {
      return Numbers.box(apply(Numbers.unbox(left), Numbers.unbox(right)));
    }
    if (left instanceof BigInteger x && right instanceof BigInteger y) {
      return apply(x, y);
    }
    Object a = left;
    Object b = right;
    if (this == ADD) {
      a = Conversions.toPrimitive(a, "default");
      b = Conversions.toPrimitive(b, "default");
      if (Strings.isString(a) || Strings.isString(b)) {
        return concat(Conversions.toStringValue(a), Conversions.toStringValue(b));
      }
    }
    a = Conversions.toNumeric(a);
    b = Conversions.toNumeric(b);
    if (a instanceof BigInteger x && b instanceof BigInteger y) {
      return apply(x, y);
    } else if (a instanceof BigInteger || b instanceof BigInteger) {
      throw Errors.typeError("Cannot mix BigInt and other types, use explicit conversions");
    }
    return Numbers.box(apply(Numbers.unbox(a), Numbers.unbox(b)));
  }

  public double apply(double a, double b) {
    return switch (this) {
      case ADD -> a + b;
      case SUBTRACT -> a - b;
      case MULTIPLY -> a * b;
      case DIVIDE -> a / b;
      case REMAINDER -> Numbers.remainder(a, b);
      case EXPONENT -> Math.pow(a, b);
      case SHIFT_LEFT -> Numbers.toInt32(a) << Numbers.toInt32(b);
      case SHIFT_RIGHT -> Numbers.toInt32(a) >> Numbers.toInt32(b);
      case SHIFT_RIGHT_UNSIGNED ->
          (double) Integer.toUnsignedLong(Numbers.toInt32(a) >>> Numbers.toInt32(b));
      case BIT_AND -> Numbers.toInt32(a) & Numbers.toInt32(b);
      case BIT_OR -> Numbers.toInt32(a) | Numbers.toInt32(b);
      case BIT_XOR -> Numbers.toInt32(a) ^ Numbers.toInt32(b);
    };
  }

  private BigInteger apply(BigInteger a, BigInteger b) {
    if ((this == DIVIDE || this == REMAINDER) && b.signum() == 0) {
      throw Errors.rangeError("Division by zero");
    } else if (compareTo(MULTIPLY) > 0
        && a.bitLength() < Long.SIZE - 1
        && b.bitLength() < Long.SIZE - 1) {
      // Fast path: for these the JDK has none of its own.
      long x = a.longValue();
      long y = b.longValue();
      switch (this) {
        case DIVIDE -> {
          return BigInteger.valueOf(x / y);
        }
        case REMAINDER -> {
          return BigInteger.valueOf(x % y);
        }
        case BIT_AND -> {
          return BigInteger.valueOf(x & y);
        }
        case BIT_OR -> {
          return BigInteger.valueOf(x | y);
        }
        case BIT_XOR -> {
          return BigInteger.valueOf(x ^ y);
        }
        default -> {}
      }
    }
    return switch (this) {
      case ADD -> a.add(b);
      case SUBTRACT -> a.subtract(b);
      case MULTIPLY -> {
        Errors.checkBigIntSize((double) a.bitLength() + b.bitLength());
        yield a.multiply(b);
      }
      case DIVIDE -> Errors.checkBigInt(a).divide(b);
      case REMAINDER -> Errors.checkBigInt(a).remainder(b);
      case EXPONENT -> power(a, b);
      case SHIFT_LEFT -> shift(a, b);
      case SHIFT_RIGHT -> shift(a, b.negate());
      case SHIFT_RIGHT_UNSIGNED ->
          throw Errors.typeError("BigInts have no unsigned right shift, use >> instead");
      case BIT_AND -> a.and(b);
      case BIT_OR -> a.or(b);
      case BIT_XOR -> a.xor(b);
    };
  }

  private static BigInteger power(BigInteger base, BigInteger exponent) {
    if (exponent.signum() < 0) {
      throw Errors.rangeError("Exponent must be non-negative");
    }
    int bits = base.abs().bitLength();
    if (bits <= 1) {
      return base.pow(exponent.signum() == 0 ? 0 : exponent.testBit(0) ? 1 : 2);
    }
    int dropped = Math.max(0, bits - Long.SIZE);
    double leading = base.abs().shiftRight(dropped).doubleValue();
    Errors.checkBigIntSize((dropped + Math.log(leading) / Math.log(2)) * exponent.doubleValue());
    return base.pow(exponent.intValue());
  }

  private static BigInteger shift(BigInteger value, BigInteger left) {
    if (value.signum() != 0) {
      Errors.checkBigIntSize(value.bitLength() + left.doubleValue());
    }
    return value.shiftLeft((int) Math.max(left.doubleValue(), -Integer.MAX_VALUE));
  }

  /** Joins two string values. */
  public static Object concat(Object left, Object right) {
    long length = (long) Strings.length(left) + Strings.length(right);
    // A rope reserves its room only when it is flattened.
    if (length > Strings.MAX_LENGTH) {
      Errors.checkStringLength(length);
    }
    return Strings.join(left, right);
  }

  public static Object negate(Object value) {
    Object numeric = Conversions.toNumeric(value);
    return numeric instanceof BigInteger integer
        ? integer.negate()
        : Numbers.box(-Numbers.unbox(numeric));
  }

  public static Object bitNot(Object value) {
    Object numeric = Conversions.toNumeric(value);
    return numeric instanceof BigInteger integer ? integer.not() : ~Conversions.toInt32(numeric);
  }

  /** The result of {@code ++} or {@code --}. */
  public static Object step(Object value, int delta) {
    Object numeric = Conversions.toNumeric(value);
    return numeric instanceof BigInteger integer
        ? integer.add(BigInteger.valueOf(delta))
        : Numbers.box(Numbers.unbox(numeric) + delta);
  }
}
