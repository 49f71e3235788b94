package dev.badak.grammar.ast;

/** The key of a member of an object literal, pattern or class. */
public sealed interface PropertyName {
  /** An identifier's or string's text as a String, or a number as a literal holds it. */
  record Fixed(Object value) implements PropertyName {}

  record Computed(Expression expression) implements PropertyName {}

  /** {@code name} includes the {@code #}. */
  record Private(String name) implements PropertyName {}
}
