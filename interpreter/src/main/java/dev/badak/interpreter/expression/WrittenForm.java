package dev.badak.interpreter.expression;

import dev.badak.grammar.ast.Expression;
import dev.badak.runtime.object.Errors;

/** Names an expression in an error message the way V8 does, such as {@code a.b(...).c}. */
public final class WrittenForm {
  private WrittenForm() {}

  public static String of(Expression expression) {
    return switch (expression) {
      case Expression.Identifier identifier -> identifier.name();
      case Expression.This _ -> "this";
      case Expression.NullLiteral _ -> "null";
      case Expression.Literal literal ->
          literal.value() instanceof String text
              ? '"' + text + '"'
              : Errors.describe(literal.value());
      case Expression.Member member ->
          of(member.object()) + (member.optional() ? "?." : ".") + member.name();
      case Expression.PrivateMember member -> of(member.object()) + "." + member.name();
      case Expression.Index index ->
          of(index.object())
              + (index.key() instanceof Expression.Literal key && key.value() instanceof String name
                  ? "." + name
                  : "[" + of(index.key()) + "]");
      case Expression.Call call -> of(call.callee()) + "(...)";
      case Expression.Parenthesized group -> of(group.inner());
      case Expression.OptionalChain chain -> of(chain.chain());
      default -> "(intermediate value)";
    };
  }
}
