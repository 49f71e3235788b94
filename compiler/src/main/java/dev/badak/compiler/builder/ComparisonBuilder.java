package dev.badak.compiler.builder;

import static dev.badak.runtime.value.Oddball.NULL;
import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.compiler.code.FastPaths;
import dev.badak.compiler.ir.Condition;
import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.Op;
import dev.badak.compiler.ir.Primitive;
import dev.badak.compiler.ir.Rep;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.ir.Value;
import dev.badak.interpreter.expression.Compare;
import dev.badak.interpreter.expression.InstanceOf;
import dev.badak.interpreter.expression.Is;
import dev.badak.interpreter.expression.Seen;
import dev.badak.runtime.object.Equality;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.operation.Comparison;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Oddball;
import dev.badak.runtime.value.Strings;
import dev.badak.runtime.value.Symbol;
import org.jspecify.annotations.Nullable;

/** Builds comparisons and tests of type. */
final class ComparisonBuilder {
  private static final int WITH_IDENTITY = Seen.OBJECT | Seen.NULLISH | Seen.BOOLEAN;

  private static final Routine IS_STRING = new Routine(Strings.class, "isString", Effect.NONE);
  private static final Routine ONLY_UNIT = new Routine(Strings.class, "onlyUnit", Effect.NONE);
  private static final Routine IS_OBJECT_TYPE = new Routine(Is.class, "isObjectType", Effect.NONE);
  private static final Routine IS_NUMBER = new Routine(Numbers.class, "isNumber", Effect.NONE);
  private static final Routine EQUAL_STRINGS = new Routine(Strings.class, "equal", Effect.NONE);
  private static final Routine COMPARE_STRINGS = new Routine(Strings.class, "compare", Effect.NONE);
  private static final Routine IS_KEY = new Routine(FastPaths.class, "isKey", Effect.NONE);
  private static final Routine STRICT = new Routine(Equality.class, "strict", Effect.NONE);
  private static final Routine HAS_IDENTITY =
      new Routine(FastPaths.class, "hasIdentity", Effect.NONE);
  private static final Routine IS_OBJECT_OR_NULLISH =
      new Routine(FastPaths.class, "isObjectOrNullish", Effect.NONE);
  private static final Routine IS_NUMBER_OR_BOOLEAN =
      new Routine(FastPaths.class, "isNumberOrBoolean", Effect.NONE);
  private static final Routine SAME_OR_NULLISH =
      new Routine(FastPaths.class, "sameOrBothNullish", Effect.NONE);
  private static final Routine INHERITS = new Routine(FastPaths.class, "inherits", Effect.READS);
  private static final Routine HOLDS = new Routine(Compare.class, "holds", Effect.ANY);

  private final GraphBuilder builder;
  private final Assembler as;

  ComparisonBuilder(GraphBuilder builder) {
    this.builder = builder;
    this.as = builder.as;
  }

  Value compare(Compare node, Value left, Value right) {
    Comparison operator = node.operator;
    boolean strict = operator == Comparison.STRICT_EQUAL;
    if (strict && (isUnique(left) || isUnique(right))) {
      return isUnique(right) ? as.is(left, right.data) : as.is(right, left.data);
    } else if (strict
        && (left.constant() instanceof String || right.constant() instanceof String)) {
      return right.constant() instanceof String ? isKey(left, right) : isKey(right, left);
    }
    int leftKinds = builder.numbers.kinds(left, node.leftSeen);
    int rightKinds = builder.numbers.kinds(right, node.rightSeen);
    int both = leftKinds | rightKinds;
    Condition condition = strict ? Condition.EQUAL : Condition.valueOf(operator.name());
    int numeric =
        Seen.NUMBER
            | (strict ? 0 : Seen.BOOLEAN)
            | (condition == Condition.EQUAL ? 0 : Seen.NULLISH);
    if (Seen.only(both, numeric)) {
      return numbers(
          condition, operand(left, leftKinds, condition), operand(right, rightKinds, condition));
    } else if (both == Seen.STRING) {
      requireString(left, null);
      requireString(right, null);
      return condition == Condition.EQUAL
          ? as.call(EQUAL_STRINGS, left, right)
          : as.compare(condition, as.call(COMPARE_STRINGS, left, right), as.constant(0));
    } else if (strict) {
      return strictlyEqual(left, leftKinds, right, rightKinds);
    } else if (condition == Condition.EQUAL
        && Seen.only(both, Seen.OBJECT | Seen.NULLISH)
        && !as.hasUndetectables()) {
      requireObjectOrNullish(left, leftKinds);
      requireObjectOrNullish(right, rightKinds);
      return leftKinds == Seen.OBJECT || rightKinds == Seen.OBJECT
          ? as.same(left, right)
          : as.call(SAME_OR_NULLISH, left, right);
    }
    return as.done(as.call(HOLDS, as.constant(node), left, right));
  }

  /** Whether it is a constant that only itself is strictly equal to. */
  private static boolean isUnique(Value value) {
    return value.isConstant()
        && value.data != null
        && !(value.data instanceof Number)
        && !Strings.isString(value.data);
  }

