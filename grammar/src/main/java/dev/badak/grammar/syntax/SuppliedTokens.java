package dev.badak.grammar.syntax;

import org.antlr.v4.runtime.ANTLRErrorStrategy;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.RecognitionException;

/**
 * The error strategy: supplies the tokens that the grammar requires and the language lets a program
 * leave out, and stops the parse at any other mismatch.
 */
final class SuppliedTokens implements ANTLRErrorStrategy {
  private final ParseState state;

  SuppliedTokens(ParseState state) {
    this.state = state;
  }

  /** ECMA-262 #sec-rules-of-automatic-semicolon-insertion */
  static boolean endsStatement(Lexeme token) {
    return token.startsLine()
        || token.getType() == JsLexer.CLOSE_BRACE
        || token.getType() == JsLexer.EOF;
  }

  /** Lets the parser go on without a token of the expected type, or throws. */
  void supply(int expected) {
    Lexeme found = state.tokens.current();
    boolean optional =
        switch (expected) {
          case JsLexer.END -> true;
          case JsLexer.SEMICOLON -> endsStatement(found);
          case JsLexer.COMMA ->
              found.getType() == JsLexer.CLOSE_PAREN
                  || found.getType() == JsLexer.CLOSE_BRACKET
                  || found.getType() == JsLexer.CLOSE_BRACE;
          default -> false;
        };
    if (!optional) {
      throw state.unexpected();
    }
  }

  @Override
  public Lexeme recoverInline(Parser parser) {
    throw state.unexpected();
  }

  @Override
  public void reportError(Parser parser, RecognitionException cause) {
    throw state.unexpected();
  }

  @Override
  public void recover(Parser parser, RecognitionException cause) {
    throw state.unexpected();
  }

  @Override
  public boolean inErrorRecoveryMode(Parser parser) {
    return false;
  }

  @Override
  public void sync(Parser parser) {}

  @Override
  public void reportMatch(Parser parser) {}

  @Override
  public void reset(Parser parser) {}
}
