package dev.badak.grammar.syntax;

import static java.util.Objects.requireNonNull;

import dev.badak.grammar.ast.BinaryOperator;
import dev.badak.grammar.ast.Expression;
import dev.badak.grammar.ast.Pattern;
import dev.badak.grammar.ast.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Builds the expressions that have an operator, and folds binary ones by precedence. */
final class OperatorBuilder {
  /** A binary operator that waits for its right operand, above those that bind less tightly. */
  record Pending(
      Expression left,
      BinaryOperator operator,
      int precedence,
      int position,
      @Nullable Pending below) {}

  static final String INVALID_LEFT = "Invalid left-hand side in assignment";

  private final ParseState state;
  private final Patterns patterns;

  /** Stands for the {@code #name} just read, until its {@code in} takes it. */
  private Expression.@Nullable Identifier privateOperand;

  OperatorBuilder(ParseState state, Patterns patterns) {
    this.state = state;
    this.patterns = patterns;
  }

  /** Takes an operand and the operator after it. */
  Pending shift(@Nullable Pending stack, Expression operand, Lexeme token) {
    BinaryOperator operator = binary(token.type);
    int precedence = precedence(operator);
    int weakestReduced = precedence;
    if (operator == BinaryOperator.EXPONENT) {
      if (operand instanceof Expression.Unary || operand instanceof Expression.Await) {
        throw state.error(
            operand.position(),
            "Unary operator used immediately before exponentiation expression. Parenthesis must be"
                + " used to disambiguate operator precedence");
      }
      weakestReduced++;
    }
    Expression left = operand;
    Pending rest = stack;
    for (; rest != null && rest.precedence >= weakestReduced; rest = rest.below) {
      left = combine(rest, left);
    }
    return new Pending(left, operator, precedence, token.start(), rest);
  }

  /** Takes the last operand. */
  Expression reduce(@Nullable Pending stack, Expression operand) {
    Expression right = operand;
    for (Pending rest = stack; rest != null; rest = rest.below) {
      right = combine(rest, right);
    }
    return right;
  }

  private Expression combine(Pending pending, Expression right) {
    BinaryOperator operator = pending.operator;
    if (right == privateOperand) {
      throw state.error(
          right.position(),
          "Unexpected identifier '" + requireNonNull(privateOperand).name() + "'");
    }
    if (operator == BinaryOperator.IN
        && pending.left instanceof Expression.Identifier name
        && name.name().startsWith("#")) {
      return new Expression.PrivateIn(pending.position, name.name(), right);
    }
    // `??` binds least of all, so any mix has it on top.
    if (operator == BinaryOperator.COALESCE) {
      checkUnmixed(pending.left, pending.position);
      checkUnmixed(right, pending.position);
    }
    return new Expression.Binary(pending.position, operator, pending.left, right);
  }

  private void checkUnmixed(Expression operand, int coalesce) {
    if (operand instanceof Expression.Binary binary
        && (binary.operator() == BinaryOperator.AND || binary.operator() == BinaryOperator.OR)) {
      int later = Math.max(coalesce, binary.position());
      throw state.error(
          later,
          "Unexpected token '" + state.tokens.source().text().substring(later, later + 2) + "'");
    }
  }

  Expression privateOperand(Lexeme name, boolean allowIn) {
    if (!allowIn || state.tokens.type() != JsLexer.IN) {
      throw state.unexpected(name);
    }
    state.privateUses.add(name);
    privateOperand = new Expression.Identifier(name.start(), name.name());
    return privateOperand;
  }

  Expression prefix(Lexeme token, Expression operand) {
    int at = token.start();
    return switch (token.type) {
      case JsLexer.NOT -> new Expression.Unary(at, UnaryOperator.NOT, operand);
      case JsLexer.PLUS -> new Expression.Unary(at, UnaryOperator.PLUS, operand);
      case JsLexer.MINUS -> new Expression.Unary(at, UnaryOperator.MINUS, operand);
      case JsLexer.TILDE -> new Expression.Unary(at, UnaryOperator.BIT_NOT, operand);
      case JsLexer.TYPEOF -> new Expression.Unary(at, UnaryOperator.TYPEOF, operand);
      case JsLexer.VOID -> new Expression.Unary(at, UnaryOperator.VOID, operand);
      case JsLexer.DELETE -> new Expression.Unary(at, UnaryOperator.DELETE, deletable(operand));
      case JsLexer.AWAIT -> {
        state.function.lastAwait = at;
        yield new Expression.Await(at, operand);
      }
      default ->
          new Expression.Update(
              at,
              token.type == JsLexer.INCREMENT,
              true,
              patterns.simpleTarget(
                  operand,
                  true,
                  operand.position(),
                  "Invalid left-hand side expression in prefix operation"));
    };
  }

  private Expression deletable(Expression operand) {
    Expression target = Patterns.withoutParentheses(operand);
    if (target instanceof Expression.Identifier && state.function.strict) {
      throw state.error(target.position(), "Delete of an unqualified identifier in strict mode.");
    }
    if ((target instanceof Expression.OptionalChain optional ? optional.chain() : target)
        instanceof Expression.PrivateMember member) {
      throw state.error(member.position(), "Private fields can not be deleted");
    }
    return operand;
  }