  /** Whether the value is the constant string or symbol. */
  Value isKey(Value value, Value key) {
    if (key.data instanceof Symbol) {
      return as.is(value, key.data);
    }
    if (!value.isConstant() && key.data instanceof String text && text.length() == 1) {
      return as.compare(Condition.EQUAL, onlyUnit(value), as.constant((int) text.charAt(0)));
    }
    return value.isConstant()
        ? as.constant(value.data != null && Equality.strict(value.data, requireNonNull(key.data)))
        : as.call(IS_KEY, value, key);
  }

  /** Comparisons of one value with several characters share this. */
  Value onlyUnit(Value value) {
    return value.data == ElementBuilder.ONE_CHARACTER ? value.inputs[0] : as.call(ONLY_UNIT, value);
  }

  private Value operand(Value value, int kinds, Condition condition) {
    if (condition == Condition.EQUAL
        && !Seen.only(kinds, Seen.NUMBER)
        && as.unwrap(value).rep == Rep.REFERENCE) {
      as.guard(as.call(IS_NUMBER_OR_BOOLEAN, value), "not a number");
    }
    return builder.numbers.number(value, kinds);
  }

  private Value numbers(Condition condition, Value a, Value b) {
    if (a.rep == Rep.INT && b.rep == Rep.INT) {
      return as.compare(condition, a, b);
    } else if (isUnsigned(a) && isUnsigned(b)) {
      return as.compare(condition, biased(a), biased(b));
    }
    return as.compare(condition, as.toDouble(a), as.toDouble(b));
  }

  private static boolean isUnsigned(Value value) {
    return value.op == Op.UNSIGNED || (value.constant() instanceof Integer known && known >= 0);
  }

  /** Flipping the top bit turns unsigned order into signed order. */
  private Value biased(Value unsigned) {
    return as.primitive(
        Primitive.IXOR,
        unsigned.isConstant() ? unsigned : unsigned.inputs[0],
        as.constant(Integer.MIN_VALUE));
  }

  private Value strictlyEqual(Value left, int leftKinds, Value right, int rightKinds) {
    boolean byRight = rightKinds == Seen.OBJECT || !Seen.only(leftKinds, WITH_IDENTITY);
    Value witness = byRight ? right : left;
    int kinds = byRight ? rightKinds : leftKinds;
    if (!Seen.only(kinds, WITH_IDENTITY)) {
      return as.call(STRICT, left, right);
    } else if (kinds == Seen.OBJECT) {
      as.narrow(witness, JsObject.class, "not an object");
    } else if (as.unwrap(witness).rep == Rep.REFERENCE) {
      as.guard(as.call(HAS_IDENTITY, witness), "not an object");
    }
    return as.same(left, right);
  }

  private void requireObjectOrNullish(Value value, int kinds) {
    if (kinds == Seen.OBJECT) {
      as.narrow(value, JsObject.class, "not an object");
    } else if (!value.isConstant()) {
      as.guard(as.call(IS_OBJECT_OR_NULLISH, value), "not an object");
    }
  }

  void requireString(Value value, @Nullable Label otherwise) {
    as.require(typeTest(Is.Kind.STRING, value), otherwise, "not a string");
  }

  Value typeTest(Is.Kind kind, Value given) {
    Value value = as.unwrap(given);
    if (value.isConstant()) {
      return as.constant(kind.holdsFor(value.data));
    }
    boolean isOpen =
        value.rep == Rep.REFERENCE
            && !value.isString
            && !JsObject.class.isAssignableFrom(value.type)
            && as.facts.lastShapeOf(value) == null;
    return switch (kind) {
      case UNDEFINED_VALUE -> isOpen ? as.is(value, UNDEFINED) : as.constant(false);
      case NULL_VALUE -> isOpen ? as.is(value, NULL) : as.constant(false);
      case NULLISH -> as.instanceOf(value, Oddball.class);
      case NUMBER -> isOpen ? as.call(IS_NUMBER, value) : as.constant(value.rep.isNumber());
      case STRING -> isOpen ? as.call(IS_STRING, value) : as.constant(value.isString);
      case BOOLEAN -> as.instanceOf(value, Boolean.class);
      case FUNCTION -> as.instanceOf(value, JsFunction.class);
      case OBJECT -> as.instanceOf(value, JsObject.class);
      case OBJECT_TYPE -> as.call(IS_OBJECT_TYPE, value);
      case ARGUMENT_LIST -> as.instanceOf(value, Object[].class);
    };
  }

  @Nullable Value instanceOf(InstanceOf node, Value value, Value right) {
    JsFunction type =
        right.constant() instanceof JsFunction known ? known : node.sawOther ? null : node.type;
    InstanceOf.Ordinary test = type != null && as.guesses() ? InstanceOf.ordinaryTest(type) : null;
    JsObject prototype = test == null ? null : test.expected();
    if (test == null
        || prototype == null
        || !as.holds(test.prototype())
        || !as.assume(test.hasInstance().valid())) {
      return null;
    }
    as.guard(as.is(right, type), "wrong constructor");
    Value answer = as.call(INHERITS, value, as.constant(prototype));
    as.guard(as.compare(Condition.GREATER_EQUAL, answer, as.constant(0)), "exotic object");
    return as.toBoolean(answer, node);
  }
}
