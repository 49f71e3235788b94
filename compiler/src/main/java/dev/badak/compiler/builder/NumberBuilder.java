package dev.badak.compiler.builder;

import dev.badak.compiler.code.FastPaths;
import dev.badak.compiler.ir.Condition;
import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.Exact;
import dev.badak.compiler.ir.Op;
import dev.badak.compiler.ir.Primitive;
import dev.badak.compiler.ir.Rep;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.ir.Value;
import dev.badak.interpreter.expression.BinaryMath;
import dev.badak.interpreter.expression.Seen;
import dev.badak.interpreter.expression.UnaryMath;
import dev.badak.interpreter.statement.Switch;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.operation.Arithmetic;
import dev.badak.runtime.value.Numbers;
import org.jspecify.annotations.Nullable;

/** Builds arithmetic: on ints while they have sufficed, then on doubles, and then generically. */
final class NumberBuilder {
  static final int NUMBER_LIKE = Seen.NUMBER | Seen.NULLISH | Seen.BOOLEAN;

  /** A sum of this many ints is still exact as a double, with room to spare. */
  private static final int MAX_SUM_DEPTH = 12;

  private static final Routine IS_NUMBER_LIKE =
      new Routine(FastPaths.class, "isNumberLike", Effect.NONE);
  private static final Routine TO_NUMBER = new Routine(Conversions.class, "toNumber", Effect.NONE);
  private static final Routine REMAINDER = new Routine(Numbers.class, "remainder", Effect.NONE);
  private static final Routine POW = new Routine(Math.class, "pow", Effect.NONE);
  private static final Routine KEY_OF = new Routine(Switch.class, "keyOf", Effect.NONE);
  private static final Routine CONCAT = new Routine(FastPaths.class, "concat", Effect.ALLOCATES);
  private static final Routine IS_PRIMITIVE_TEXT =
      new Routine(FastPaths.class, "isPrimitiveText", Effect.NONE);
  private static final Routine TO_STRING =
      new Routine(Conversions.class, "toStringValue", Effect.NONE);

  private final GraphBuilder builder;
  private final Assembler as;

  NumberBuilder(GraphBuilder builder) {
    this.builder = builder;
    this.as = builder.as;
  }

  /** The kinds to expect of an operand: what the graph proves, or else what the feedback says. */
  int kinds(Value given, int seen) {
    Value value = as.unwrap(given);
    if (value.isConstant() && value.data != null) {
      return Seen.of(value.data);
    }
    return switch (value.rep) {
      case INT -> Seen.INT;
      case DOUBLE -> Seen.DOUBLE;
      case BOOLEAN -> Seen.BOOLEAN;
      default ->
          value.isString ? Seen.STRING : !as.guesses() ? Seen.ANY : seen == 0 ? Seen.INT : seen;
    };
  }

  /** An operand of kinds that convert to a number simply, as an int or a double. */
  Value number(Value value, int kinds) {
    if (kinds == Seen.INT) {
      return as.toInt(value);
    } else if (Seen.only(kinds, Seen.NUMBER)) {
      return as.toDouble(value);
    } else if (as.unwrap(value).rep == Rep.BOOLEAN) {
      return as.primitive(Primitive.IAND, as.unwrap(value), as.constant(1));
    } else if (!value.isConstant()) {
      as.guard(as.call(IS_NUMBER_LIKE, value), "not a number");
    }
    return as.call(TO_NUMBER, value);
  }

  /** The operand's low 32 bits. */
  Value truncated(Value value, int kinds) {
    boolean boxed = as.unwrap(value).rep == Rep.REFERENCE;
    return boxed && kinds != Seen.INT && Seen.only(kinds, Seen.NUMBER)
        ? as.checked(Op.TRUNCATE, int.class, value, "not a number")
        : truncate(number(value, kinds));
  }

