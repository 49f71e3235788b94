package dev.badak.interpreter.lowering;

import static dev.badak.runtime.value.Oddball.NULL;

import dev.badak.grammar.ast.BinaryOperator;
import dev.badak.grammar.ast.Expression;
import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.expression.BinaryMath;
import dev.badak.interpreter.expression.Compare;
import dev.badak.interpreter.expression.Conditional;
import dev.badak.interpreter.expression.Constant;
import dev.badak.interpreter.expression.Do;
import dev.badak.interpreter.expression.HasProperty;
import dev.badak.interpreter.expression.InstanceOf;
import dev.badak.interpreter.expression.Internal;
import dev.badak.interpreter.expression.Is;
import dev.badak.interpreter.expression.Logical;
import dev.badak.interpreter.expression.Not;
import dev.badak.interpreter.expression.SetLocal;
import dev.badak.interpreter.expression.UnaryMath;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Undetectable;
import dev.badak.runtime.operation.Arithmetic;
import dev.badak.runtime.operation.Comparison;
import dev.badak.runtime.value.Keys;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Oddball;
import org.jspecify.annotations.Nullable;

/** Lowers the unary and binary operators. */
final class Operators {
  private final Lowering lowering;
  private final int position;

  Operators(Lowering lowering, int position) {
    this.lowering = lowering;
    this.position = position;
  }

  Expr unary(Expression.Unary unary) {
    Expression operand = unary.operand();
    return switch (unary.operator()) {
      case PLUS -> new UnaryMath(position, UnaryMath.Kind.PLUS, lowering.value(operand));
      case MINUS ->
          operand instanceof Expression.Literal literal && literal.value() instanceof Number number
              ? Nodes.constant(Arithmetic.negate(number))
              : new UnaryMath(position, UnaryMath.Kind.NEGATE, lowering.value(operand));
      case BIT_NOT -> new UnaryMath(position, UnaryMath.Kind.BIT_NOT, lowering.value(operand));
      case NOT ->
          operand instanceof Expression.Literal literal
              ? Nodes.constant(!Conversions.toBoolean(literal.value()))
              : new Not(lowering.value(operand));
      case VOID ->
          operand instanceof Expression.Literal
              ? Nodes.undefined()
              : new Do(lowering.expressions.effect(operand), Nodes.undefined());
      case TYPEOF ->
          new Internal(
              position,
              Internal.Kind.TYPE_OF,
              Nodes.unwrapped(operand) instanceof Expression.Identifier name
                  ? lowering.names.load(name, true)
                  : lowering.value(operand));
      case DELETE -> new Calls(lowering).delete(Nodes.unwrapped(operand));
    };
  }

  Expr binary(BinaryOperator operator, Expr left, Expr right) {
    return switch (operator) {
      case ADD -> math(Arithmetic.ADD, left, right);
      case SUBTRACT -> math(Arithmetic.SUBTRACT, left, right);
      case MULTIPLY -> math(Arithmetic.MULTIPLY, left, right);
      case DIVIDE -> math(Arithmetic.DIVIDE, left, right);
      case REMAINDER -> math(Arithmetic.REMAINDER, left, right);
      case EXPONENT -> math(Arithmetic.EXPONENT, left, right);
      case SHIFT_LEFT -> math(Arithmetic.SHIFT_LEFT, left, right);
      case SHIFT_RIGHT -> math(Arithmetic.SHIFT_RIGHT, left, right);
      case SHIFT_RIGHT_UNSIGNED -> math(Arithmetic.SHIFT_RIGHT_UNSIGNED, left, right);
      case BIT_AND -> math(Arithmetic.BIT_AND, left, right);
      case BIT_OR -> math(Arithmetic.BIT_OR, left, right);
      case BIT_XOR -> math(Arithmetic.BIT_XOR, left, right);
      case LESS -> new Compare(position, Comparison.LESS, left, right);
      case GREATER -> new Compare(position, Comparison.GREATER, left, right);
      case LESS_EQUAL -> new Compare(position, Comparison.LESS_EQUAL, left, right);
      case GREATER_EQUAL -> new Compare(position, Comparison.GREATER_EQUAL, left, right);
      case EQUAL -> equality(Comparison.EQUAL, left, right);
      case NOT_EQUAL -> new Not(equality(Comparison.EQUAL, left, right));
      case STRICT_EQUAL -> equality(Comparison.STRICT_EQUAL, left, right);
      case STRICT_NOT_EQUAL -> new Not(equality(Comparison.STRICT_EQUAL, left, right));
      case IN ->
          left instanceof Constant key
                  && key.value instanceof String text
                  && Keys.of(text) instanceof String name
              ? new HasProperty(lowering.template, position, right, name)
              : new Internal(position, Internal.Kind.IN, left, right);
      case INSTANCEOF -> new InstanceOf(position, left, right);
      case AND -> new Logical(true, left, right);
      case OR -> new Logical(false, left, right);
      case COALESCE -> {
        int kept = lowering.newSlot();
        yield new Conditional(Nodes.isNullish(new SetLocal(kept, left)), right, Nodes.local(kept));
      }
    };
  }

  private Expr math(Arithmetic operator, Expr left, Expr right) {
    if (left instanceof Constant a
        && right instanceof Constant b
        && a.value != null
        && b.value != null
        && Numbers.isNumber(a.value)
        && Numbers.isNumber(b.value)) {
      return Nodes.constant(operator.apply(a.value, b.value));
    }
    return new BinaryMath(position, operator, left, right);
  }

  private Expr equality(Comparison operator, Expr left, Expr right) {
    Expr test =
        right instanceof Constant constant
            ? typeTest(operator, left, constant.value)
            : left instanceof Constant constant ? typeTest(operator, right, constant.value) : null;
    return test != null ? test : new Compare(position, operator, left, right);
  }

  /** The comparison with a constant as a test of the type, if that is what it is. */
  private @Nullable Expr typeTest(Comparison operator, Expr operand, @Nullable Object constant) {
    if (Undetectable.existsIn(lowering.realm.agent)) {
      return null;
    }
    if (constant instanceof Oddball) {
      return new Is(
          operator == Comparison.EQUAL
              ? Is.Kind.NULLISH
              : constant == NULL ? Is.Kind.NULL_VALUE : Is.Kind.UNDEFINED_VALUE,
          operand);
    }
    if (operand instanceof Internal typeOf
        && typeOf.kind == Internal.Kind.TYPE_OF
        && constant instanceof String name) {
      Is.Kind kind =
          switch (name) {
            case "undefined" -> Is.Kind.UNDEFINED_VALUE;
            case "number" -> Is.Kind.NUMBER;
            case "string" -> Is.Kind.STRING;
            case "boolean" -> Is.Kind.BOOLEAN;
            case "function" -> Is.Kind.FUNCTION;
            case "object" -> Is.Kind.OBJECT_TYPE;
            default -> null;
          };
      return kind == null ? null : new Is(kind, typeOf.operand(0));
    }
    return null;
  }
}
