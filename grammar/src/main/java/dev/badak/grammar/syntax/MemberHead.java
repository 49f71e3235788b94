package dev.badak.grammar.syntax;

import dev.badak.grammar.ast.FunctionLiteral;
import dev.badak.grammar.ast.PropertyName;

/**
 * The modifiers and key of a member of an object literal or class.
 *
 * @param first the modifier if there is one, else the same as keyStart
 */
record MemberHead(Lexeme first, boolean generator, Lexeme keyStart, PropertyName key) {
  boolean hasModifier() {
    return first != keyStart;
  }

  boolean isAsync() {
    return first.type == JsLexer.ASYNC;
  }

  boolean isNamed(String name) {
    return key instanceof PropertyName.Fixed fixed && name.equals(fixed.value());
  }

  FunctionLiteral.Kind methodKind() {
    return switch (first.type) {
      case JsLexer.GET -> FunctionLiteral.Kind.GETTER;
      case JsLexer.SET -> FunctionLiteral.Kind.SETTER;
      default -> FunctionLiteral.Kind.METHOD;
    };
  }
}
