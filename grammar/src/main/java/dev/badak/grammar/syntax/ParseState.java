package dev.badak.grammar.syntax;

import dev.badak.grammar.scope.Scope;
import dev.badak.grammar.scope.ScopeBuilder;
import dev.badak.grammar.source.Source;
import dev.badak.grammar.source.SyntaxException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the builders of one parse share. */
final class ParseState {
  final Tokens tokens;
  final ScopeBuilder scopes;
  final boolean module;
  final boolean allowNatives;
  FunctionContext function = new FunctionContext(null, null, 0);

  /** The uses of private names that no class has claimed yet, in source order. */
  final List<Lexeme> privateUses = new ArrayList<>();

  ParseState(Source source, Scope.Kind top, @Nullable Scope enclosing, boolean allowNatives) {
    this.module = top == Scope.Kind.MODULE;
    this.allowNatives = allowNatives;
    tokens = new Tokens(source, module);
    scopes = new ScopeBuilder(source, top, enclosing);
  }

  SyntaxException error(int position, String message) {
    return new SyntaxException(message, tokens.source(), position);
  }

  /** The error for the token to come. */
  SyntaxException unexpected() {
    Lexeme previous = tokens.previous();
    if (previous.getType() == JsLexer.IDENTIFIER
        && previous.spells(JsLexer.AWAIT)
        && tokens.type() != JsLexer.EOF) {
      return error(
          previous.start(),
          "await is only valid in async functions and the top level bodies of modules");
    }
    return unexpected(tokens.current());
  }

  SyntaxException unexpected(Lexeme token) {
    String message =
        switch (token.getType()) {
          case JsLexer.EOF, JsLexer.UNCLOSED_TEMPLATE -> "Unexpected end of input";
          case JsLexer.ILLEGAL, JsLexer.UNCLOSED_COMMENT -> "Invalid or unexpected token";
          case JsLexer.UNCLOSED_REGEX -> "Invalid regular expression: missing /";
          case JsLexer.NUMBER, JsLexer.LEGACY_NUMBER, JsLexer.BIGINT -> "Unexpected number";
          case JsLexer.STRING -> "Unexpected string";
          case JsLexer.BACKTICK -> "Unexpected template string";
          case JsLexer.ENUM -> Identifiers.RESERVED;
          case JsLexer.ESCAPED_KEYWORD -> "Keyword must not contain escaped characters";
          case JsLexer.IDENTIFIER, JsLexer.PRIVATE_NAME -> unexpectedName(token);
          default -> "Unexpected token '" + tokens.text(token) + "'";
        };
    return error(
        token.getType() == JsLexer.UNCLOSED_REGEX ? tokens.previous().start() : token.start(),
        message);
  }

  private String unexpectedName(Lexeme word) {
    if (function.strict && Keywords.isReservedWhenStrict(word.keyword())) {
      return Identifiers.STRICT_RESERVED;
    }
    return switch (word.keyword()) {
      case JsLexer.AWAIT -> Identifiers.RESERVED;
      case JsLexer.ASYNC, JsLexer.GET, JsLexer.OF, JsLexer.SET, JsLexer.USING ->
          "Unexpected token '" + word.name() + "'";
      default -> "Unexpected identifier '" + word.name() + "'";
    };
  }
}
