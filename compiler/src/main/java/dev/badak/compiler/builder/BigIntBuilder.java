package dev.badak.compiler.builder;

import dev.badak.compiler.code.FastPaths;
import dev.badak.compiler.ir.Condition;
import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.Primitive;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.ir.Value;
import dev.badak.interpreter.expression.BinaryMath;
import dev.badak.runtime.operation.Arithmetic;
import dev.badak.runtime.option.Option;
import dev.badak.runtime.value.Numbers;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Builds arithmetic on BigInts of modest size twice over: as a {@link BigInteger}, and as its low
 * 64 bits. Neither form has an effect, so the one that nothing uses is dropped.
 *
 * <pre>
 *   BigInt.asUintN(64, (h ^ x) * 31n)   =&gt;   unsigned((h.longValue() ^ x.longValue()) * 31L)
 * </pre>
 *
 * <p>Only the operands that come from elsewhere are checked. Their sizes bound every result, so no
 * step can overflow or throw.
 */
final class BigIntBuilder {
  /** The sizes that operands are checked against. Two of the first multiply within a long. */
  private static final int[] SIZES = {30, 32, 62, 64, 128};

  /** Well below the size at which arithmetic polls for interrupts, or can be refused. */
  private static final int MAX_BITS = 1024;

  private static final int LONG_BITS = Long.SIZE - 1;

  private static final Routine BIT_LENGTH = new Routine(BigInteger.class, "bitLength", Effect.NONE);
  private static final Routine LOW_BITS = new Routine(BigInteger.class, "longValue", Effect.NONE);
  private static final Routine SIGNED =
      new Routine(BigInteger.class, "valueOf", Effect.NONE, long.class);
  private static final Routine UNSIGNED = new Routine(Numbers.class, "unsigned", Effect.NONE);
  private static final Routine JOIN = new Routine(FastPaths.class, "join", Effect.NONE);
  private static final Routine APPLY =
      new Routine(Arithmetic.class, "apply", Effect.NONE, Object.class, Object.class);

  /** {@code bits} is at least its {@link BigInteger#bitLength}. */
  private record Known(Value whole, Value low, int bits, boolean natural) {
    boolean isLong() {
      return bits <= LONG_BITS;
    }

    boolean isUnsignedLong() {
      return natural && bits <= Long.SIZE;
    }
  }

  private final Assembler as;
  private final Map<Value, Known> results = new HashMap<>();

  BigIntBuilder(Assembler as) {
    this.as = as;
  }

  /** Null unless the operands have always been small enough BigInts. */
  @Nullable Value binary(BinaryMath node, Value left, Value right) {
    if (!as.guesses()
        || !as.graph.uses(Option.INTRINSICS)
        || node.leftBits < 0
        || node.rightBits < 0) {
      return null;
    }
    Known a = operand(left, node.leftBits);
    Known b = a == null ? null : operand(right, node.rightBits);
    if (a == null || b == null) {
      return null;
    }
    Arithmetic operator = node.operator;
    int widest = Math.max(a.bits, b.bits);
    boolean natural = a.natural && b.natural;
    int count =
        right.constant() instanceof BigInteger known && known.signum() >= 0 && b.bits <= 6
            ? known.intValue()
            : -1;
    return switch (operator) {
      case ADD -> result(operator, a, b, low(Primitive.LADD, a, b), widest + 1, natural);
      case SUBTRACT -> result(operator, a, b, low(Primitive.LSUB, a, b), widest + 1, false);
      case MULTIPLY ->
          result(operator, a, b, low(Primitive.LMUL, a, b), a.bits + b.bits + 1, natural);
      case BIT_OR -> result(operator, a, b, low(Primitive.LOR, a, b), widest, natural);
      case BIT_XOR -> result(operator, a, b, low(Primitive.LXOR, a, b), widest, natural);
      case BIT_AND ->
          result(
              operator,
              a,
              b,
              low(Primitive.LAND, a, b),
              Math.min(a.natural ? a.bits : widest, b.natural ? b.bits : widest),
              a.natural || b.natural);
      case SHIFT_LEFT ->
          count < 0
              ? null
              : result(
                  operator, a, b, shift(Primitive.LSHL, a.low, count), a.bits + count, a.natural);
      case SHIFT_RIGHT ->
          count < 0 || !(a.isLong() || a.isUnsignedLong())
              ? null
              : result(
                  operator,
                  a,
                  b,
                  shift(a.isLong() ? Primitive.LSHR : Primitive.LUSHR, a.low, count),
                  Math.max(0, a.bits - count),
                  a.natural);
      case DIVIDE, REMAINDER -> widest < LONG_BITS ? divide(operator, a, b) : null;
      case EXPONENT, SHIFT_RIGHT_UNSIGNED -> null;
    };
  }

