package dev.badak.grammar.syntax;

import static java.util.Objects.requireNonNull;

import dev.badak.grammar.ast.Expression;
import dev.badak.grammar.regex.RegexParser;
import dev.badak.grammar.regex.RegexSyntaxException;
import dev.badak.grammar.source.SyntaxException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds numbers, strings, regular expressions and templates. */
final class LiteralBuilder {
  /** The JDK takes quadratic time to read an integer. */
  private static final int MAX_NUMBER_LENGTH = 1 << 18;

  private final ParseState state;
  private final Tokens tokens;
  private final String text;

  LiteralBuilder(ParseState state) {
    this.state = state;
    this.tokens = state.tokens;
    this.text = tokens.source().text();
  }

  /** The value of a string, number or boolean. */
  Object value(Lexeme token) {
    return switch (token.type) {
      case JsLexer.STRING -> string(token);
      case JsLexer.TRUE -> true;
      case JsLexer.FALSE -> false;
      default -> number(token);
    };
  }

  private Object number(Lexeme token) {
    if (token.type == JsLexer.LEGACY_NUMBER && state.function.strict) {
      String kind =
          Numerals.isOctal(tokens.text(token)) ? "Octal literals" : "Decimals with leading zeros";
      throw state.error(token.start(), kind + " are not allowed in strict mode.");
    } else if (token.end() - token.start() > MAX_NUMBER_LENGTH) {
      throw state.error(token.start(), "Numeric literal too long");
    }
    return Numerals.value(text, token);
  }

  String string(Lexeme token) {
    int start = token.start() + 1;
    int end = token.end() - 1;
    if (text.indexOf('\\', start, end) < 0) {
      return tokens.intern(start, end);
    }
    Escapes escapes = new Escapes(tokens.source(), start, end);
    String value = escapes.string();
    if (escapes.legacyPosition() >= 0) {
      if (state.function.strict) {
        throw legacyEscape(state, escapes.legacyPosition(), "strict mode");
      }
      state.function.legacyEscape = escapes.legacyPosition();
    }
    return tokens.intern(value);
  }

  static SyntaxException legacyEscape(ParseState state, int position, String where) {
    boolean octal = state.tokens.source().text().charAt(position + 1) < '8';
    return state.error(
        position,
        (octal ? "Octal escape sequences" : "\\8 and \\9") + " are not allowed in " + where + ".");
  }

  Expression regex(Lexeme slash, Lexeme rest) {
    int close = text.lastIndexOf('/', rest.end() - 1);
    String pattern = text.substring(slash.start() + 1, close);
    String flags = tokens.intern(close + 1, rest.end());
    try {
      RegexParser.validate(pattern, flags);
    } catch (RegexSyntaxException invalid) {
      throw state.error(slash.start(), requireNonNull(invalid.getMessage()));
    }
    return new Expression.RegExpLiteral(slash.start(), pattern, flags);
  }

  void checkTemplate(boolean inOptionalChain) {
    if (inOptionalChain) {
      throw state.error(tokens.position(), "Invalid tagged template on optional chain");
    }
  }

  /** Before the brace that closes a substitution, after which the template's text goes on. */
  void endSubstitution() {
    if (tokens.type() != JsLexer.CLOSE_BRACE) {
      throw state.error(tokens.previous().start(), "Missing } in template expression");
    }
    tokens.scanNextIn(JsLexer.IN_TEMPLATE);
  }

  Expression template(
      Lexeme open, @Nullable Expression tag, List<Lexeme> parts, List<Expression> substitutions) {
    List<String> strings = new ArrayList<>(parts.size());
    if (tag == null) {
      for (Lexeme part : parts) {
        strings.add(cooked(part));
      }
      return new Expression.Template(
          open.start(), List.copyOf(strings), List.copyOf(substitutions));
    }
    List<@Nullable String> cooked = new ArrayList<>(parts.size());
    for (Lexeme part : parts) {
      strings.add(tokens.intern(escapes(part).raw()));
      cooked.add(cookedIfValid(part));
    }
    return new Expression.TaggedTemplate(
        tag.position(),
        tag,
        Collections.<@Nullable String>unmodifiableList(cooked),
        List.copyOf(strings),
        List.copyOf(substitutions));
  }

  private Escapes escapes(Lexeme part) {
    return new Escapes(
        tokens.source(), part.start(), part.end() - (part.type == JsLexer.TEMPLATE_PART ? 2 : 1));
  }

  private String cooked(Lexeme part) {
    Escapes escapes = escapes(part);
    String value = escapes.string();
    if (escapes.legacyPosition() >= 0) {
      throw legacyEscape(state, escapes.legacyPosition(), "template strings");
    }
    return tokens.intern(value);
  }

  private @Nullable String cookedIfValid(Lexeme part) {
    try {
      return cooked(part);
    } catch (SyntaxException invalidEscape) {
      return null;
    }
  }
}