  private Value truncate(Value number) {
    if (number.rep == Rep.INT) {
      return number;
    } else if (number.constant() instanceof Double known) {
      return as.constant(Numbers.toInt32(known));
    } else if (!isSumOfInts(number, 0)) {
      return as.emit(Op.TRUNCATE, int.class, Effect.NONE, null, number);
    }
    return number.op != Op.PRIMITIVE
        ? number.inputs[0]
        : as.primitive(
            number.is(Primitive.DADD) ? Primitive.IADD : Primitive.ISUB,
            truncate(number.inputs[0]),
            truncate(number.inputs[1]));
  }

  /** Whether the double is exact, so that its low bits can be computed from its operands' alone. */
  private static boolean isSumOfInts(Value value, int depth) {
    if (value.is(Primitive.DADD) || value.is(Primitive.DSUB)) {
      return depth < MAX_SUM_DEPTH
          && isSumOfInts(value.inputs[0], depth + 1)
          && isSumOfInts(value.inputs[1], depth + 1);
    }
    return value.op == Op.UNSIGNED
        || (value.op == Op.TO_DOUBLE && value.inputs[0].rep == Rep.INT)
        || (value.constant() instanceof Double known
            && known == Math.rint(known)
            && Math.abs(known) <= 0x1p32);
  }

  @Nullable Value binary(BinaryMath node, Value left, Value right) {
    int leftKinds = kinds(left, node.leftSeen);
    int rightKinds = kinds(right, node.rightSeen);
    if ((leftKinds | rightKinds) == Seen.OTHER) {
      return builder.bigInts.binary(node, left, right);
    } else if (!Seen.only(leftKinds | rightKinds, NUMBER_LIKE)) {
      boolean joins =
          node.operator == Arithmetic.ADD
              && (leftKinds == Seen.STRING || rightKinds == Seen.STRING)
              && Seen.only(leftKinds | rightKinds, NUMBER_LIKE | Seen.STRING)
              && as.guesses();
      return joins ? concat(text(left, leftKinds), text(right, rightKinds)) : null;
    }
    boolean expectsInt = !node.sawWideResult && as.guesses();
    if (node.operator.isBitwise()) {
      return bitwise(
          node.operator, truncated(left, leftKinds), truncated(right, rightKinds), expectsInt);
    }
    Value a = number(left, leftKinds);
    Value b = number(right, rightKinds);
    boolean onInts = a.rep == Rep.INT && b.rep == Rep.INT && expectsInt;
    Value exact = onInts ? exactly(node, a, b) : null;
    if (exact != null) {
      return exact;
    }
    a = as.toDouble(a);
    b = as.toDouble(b);
    Value result =
        switch (node.operator) {
          case ADD -> as.primitive(Primitive.DADD, a, b);
          case SUBTRACT -> as.primitive(Primitive.DSUB, a, b);
          case MULTIPLY -> as.primitive(Primitive.DMUL, a, b);
          case DIVIDE -> as.primitive(Primitive.DDIV, a, b);
          default -> as.call(node.operator == Arithmetic.REMAINDER ? REMAINDER : POW, a, b);
        };
    return onInts ? as.toInt(result) : result;
  }

  private @Nullable Value exactly(BinaryMath node, Value a, Value b) {
    return switch (node.operator) {
      case ADD -> exact(Exact.ADD, a, b);
      case SUBTRACT -> exact(Exact.SUBTRACT, a, b);
      case MULTIPLY -> exact(isPositive(a) || isPositive(b) ? Exact.SCALE : Exact.MULTIPLY, a, b);
      case REMAINDER -> {
        // The interpreter's fast path records nothing, and takes only what is checked here.
        if (node.leftSeen != 0) {
          yield null;
        }
        as.guard(as.compare(Condition.GREATER_EQUAL, a, as.constant(0)), "negative operand");
        as.guard(as.compare(Condition.GREATER, b, as.constant(0)), "negative operand");
        yield as.primitive(Primitive.IREM, a, b);
      }
      default -> null;
    };
  }

  private static boolean isPositive(Value value) {
    return value.constant() instanceof Integer known && known > 0;
  }

  private Value exact(Routine routine, Value a, Value b) {
    if (routine == Exact.ADD && Integer.valueOf(0).equals(b.constant())) {
      return a;
    }
    Value result = as.emit(Op.EXACT, int.class, Effect.CHECKS, routine, a, b);
    result.check = as.check("int overflow");
    return result;
  }

