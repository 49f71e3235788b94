package dev.badak.grammar.syntax;

/** Tells the words with a meaning of their own from other identifiers. */
final class Keywords {
  /** The keyword of an ordinary identifier. */
  static final int NONE = 0;

  private Keywords() {}

  /** Whether the keyword can never be an identifier. */
  static boolean isReserved(int keyword) {
    return keyword >= JsLexer.BREAK && keyword <= JsLexer.WITH;
  }

  /** Whether strict code reserves the keyword, though sloppy code does not. */
  static boolean isReservedWhenStrict(int keyword) {
    return keyword == JsLexer.STRICT_RESERVED
        || keyword == JsLexer.LET
        || keyword == JsLexer.STATIC
        || keyword == JsLexer.YIELD;
  }

  /** The token type that the word has, or can be promoted to. */
  static int of(String word) {
    return switch (word) {
      case "break" -> JsLexer.BREAK;
      case "case" -> JsLexer.CASE;
      case "catch" -> JsLexer.CATCH;
      case "class" -> JsLexer.CLASS;
      case "const" -> JsLexer.CONST;
      case "continue" -> JsLexer.CONTINUE;
      case "debugger" -> JsLexer.DEBUGGER;
      case "default" -> JsLexer.DEFAULT;
      case "delete" -> JsLexer.DELETE;
      case "do" -> JsLexer.DO;
      case "else" -> JsLexer.ELSE;
      case "enum" -> JsLexer.ENUM;
      case "export" -> JsLexer.EXPORT;
      case "extends" -> JsLexer.EXTENDS;
      case "false" -> JsLexer.FALSE;
      case "finally" -> JsLexer.FINALLY;
      case "for" -> JsLexer.FOR;
      case "function" -> JsLexer.FUNCTION;
      case "if" -> JsLexer.IF;
      case "import" -> JsLexer.IMPORT;
      case "in" -> JsLexer.IN;
      case "instanceof" -> JsLexer.INSTANCEOF;
      case "new" -> JsLexer.NEW;
      case "null" -> JsLexer.NULL;
      case "return" -> JsLexer.RETURN;
      case "super" -> JsLexer.SUPER;
      case "switch" -> JsLexer.SWITCH;
      case "this" -> JsLexer.THIS;
      case "throw" -> JsLexer.THROW;
      case "true" -> JsLexer.TRUE;
      case "try" -> JsLexer.TRY;
      case "typeof" -> JsLexer.TYPEOF;
      case "var" -> JsLexer.VAR;
      case "void" -> JsLexer.VOID;
      case "while" -> JsLexer.WHILE;
      case "with" -> JsLexer.WITH;
      case "as" -> JsLexer.AS;
      case "async" -> JsLexer.ASYNC;
      case "await" -> JsLexer.AWAIT;
      case "from" -> JsLexer.FROM;
      case "get" -> JsLexer.GET;
      case "let" -> JsLexer.LET;
      case "meta" -> JsLexer.META;
      case "of" -> JsLexer.OF;
      case "set" -> JsLexer.SET;
      case "static" -> JsLexer.STATIC;
      case "target" -> JsLexer.TARGET;
      case "using" -> JsLexer.USING;
      case "yield" -> JsLexer.YIELD;
      case "implements", "interface", "package", "private", "protected", "public" ->
          JsLexer.STRICT_RESERVED;
      default -> NONE;
    };
  }
}
