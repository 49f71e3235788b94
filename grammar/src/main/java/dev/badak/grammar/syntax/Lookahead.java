package dev.badak.grammar.syntax;

import dev.badak.grammar.scope.Scope;

/**
 * Retypes the token to come where its place, or the token after it, decides its meaning. These are
 * the specification's look-ahead restrictions and contextual keywords.
 */
final class Lookahead {
  private static final String LEXICAL_MISPLACED =
      "Lexical declaration cannot appear in a single-statement context";

  private final ParseState state;
  private final Tokens tokens;

  Lookahead(ParseState state) {
    this.state = state;
    this.tokens = state.tokens;
  }

  /** Tells statements from expressions that start alike, and gives the position. */
  int statement(Placement placement) {
    Lexeme token = tokens.current();
    switch (token.type) {
      case JsLexer.OPEN_BRACE -> token.type = JsLexer.BLOCK_OPEN;
      case JsLexer.FUNCTION -> token.type = JsLexer.FUNCTION_DECLARATION;
      case JsLexer.IDENTIFIER -> word(token, placement);
      case JsLexer.CLASS, JsLexer.CONST -> {
        if (!placement.allowsDeclarations()) {
          throw state.unexpected();
        }
        tokens.retype(JsLexer.CLASS, JsLexer.CLASS_DECLARATION);
      }
      case JsLexer.IMPORT -> {
        if (startsImport(token)) {
          throw state.module
              ? state.unexpected()
              : state.error(token.start(), "Cannot use import statement outside a module");
        }
      }
      default -> {}
    }
    return token.start();
  }

  private void word(Lexeme token, Placement placement) {
    if (tokens.after(token).type == JsLexer.COLON) {
      token.type = JsLexer.LABEL;
    } else if (token.keyword() == Keywords.NONE) {
      return;
    } else if (startsAsyncFunction(token)) {
      token.type = JsLexer.ASYNC_DECLARATION;
    } else if (promoteLet(token, placement.allowsDeclarations()) || promoteUsing(token)) {
      if (!placement.allowsDeclarations()) {
        throw state.error(token.start(), LEXICAL_MISPLACED);
      }
      if (token.type != JsLexer.LET && (placement == Placement.CASE || isGlobalCode())) {
        throw state.error(
            token.start(), "A using declaration must stand in a block, function or module");
      }
    }
  }

  private boolean isGlobalCode() {
    Scope.Kind kind = state.scopes.current().kind();
    return kind == Scope.Kind.SCRIPT || kind == Scope.Kind.EVAL;
  }

  private boolean startsImport(Lexeme token) {
    int following = tokens.after(token).type;
    return following != JsLexer.OPEN_PAREN && following != JsLexer.DOT;
  }

  private boolean startsAsyncFunction(Lexeme token) {
    return token.spells(JsLexer.ASYNC) && isNextOnLine(token, JsLexer.FUNCTION);
  }

  private boolean isNextOnLine(Lexeme token, int type) {
    Lexeme following = tokens.after(token);
    return following.type == type && !following.startsLine();
  }

  /** Where no declaration may stand, {@code let} alone on its line is an identifier. */
  private boolean promoteLet(Lexeme token, boolean acrossLines) {
    if (!token.spells(JsLexer.LET)) {
      return false;
    }
    Lexeme following = tokens.after(token);
    boolean binds = following.type == JsLexer.IDENTIFIER || following.type == JsLexer.OPEN_BRACE;
    if (following.type == JsLexer.OPEN_BRACKET
        || (binds && (acrossLines || !following.startsLine()))) {
      token.type = JsLexer.LET;
    }
    return token.type == JsLexer.LET;
  }

  private boolean promoteUsing(Lexeme token) {
    if (startsUsing(token)) {
      token.type = JsLexer.USING;
    } else if (token.spells(JsLexer.AWAIT)
        && state.function.async
        && isNextOnLine(token, JsLexer.IDENTIFIER)
        && startsUsing(tokens.after(token))) {
      token.type = JsLexer.AWAIT_USING;
    }
    return token.type != JsLexer.IDENTIFIER;
  }

  private boolean startsUsing(Lexeme token) {
    return token.spells(JsLexer.USING) && isNextOnLine(token, JsLexer.IDENTIFIER);
  }

  void moduleItem() {
    if (tokens.type() == JsLexer.IMPORT && startsImport(tokens.current())) {
      tokens.retype(JsLexer.IMPORT_DECLARATION);
    }
  }

  /** After {@code export}. */
  void exported() {
    tokens.promote(JsLexer.LET);
    exportedDefault();
  }

  /** After {@code export default}. */
  void exportedDefault() {
    tokens.retype(JsLexer.FUNCTION, JsLexer.FUNCTION_DECLARATION);
    tokens.retype(JsLexer.CLASS, JsLexer.CLASS_DECLARATION);
    if (startsAsyncFunction(tokens.current())) {
      tokens.retype(JsLexer.ASYNC_DECLARATION);
    }
  }