  private Value bitwise(Arithmetic operator, Value a, Value b, boolean expectsInt) {
    boolean byZero =
        Integer.valueOf(0).equals(b.constant())
            && operator != Arithmetic.BIT_AND
            && a.op != Op.EXACT;
    Value result =
        byZero
            ? a
            : as.primitive(
                switch (operator) {
                  case SHIFT_LEFT -> Primitive.ISHL;
                  case SHIFT_RIGHT -> Primitive.ISHR;
                  case SHIFT_RIGHT_UNSIGNED -> Primitive.IUSHR;
                  case BIT_AND -> Primitive.IAND;
                  case BIT_OR -> Primitive.IOR;
                  default -> Primitive.IXOR;
                },
                a,
                b);
    if (operator != Arithmetic.SHIFT_RIGHT_UNSIGNED
        || (b.constant() instanceof Integer shift && (shift & 31) != 0)) {
      return result;
    } else if (!expectsInt) {
      return as.emit(Op.UNSIGNED, double.class, Effect.NONE, null, result);
    }
    as.guard(as.compare(Condition.GREATER_EQUAL, result, as.constant(0)), "int overflow");
    return result;
  }

  @Nullable Value unary(UnaryMath node, Value operand) {
    int kinds = kinds(operand, node.seen);
    if (node.kind == UnaryMath.Kind.TO_STRING) {
      return Seen.only(kinds, NUMBER_LIKE | Seen.STRING)
          ? text(operand, kinds == Seen.STRING ? kinds : Seen.ANY)
          : null;
    } else if (!Seen.only(kinds, NUMBER_LIKE)) {
      return null;
    } else if (node.kind == UnaryMath.Kind.BIT_NOT) {
      return as.primitive(Primitive.IXOR, truncated(operand, kinds), as.constant(-1));
    }
    Value value = number(operand, kinds);
    boolean onInt = value.rep == Rep.INT && !node.sawWideResult && as.guesses();
    if (node.kind == UnaryMath.Kind.NEGATE) {
      if (onInt) {
        Value magnitude = as.primitive(Primitive.IAND, value, as.constant(Integer.MAX_VALUE));
        as.guard(as.compare(Condition.GREATER, magnitude, as.constant(0)), "int overflow");
      }
      return onInt
          ? as.primitive(Primitive.INEG, value)
          : as.primitive(Primitive.DNEG, as.toDouble(value));
    } else if (node.kind != UnaryMath.Kind.INCREMENT && node.kind != UnaryMath.Kind.DECREMENT) {
      return value;
    }
    boolean up = node.kind == UnaryMath.Kind.INCREMENT;
    if (!onInt) {
      return as.primitive(Primitive.DADD, as.toDouble(value), as.constant(up ? 1.0 : -1.0));
    }
    // Unlike an exact addition, this test is one that HotSpot removes from a counted loop.
    as.guard(
        as.compare(
            up ? Condition.LESS : Condition.GREATER,
            value,
            as.constant(up ? Integer.MAX_VALUE : Integer.MIN_VALUE)),
        "int overflow");
    return as.primitive(Primitive.IADD, value, as.constant(up ? 1 : -1));
  }

  Value switchKey(Switch node, Value selector) {
    if (as.unwrap(selector).rep == Rep.INT) {
      return as.unwrap(selector);
    }
    return as.call(KEY_OF, selector, as.constant(node.unusedKey()));
  }

  /** A primitive operand as a string. */
  private Value text(Value value, int kinds) {
    if (kinds == Seen.STRING || value.isString) {
      builder.comparisons.requireString(value, null);
      return value;
    } else if (as.unwrap(value).rep == Rep.REFERENCE) {
      as.guard(as.call(IS_PRIMITIVE_TEXT, value), "not a primitive");
    }
    Value text = as.call(TO_STRING, value);
    text.isString = true;
    return text;
  }

  private Value concat(Value left, Value right) {
    Value joined = as.call(CONCAT, left, right);
    as.guard(as.not(as.is(joined, null)), "string too long");
    joined.isString = true;
    return joined;
  }
}
