/*
 * The tokens of ECMAScript (ECMA-262 #sec-ecmascript-language-lexical-grammar).
 *
 * The rules see ASCII only, because ANTLR caches no other transitions. FoldedCharacters turns any
 * other character into a letter, a tab, or one of these codes:
 *
 *   U+0001  may continue an identifier but not start one
 *   U+0002  the line and paragraph separators
 *   U+0000  anything else
 *
 * It also merges the letters and digits that no rule tells apart, so a rule that singles out a new
 * one needs a new group there.
 *
 * There are no commands here. Scanner drops white space and comments, and the parser says when a
 * mode applies, since only it can tell a division from a regular expression.
 */
lexer grammar JsLexer;

tokens {
  // Reserved words, which Keywords finds among the identifiers. It relies on this order.
  BREAK, CASE, CATCH, CLASS, CONST, CONTINUE, DEBUGGER, DEFAULT, DELETE, DO, ELSE, ENUM, EXPORT,
  EXTENDS, FALSE, FINALLY, FOR, FUNCTION, IF, IMPORT, IN, INSTANCEOF, NEW, NULL, RETURN, SUPER,
  SWITCH, THIS, THROW, TRUE, TRY, TYPEOF, VAR, VOID, WHILE, WITH,

  // Words that are identifiers until the parser promotes them.
  AS, ASYNC, AWAIT, FROM, GET, LET, META, OF, SET, STATIC, TARGET, USING, YIELD,

  // Words that are never promoted: only their use as an identifier is restricted.
  STRICT_RESERVED, ESCAPED_KEYWORD,

  // What the parser retypes a token to when its place decides its meaning.
  BLOCK_OPEN, LABEL, FUNCTION_DECLARATION, ASYNC_DECLARATION, CLASS_DECLARATION,
  IMPORT_DECLARATION, AWAIT_USING, ELSE_IF, FOR_IN, FOR_SEMICOLON, POSTFIX,

  // Has no text. See the head of the parser grammar.
  END
}

SPACE             : Blank+ ;
LINE_BREAK        : Newline (Newline | Blank)* ;
LINE_COMMENT      : '//' InLine* ;
INLINE_COMMENT    : '/*' (~[*\r\n\u0002] | '*'+ ~[*/\r\n\u0002])* '*'+ '/' ;
MULTILINE_COMMENT : '/*' (~'*' | '*'+ ~[*/])* '*'+ '/' ;
UNCLOSED_COMMENT  : '/*' ;

// These open a comment in some places only.
HASHBANG   : '#!' ;
HTML_OPEN  : '<!--' ;
HTML_CLOSE : '-->' ;

IDENTIFIER         : NameStart NamePart* ;
ESCAPED_IDENTIFIER : Name ;
PRIVATE_NAME       : '#' Name ;

NUMBER        : DecimalInteger Fraction? Exponent? | '.' Digits Exponent? | RadixInteger ;
BIGINT        : (DecimalInteger | RadixInteger) 'n' ;
LEGACY_NUMBER : '0' [0-7]+ | '0' [0-7]* [89] [0-9]* Fraction? Exponent? ;

