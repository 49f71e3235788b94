package dev.badak.grammar.syntax;

import dev.badak.grammar.ast.Expression;
import dev.badak.grammar.scope.FunctionRole;

/**
 * Which words may be identifiers where (ECMA-262 #sec-identifiers-static-semantics-early-errors).
 */
final class Identifiers {
  static final String RESERVED = "Unexpected reserved word";
  static final String STRICT_RESERVED = "Unexpected strict mode reserved word";

  private final ParseState state;

  Identifiers(ParseState state) {
    this.state = state;
  }

  Expression.Identifier reference(Lexeme word) {
    check(word);
    String name = word.name();
    if (state.function.role == FunctionRole.INITIALIZER && name.equals("arguments")) {
      throw state.error(
          word.start(),
          "'arguments' is not allowed in class field initializer or static initialization block");
    }
    state.scopes.use(name, word.start());
    return new Expression.Identifier(word.start(), name);
  }

  /** Checks a token that is to be declared, and gives its name. */
  String binding(Lexeme word) {
    check(word);
    checkTarget(word.name(), word.start());
    return word.name();
  }

  /** Checks a token that is to be any kind of identifier. */
  void check(Lexeme word) {
    if (word.type != JsLexer.IDENTIFIER && word.type != JsLexer.LABEL) {
      throw state.unexpected(word);
    }
    if (word.keyword() != Keywords.NONE) {
      checkKeyword(word);
    }
  }

  private void checkKeyword(Lexeme word) {
    FunctionContext function = state.function;
    if (function.strict && Keywords.isReservedWhenStrict(word.keyword())) {
      throw state.error(word.start(), STRICT_RESERVED);
    }
    if (word.keyword() == JsLexer.YIELD && function.generator) {
      throw state.unexpected(word);
    }
    if (word.keyword() == JsLexer.AWAIT) {
      if (function.async || function.staticBlock || state.module) {
        throw state.error(word.start(), RESERVED);
      }
      function.lastAwaitName = word.start();
    }
  }

  /** Checks a name that is declared or assigned. */
  void checkTarget(String name, int position) {
    if (state.function.strict && (name.equals("eval") || name.equals("arguments"))) {
      throw state.error(position, "Unexpected eval or arguments in strict mode");
    }
  }

  /** Checks a name that was declared before a directive made its function strict. */
  void recheckAsStrict(String name, int position) {
    if (Keywords.isReservedWhenStrict(Keywords.of(name))) {
      throw state.error(position, STRICT_RESERVED);
    }
    checkTarget(name, position);
  }
}
