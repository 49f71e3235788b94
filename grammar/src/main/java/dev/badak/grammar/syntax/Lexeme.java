package dev.badak.grammar.syntax;

import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenSource;
import org.jspecify.annotations.Nullable;

/**
 * A token. It knows only offsets: lines are worked out from the source when an error needs them, so
 * the parts of ANTLR's interface that ask for more give its "unknown" answers.
 */
final class Lexeme implements Token {
  int type;
  private final int start;
  private final int end;
  private final boolean startsLine;
  String name = "";
  byte keyword;
  boolean escaped;

  /** The following token, if it has been looked at while this one was still to come. */
  @Nullable Lexeme next;

  Lexeme(int type, int start, int end, boolean startsLine) {
    this.type = type;
    this.start = start;
    this.end = end;
    this.startsLine = startsLine;
  }

  int start() {
    return start;
  }

  int end() {
    return end;
  }

  /** Whether a line break separates it from the token before. */
  boolean startsLine() {
    return startsLine;
  }

  /** The text of a word or private name, with its escapes decoded. */
  String name() {
    return name;
  }

  /** What {@link Keywords} says of a word, even one written with escapes. */
  int keyword() {
    return keyword;
  }

  /** Whether it is this keyword, written without escapes. */
  boolean spells(int word) {
    return keyword == word && !escaped;
  }

  /** Whether it is an identifier or a reserved word. */
  boolean isWord() {
    return !name.isEmpty() && type != JsLexer.PRIVATE_NAME;
  }

  @Override
  public int getType() {
    return type;
  }

  @Override
  public String getText() {
    return name;
  }

  @Override
  public int getStartIndex() {
    return start;
  }

  @Override
  public int getStopIndex() {
    return end - 1;
  }

  @Override
  public int getChannel() {
    return DEFAULT_CHANNEL;
  }

  @Override
  public int getLine() {
    return 0;
  }

  @Override
  public int getCharPositionInLine() {
    return -1;
  }

  @Override
  public int getTokenIndex() {
    return -1;
  }

  @Override
  public @Nullable TokenSource getTokenSource() {
    return null;
  }

  @Override
  public @Nullable CharStream getInputStream() {
    return null;
  }
}