STRING : '"' (~["\\\r\n] | Escape)* '"' | '\'' (~['\\\r\n] | Escape)* '\'' ;

OPEN_BRACE    : '{' ;
CLOSE_BRACE   : '}' ;
OPEN_PAREN    : '(' ;
CLOSE_PAREN   : ')' ;
OPEN_BRACKET  : '[' ;
CLOSE_BRACKET : ']' ;
BACKTICK      : '`' ;
DOT           : '.' ;
ELLIPSIS      : '...' ;
SEMICOLON     : ';' ;
COMMA         : ',' ;
COLON         : ':' ;
ARROW         : '=>' ;
QUESTION      : '?' ;
QUESTION_DOT  : '?.' ;

// In `a?.5:0` the dot belongs to the number, so Scanner keeps only the question mark.
QUESTION_NUMBER : '?.' [0-9] ;

INCREMENT : '++' ;
DECREMENT : '--' ;
NOT       : '!' ;
TILDE     : '~' ;

PLUS                 : '+' ;
MINUS                : '-' ;
STAR                 : '*' ;
SLASH                : '/' ;
PERCENT              : '%' ;
POWER                : '**' ;
SHIFT_LEFT           : '<<' ;
SHIFT_RIGHT          : '>>' ;
SHIFT_RIGHT_UNSIGNED : '>>>' ;
BIT_AND              : '&' ;
BIT_OR               : '|' ;
BIT_XOR              : '^' ;
AND                  : '&&' ;
OR                   : '||' ;
COALESCE             : '??' ;
LESS                 : '<' ;
GREATER              : '>' ;
LESS_EQUAL           : '<=' ;
GREATER_EQUAL        : '>=' ;
EQUAL                : '==' ;
NOT_EQUAL            : '!=' ;
STRICT_EQUAL         : '===' ;
STRICT_NOT_EQUAL     : '!==' ;

ASSIGN                      : '=' ;
PLUS_ASSIGN                 : '+=' ;
MINUS_ASSIGN                : '-=' ;
STAR_ASSIGN                 : '*=' ;
SLASH_ASSIGN                : '/=' ;
PERCENT_ASSIGN              : '%=' ;
POWER_ASSIGN                : '**=' ;
SHIFT_LEFT_ASSIGN           : '<<=' ;
SHIFT_RIGHT_ASSIGN          : '>>=' ;
SHIFT_RIGHT_UNSIGNED_ASSIGN : '>>>=' ;
BIT_AND_ASSIGN              : '&=' ;
BIT_OR_ASSIGN               : '|=' ;
BIT_XOR_ASSIGN              : '^=' ;
AND_ASSIGN                  : '&&=' ;
OR_ASSIGN                   : '||=' ;
COALESCE_ASSIGN             : '??=' ;

// Every mode ends with a rule like this one, so that lexing never fails and the parser reports.
ILLEGAL : . ;

fragment Blank   : [ \t\u000B\f] ;
fragment Newline : [\r\n\u0002] ;
fragment InLine  : ~[\r\n\u0002] ;
fragment Escape  : '\\' ('\r\n' | .) ;

fragment Name       : (NameStart | NameEscape) (NamePart | NameEscape)* ;
fragment NameStart  : [a-zA-Z$_] ;
fragment NamePart   : [a-zA-Z0-9$_\u0001] ;
fragment NameEscape : '\\u' ('{' Hex+ '}')? ;

fragment DecimalInteger : '0' | [1-9] ('_'? [0-9])* ;
fragment Digits         : [0-9] ('_'? [0-9])* ;
fragment Fraction       : '.' Digits? ;
fragment Exponent       : [eE] [+-]? Digits ;
fragment Hex            : [0-9a-fA-F] ;
fragment RadixInteger
  : '0' ([xX] Hex ('_'? Hex)* | [oO] [0-7] ('_'? [0-7])* | [bB] [01] ('_'? [01])*)
  ;

// After the `/` or `/=` that starts a regular expression: the rest of it, with its flags.
mode IN_REGEX;

REGEX_REST     : (~[/\\[\r\n\u0002] | '\\' InLine | RegexClass)* '/' NamePart* ;
UNCLOSED_REGEX : . ;

fragment RegexClass : '[' (~[\]\\\r\n\u0002] | '\\' InLine)* ']' ;

// After a backtick, or the brace that closes a substitution.
mode IN_TEMPLATE;

TEMPLATE_PART     : TemplateText* '$'+ '{' ;
TEMPLATE_END      : TemplateText* '$'* '`' ;
UNCLOSED_TEMPLATE : . ;

fragment TemplateText : ~[`\\$] | '$'* '\\' . | '$'+ ~[`\\${] ;

// At a hashbang or an HTML comment.
mode IN_COMMENT;

REST_OF_LINE : InLine+ ;
