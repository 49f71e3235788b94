package dev.badak.grammar.syntax;

import dev.badak.grammar.source.Source;
import dev.badak.grammar.source.TokenListener;
import org.jspecify.annotations.Nullable;

/** A window on the text's tokens: the one just read and the one to come, scanned on demand. */
final class Tokens {
  private final Source source;
  private final Names names = new Names();
  private final Scanner scanner;
  private Lexeme previous = new Lexeme(JsLexer.END, 0, 0, false);
  private Lexeme current;
  private @Nullable TokenListener listener;
  private int nextMode = JsLexer.DEFAULT_MODE;

  /** A {@code module} has no HTML comments. */
  Tokens(Source source, boolean module) {
    this.source = source;
    scanner = new Scanner(source, module, names);
    current = scanner.scan(JsLexer.DEFAULT_MODE);
  }

  Source source() {
    return source;
  }

  /** The token to come. */
  Lexeme current() {
    return current;
  }

  /** The type of the token to come. */
  int type() {
    return current.type;
  }

  /** Where the token to come starts. */
  int position() {
    return current.start();
  }

  /** The last token of the text that the parser has read. */
  Lexeme previous() {
    return previous;
  }

  /**
   * The token after one that is, or was when this was first asked, still to come. Never look past a
   * slash, backtick or closing brace: what follows those depends on the mode.
   */
  Lexeme after(Lexeme token) {
    Lexeme next = token.next;
    if (next == null) {
      next = scanner.scan(JsLexer.DEFAULT_MODE);
      token.next = next;
    }
    return next;
  }

  /** Has the token after the current one read in another mode of the lexer. */
  void scanNextIn(int mode) {
    nextMode = mode;
  }

  void retype(int type) {
    current.type = type;
  }

  /** Retypes the token to come if it has the type {@code from}. */
  void retype(int from, int to) {
    if (current.type == from) {
      current.type = to;
    }
  }

  /** Makes the token to come a keyword if it is spelled as that one. */
  void promote(int keyword) {
    if (current.spells(keyword)) {
      current.type = keyword;
    }
  }

  /** Puts a token without text before the one to come. */
  void insert(int type) {
    Lexeme inserted = new Lexeme(type, previous.end(), previous.end(), false);
    inserted.next = current;
    current = inserted;
  }

  String text(Lexeme token) {
    return source.text().substring(token.start(), token.end());
  }

  /** The one string with this text that the parse uses. */
  String intern(String text) {
    return names.intern(text).text();
  }

  /** Interns a stretch of the source. */
  String intern(int start, int end) {
    return names.intern(source.text(), start, end).text();
  }

  void listen(@Nullable TokenListener given) {
    listener = given;
  }

  void consume() {
    if (listener != null && current.end() > current.start()) {
      listener.read(current.start(), current.end());
    }
    previous = current;
    Lexeme next = current.next;
    current = next != null ? next : scanner.scan(nextMode);
    nextMode = JsLexer.DEFAULT_MODE;
  }
}
