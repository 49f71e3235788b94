package dev.badak.grammar.syntax;

import dev.badak.grammar.source.Source;

/** Turns the generated lexer's matches into tokens: skips what separates them and names words. */
final class Scanner {
  private final Source source;
  private final String text;
  private final boolean module;
  private final Names names;
  private final Automaton automaton;
  private int position;

  Scanner(Source source, boolean module, Names names) {
    this.source = source;
    this.text = source.text();
    this.module = module;
    this.names = names;
    this.automaton = new Automaton(text);
  }

  Lexeme scan(int mode) {
    boolean first = position == 0;
    boolean lineBreak = false;
    while (position < text.length()) {
      int start = position;
      int type = automaton.match(start, mode);
      position = automaton.end();
      switch (type) {
        case JsLexer.SPACE, JsLexer.LINE_COMMENT, JsLexer.INLINE_COMMENT -> {}
        case JsLexer.LINE_BREAK, JsLexer.MULTILINE_COMMENT -> lineBreak = true;
        case JsLexer.IDENTIFIER -> {
          return word(start, lineBreak, names.intern(text, start, position));
        }
        case JsLexer.HASHBANG, JsLexer.HTML_OPEN, JsLexer.HTML_CLOSE -> {
          if (!opensComment(type, start, first || lineBreak)) {
            return shortened(type, start, lineBreak);
          }
          automaton.match(start, JsLexer.IN_COMMENT);
          position = automaton.end();
        }
        case JsLexer.QUESTION_NUMBER -> {
          return shortened(type, start, lineBreak);
        }
        case JsLexer.ESCAPED_IDENTIFIER, JsLexer.PRIVATE_NAME -> {
          return decodedName(type, start, lineBreak);
        }
        case JsLexer.NUMBER, JsLexer.LEGACY_NUMBER, JsLexer.BIGINT -> {
          return new Lexeme(touchesName() ? JsLexer.ILLEGAL : type, start, position, lineBreak);
        }
        default -> {
          return new Lexeme(type, start, position, lineBreak);
        }
      }
    }
    int type =
        switch (mode) {
          case JsLexer.IN_REGEX -> JsLexer.UNCLOSED_REGEX;
          case JsLexer.IN_TEMPLATE -> JsLexer.UNCLOSED_TEMPLATE;
          default -> JsLexer.EOF;
        };
    return new Lexeme(type, position, position, lineBreak);
  }

  /** ECMA-262 #sec-hashbang and #sec-html-like-comments */
  private boolean opensComment(int type, int start, boolean firstOnLine) {
    if (type == JsLexer.HASHBANG) {
      return start == 0;
    }
    return !module && (type == JsLexer.HTML_OPEN || firstOnLine);
  }

  /** The token that a match starts with, when the whole of it means nothing here. */
  private Lexeme shortened(int matched, int start, boolean lineBreak) {
    int type =
        switch (matched) {
          case JsLexer.HTML_OPEN -> JsLexer.LESS;
          case JsLexer.HTML_CLOSE -> JsLexer.DECREMENT;
          case JsLexer.QUESTION_NUMBER -> JsLexer.QUESTION;
          default -> JsLexer.ILLEGAL;
        };
    position = start + (type == JsLexer.DECREMENT ? 2 : 1);
    return new Lexeme(type, start, position, lineBreak);
  }

  private boolean touchesName() {
    return position < text.length() && FoldedCharacters.continuesName(text.codePointAt(position));
  }

  private Lexeme word(int start, boolean lineBreak, Names.Name name) {
    int keyword = name.keyword();
    Lexeme word =
        new Lexeme(
            Keywords.isReserved(keyword) ? keyword : JsLexer.IDENTIFIER,
            start,
            position,
            lineBreak);
    word.name = name.text();
    word.keyword = (byte) keyword;
    return word;
  }

  private Lexeme decodedName(int type, int start, boolean lineBreak) {
    Lexeme word = word(start, lineBreak, names.intern(new Escapes(source, start, position).name()));
    word.escaped = true;
    if (type == JsLexer.PRIVATE_NAME) {
      word.type = type;
    } else if (word.type != JsLexer.IDENTIFIER) {
      word.type = JsLexer.ESCAPED_KEYWORD;
    }
    return word;
  }
}
