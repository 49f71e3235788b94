package dev.badak.interpreter.lowering;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.grammar.ast.Expression;
import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Stmt;
import dev.badak.interpreter.expression.Call;
import dev.badak.interpreter.expression.Compare;
import dev.badak.interpreter.expression.Constant;
import dev.badak.interpreter.expression.Do;
import dev.badak.interpreter.expression.Is;
import dev.badak.interpreter.expression.Local;
import dev.badak.interpreter.expression.RuntimeCall;
import dev.badak.interpreter.expression.SetLocal;
import dev.badak.interpreter.statement.Block;
import dev.badak.interpreter.statement.Evaluate;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.operation.Comparison;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Short ways to write the nodes that lowering builds most. */
final class Nodes {
  private Nodes() {}

  static Expr constant(@Nullable Object value) {
    return new Constant(value);
  }

  static Expr undefined() {
    return new Constant(UNDEFINED);
  }

  static Expr local(int slot) {
    return new Local(0, slot);
  }

  static Stmt set(int slot, Expr value) {
    return new Evaluate(new SetLocal(slot, value));
  }

  static Stmt block(Stmt... statements) {
    return Block.of(Arrays.asList(statements));
  }

  /** The value, once the statements have run. */
  static Expr after(List<Stmt> statements, Expr value) {
    Stmt body = Block.of(statements);
    return Block.isEmpty(body) ? value : new Do(body, value);
  }

  static Expr isUndefined(Expr value) {
    return new Is(Is.Kind.UNDEFINED_VALUE, value);
  }

  static Expr isNullish(Expr value) {
    return new Is(Is.Kind.NULLISH, value);
  }

  static Expr same(Expr value, Object constant) {
    return new Compare(value.position, Comparison.STRICT_EQUAL, value, constant(constant));
  }

  static Expr call(int position, Expr self, Expr callee, Expr... arguments) {
    Expr[] operands = new Expr[arguments.length + 2];
    operands[0] = self;
    operands[1] = callee;
    System.arraycopy(arguments, 0, operands, 2, arguments.length);
    return new Call(position, null, false, operands);
  }

  /** Throws the error, once the operands have been evaluated. */
  static Expr fail(int position, Function<Object[], JsException> error, Expr... operands) {
    return new RuntimeCall(
        position,
        "Fail",
        values -> {
          throw error.apply(values);
        },
        operands);
  }

  static Expression unwrapped(Expression expression) {
    return expression instanceof Expression.Parenthesized group
        ? unwrapped(group.inner())
        : expression;
  }
}