  Expression postfix(int start, Expression operand, Lexeme token) {
    boolean increment = state.tokens.source().text().charAt(token.start()) == '+';
    return new Expression.Update(
        token.start(),
        increment,
        false,
        patterns.simpleTarget(
            operand, true, start, "Invalid left-hand side expression in postfix operation"));
  }

  Expression yieldOf(Lexeme token, @Nullable Expression argument, boolean delegates) {
    state.function.lastYield = token.start();
    return new Expression.Yield(token.start(), argument, delegates);
  }

  /** What the assignment operator stores into. */
  Pattern target(Lexeme first, Expression left, Lexeme token) {
    if (token.type == JsLexer.ASSIGN) {
      return patterns.assignmentTarget(left, first.start(), INVALID_LEFT);
    }
    boolean logical =
        token.type == JsLexer.AND_ASSIGN
            || token.type == JsLexer.OR_ASSIGN
            || token.type == JsLexer.COALESCE_ASSIGN;
    return new Pattern.Simple(patterns.simpleTarget(left, !logical, first.start(), INVALID_LEFT));
  }

  Expression assignment(Lexeme token, Pattern target, Expression value) {
    return new Expression.Assignment(
        token.start(), token.type == JsLexer.ASSIGN ? null : binary(token.type), target, value);
  }

  private static BinaryOperator binary(int type) {
    return switch (type) {
      case JsLexer.PLUS, JsLexer.PLUS_ASSIGN -> BinaryOperator.ADD;
      case JsLexer.MINUS, JsLexer.MINUS_ASSIGN -> BinaryOperator.SUBTRACT;
      case JsLexer.STAR, JsLexer.STAR_ASSIGN -> BinaryOperator.MULTIPLY;
      case JsLexer.SLASH, JsLexer.SLASH_ASSIGN -> BinaryOperator.DIVIDE;
      case JsLexer.PERCENT, JsLexer.PERCENT_ASSIGN -> BinaryOperator.REMAINDER;
      case JsLexer.POWER, JsLexer.POWER_ASSIGN -> BinaryOperator.EXPONENT;
      case JsLexer.SHIFT_LEFT, JsLexer.SHIFT_LEFT_ASSIGN -> BinaryOperator.SHIFT_LEFT;
      case JsLexer.SHIFT_RIGHT, JsLexer.SHIFT_RIGHT_ASSIGN -> BinaryOperator.SHIFT_RIGHT;
      case JsLexer.SHIFT_RIGHT_UNSIGNED, JsLexer.SHIFT_RIGHT_UNSIGNED_ASSIGN ->
          BinaryOperator.SHIFT_RIGHT_UNSIGNED;
      case JsLexer.BIT_AND, JsLexer.BIT_AND_ASSIGN -> BinaryOperator.BIT_AND;
      case JsLexer.BIT_OR, JsLexer.BIT_OR_ASSIGN -> BinaryOperator.BIT_OR;
      case JsLexer.BIT_XOR, JsLexer.BIT_XOR_ASSIGN -> BinaryOperator.BIT_XOR;
      case JsLexer.AND, JsLexer.AND_ASSIGN -> BinaryOperator.AND;
      case JsLexer.OR, JsLexer.OR_ASSIGN -> BinaryOperator.OR;
      case JsLexer.COALESCE, JsLexer.COALESCE_ASSIGN -> BinaryOperator.COALESCE;
      case JsLexer.LESS -> BinaryOperator.LESS;
      case JsLexer.GREATER -> BinaryOperator.GREATER;
      case JsLexer.LESS_EQUAL -> BinaryOperator.LESS_EQUAL;
      case JsLexer.GREATER_EQUAL -> BinaryOperator.GREATER_EQUAL;
      case JsLexer.EQUAL -> BinaryOperator.EQUAL;
      case JsLexer.NOT_EQUAL -> BinaryOperator.NOT_EQUAL;
      case JsLexer.STRICT_EQUAL -> BinaryOperator.STRICT_EQUAL;
      case JsLexer.STRICT_NOT_EQUAL -> BinaryOperator.STRICT_NOT_EQUAL;
      case JsLexer.IN -> BinaryOperator.IN;
      case JsLexer.INSTANCEOF -> BinaryOperator.INSTANCEOF;
      default -> throw new IllegalArgumentException("Not a binary operator: " + type);
    };
  }

  private static int precedence(BinaryOperator operator) {
    return switch (operator) {
      case COALESCE -> 0;
      case OR -> 1;
      case AND -> 2;
      case BIT_OR -> 3;
      case BIT_XOR -> 4;
      case BIT_AND -> 5;
      case EQUAL, NOT_EQUAL, STRICT_EQUAL, STRICT_NOT_EQUAL -> 6;
      case LESS, GREATER, LESS_EQUAL, GREATER_EQUAL, IN, INSTANCEOF -> 7;
      case SHIFT_LEFT, SHIFT_RIGHT, SHIFT_RIGHT_UNSIGNED -> 8;
      case ADD, SUBTRACT -> 9;
      case MULTIPLY, DIVIDE, REMAINDER -> 10;
      case EXPONENT -> 11;
    };
  }
}