  /** {@code BigInt.asIntN} and {@code asUintN}; null unless the width is known and fits a long. */
  @Nullable Value truncate(Value width, Value value, boolean signed) {
    if (!(width.constant() instanceof Integer bits) || bits < 1 || bits > Long.SIZE) {
      return null;
    }
    Known known = results.get(value);
    Value raised =
        shift(
            Primitive.LSHL,
            known != null ? known.low : as.call(LOW_BITS, narrow(value)),
            Long.SIZE - bits);
    Value low = shift(signed ? Primitive.LSHR : Primitive.LUSHR, raised, Long.SIZE - bits);
    return fromLong(low, signed ? bits - 1 : bits, !signed);
  }

  private @Nullable Known operand(Value value, int seenBits) {
    Known known = results.get(value);
    if (known != null) {
      return known;
    } else if (value.constant() instanceof BigInteger constant) {
      long low = constant.longValue();
      return new Known(
          value,
          as.call(JOIN, as.constant((int) (low >>> Integer.SIZE)), as.constant((int) low)),
          constant.bitLength(),
          constant.signum() >= 0);
    }
    for (int size : SIZES) {
      if (seenBits <= size) {
        Value whole = narrow(value);
        as.guard(
            as.compare(Condition.LESS_EQUAL, as.call(BIT_LENGTH, whole), as.constant(size)),
            "BigInt too large");
        return new Known(whole, as.call(LOW_BITS, whole), size, false);
      }
    }
    return null;
  }

  private Value narrow(Value value) {
    return as.narrow(value, BigInteger.class, "not a BigInt");
  }

  private Value low(Primitive primitive, Known a, Known b) {
    return as.primitive(primitive, a.low, b.low);
  }

  private Value shift(Primitive primitive, Value low, int count) {
    return as.primitive(primitive, low, as.constant(count));
  }

  private Value divide(Arithmetic operator, Known a, Known b) {
    Value zero = as.primitive(Primitive.I2L, as.constant(0));
    as.guard(as.not(as.compare(Condition.EQUAL, b.low, zero)), "division by zero");
    return operator == Arithmetic.DIVIDE
        ? fromLong(low(Primitive.LDIV, a, b), a.bits + 1, a.natural && b.natural)
        : fromLong(low(Primitive.LREM, a, b), Math.min(a.bits, b.bits), a.natural);
  }

  private @Nullable Value result(
      Arithmetic operator, Known a, Known b, Value low, int bits, boolean natural) {
    if (bits <= (natural ? Long.SIZE : LONG_BITS)) {
      return fromLong(low, bits, natural);
    }
    return Math.max(bits, Math.max(a.bits, b.bits)) > MAX_BITS
        ? null
        : note(
            new Known(as.call(APPLY, as.constant(operator), a.whole, b.whole), low, bits, natural));
  }

  private Value fromLong(Value low, int bits, boolean natural) {
    return note(new Known(as.call(bits <= LONG_BITS ? SIGNED : UNSIGNED, low), low, bits, natural));
  }

  private Value note(Known known) {
    results.put(known.whole, known);
    return known.whole;
  }
}
