package dev.badak.grammar.ast;

/** One entry of an object literal. */
public sealed interface ObjectMember {
  /** {@code key: value}, or the shorthand for it. */
  record Value(PropertyName key, Expression value) implements ObjectMember {}

  /** A method, getter or setter, as the function's kind tells. */
  record Method(PropertyName key, FunctionLiteral function) implements ObjectMember {}

  /** {@code __proto__: value}. */
  record Prototype(Expression value) implements ObjectMember {}

  record Rest(Expression source) implements ObjectMember {}
}
