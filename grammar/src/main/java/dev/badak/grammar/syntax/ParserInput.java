package dev.badak.grammar.syntax;

import org.antlr.v4.runtime.RuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenSource;
import org.antlr.v4.runtime.TokenStream;
import org.antlr.v4.runtime.misc.Interval;

/**
 * Shows {@link Tokens} to ANTLR. It only moves forward, which is all that a parser without adaptive
 * prediction asks of a stream.
 */
final class ParserInput implements TokenStream {
  private final ParseState state;
  private final Tokens tokens;

  ParserInput(ParseState state) {
    this.state = state;
    this.tokens = state.tokens;
  }

  ParseState state() {
    return state;
  }

  @Override
  public void consume() {
    tokens.consume();
  }

  @Override
  public int LA(int ahead) {
    return LT(ahead).type;
  }

  @Override
  public Lexeme LT(int ahead) {
    if (ahead != 1) {
      throw forwardOnly();
    }
    return tokens.current();
  }

  @Override
  public String getSourceName() {
    return tokens.source().name();
  }

  @Override
  public String getText() {
    return tokens.source().text();
  }

  @Override
  public String getText(Token first, Token last) {
    return getText().substring(first.getStartIndex(), last.getStopIndex() + 1);
  }

  @Override
  public String getText(Interval interval) {
    throw forwardOnly();
  }

  @Override
  public String getText(RuleContext context) {
    throw forwardOnly();
  }

  @Override
  public Token get(int index) {
    throw forwardOnly();
  }

  @Override
  public TokenSource getTokenSource() {
    throw forwardOnly();
  }

  @Override
  public int mark() {
    throw forwardOnly();
  }

  @Override
  public void release(int marker) {
    throw forwardOnly();
  }

  @Override
  public int index() {
    throw forwardOnly();
  }

  @Override
  public void seek(int index) {
    throw forwardOnly();
  }

  @Override
  public int size() {
    throw forwardOnly();
  }

  private static UnsupportedOperationException forwardOnly() {
    return new UnsupportedOperationException("Tokens are not kept, so only the next can be read");
  }
}