  void elseIf() {
    if (tokens.type() == JsLexer.ELSE && tokens.after(tokens.current()).type == JsLexer.IF) {
      tokens.retype(JsLexer.ELSE_IF);
    }
  }

  /** After {@code for (}. */
  void forHead() {
    Lexeme token = tokens.current();
    if (token.type != JsLexer.IDENTIFIER || promoteLet(token, true)) {
      return;
    }
    // `for (using of x)` assigns to a variable named `using`.
    boolean usingIsTarget =
        startsUsing(token)
            && tokens.after(token).spells(JsLexer.OF)
            && tokens.after(tokens.after(token)).type != JsLexer.ASSIGN;
    if (!usingIsTarget) {
      promoteUsing(token);
    }
  }

  /** After the first part of a for loop's head. */
  void forSeparator() {
    tokens.retype(JsLexer.SEMICOLON, JsLexer.FOR_SEMICOLON);
    tokens.retype(JsLexer.IN, JsLexer.FOR_IN);
    tokens.promote(JsLexer.OF);
  }

  /** Keeps what is on the next line out of a restricted production. */
  void endAtLineBreak() {
    if (tokens.current().startsLine()) {
      tokens.insert(JsLexer.END);
    }
  }

  /** After a class member's key, where the grammar must see the semicolon to choose a field. */
  void endOfField() {
    int type = tokens.type();
    if (type != JsLexer.OPEN_PAREN
        && type != JsLexer.ASSIGN
        && type != JsLexer.SEMICOLON
        && SuppliedTokens.endsStatement(tokens.current())) {
      tokens.insert(JsLexer.SEMICOLON);
    }
  }

  boolean staticModifier() {
    Lexeme token = tokens.current();
    if (token.spells(JsLexer.STATIC)) {
      Lexeme following = tokens.after(token);
      if (startsKey(following)
          || following.type == JsLexer.STAR
          || following.type == JsLexer.OPEN_BRACE) {
        token.type = JsLexer.STATIC;
      }
    }
    return token.type == JsLexer.STATIC;
  }

  /** Promotes {@code get}, {@code set} or {@code async} unless it is the member's key. */
  Lexeme memberModifier() {
    Lexeme token = tokens.current();
    if (token.spells(JsLexer.GET) || token.spells(JsLexer.SET)) {
      if (startsKey(tokens.after(token))) {
        token.type = token.keyword();
      }
    } else if (token.spells(JsLexer.ASYNC)) {
      Lexeme following = tokens.after(token);
      if (!following.startsLine() && (startsKey(following) || following.type == JsLexer.STAR)) {
        token.type = JsLexer.ASYNC;
      }
    }
    return token;
  }

  private static boolean startsKey(Lexeme token) {
    return switch (token.type) {
      case JsLexer.STRING,
          JsLexer.NUMBER,
          JsLexer.LEGACY_NUMBER,
          JsLexer.BIGINT,
          JsLexer.OPEN_BRACKET,
          JsLexer.PRIVATE_NAME ->
          true;
      default -> token.isWord();
    };
  }

  /** Gives the first token of an assignment expression. */
  Lexeme assignment() {
    if (state.function.generator) {
      tokens.promote(JsLexer.YIELD);
    }
    return tokens.current();
  }

  /** Promotes {@code await} where it is an operator. */
  void await() {
    if (state.function.async) {
      tokens.promote(JsLexer.AWAIT);
    }
  }

  /** Gives the position of an operand. */
  int operand() {
    Lexeme token = tokens.current();
    if (token.spells(JsLexer.AWAIT)) {
      await();
    } else if (token.spells(JsLexer.ASYNC)
        && (startsAsyncFunction(token) || startsAsyncArrow(token))) {
      token.type = JsLexer.ASYNC;
    }
    return token.start();
  }

  private boolean startsAsyncArrow(Lexeme token) {
    return isNextOnLine(token, JsLexer.IDENTIFIER)
        && tokens.after(tokens.after(token)).type == JsLexer.ARROW;
  }

  void postfix() {
    Lexeme token = tokens.current();
    if ((token.type == JsLexer.INCREMENT || token.type == JsLexer.DECREMENT)
        && !token.startsLine()) {
      token.type = JsLexer.POSTFIX;
    }
  }

  /** After an operand. */
  void operator(boolean allowIn) {
    if (!allowIn) {
      tokens.retype(JsLexer.IN, JsLexer.FOR_IN);
    }
  }

  void afterArgument() {
    if (tokens.type() != JsLexer.COMMA && tokens.type() != JsLexer.CLOSE_PAREN) {
      throw state.error(tokens.previous().start(), "missing ) after argument list");
    }
  }
}
