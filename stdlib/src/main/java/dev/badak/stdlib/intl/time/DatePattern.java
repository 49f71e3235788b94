package dev.badak.stdlib.intl.time;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One of CLDR's date patterns, such as {@code MMM d, y}, cut into fields and literal text.
 *
 * @param numerals which fields have a numbering system of their own, such as {@code d=hanidays}
 */
record DatePattern(List<Token> tokens, String numerals) {
  /** A run of one letter, or literal text. */
  record Token(String text, boolean literal) {
    char letter() {
      return literal ? '\'' : text.charAt(0);
    }

    int width() {
      return text.length();
    }

    @Nullable Component component() {
      return Component.shownBy(letter());
    }
  }

  static DatePattern parse(String pattern, String numerals) {
    List<Token> tokens = new ArrayList<>();
    StringBuilder literal = new StringBuilder();
    boolean quoted = false;
    int next = 0;
    while (next < pattern.length()) {
      int start = next++;
      char c = pattern.charAt(start);
      if (pattern.startsWith("''", start)) {
        literal.append(pattern.charAt(next++));
      } else if (c == '\'') {
        quoted = !quoted;
      } else if (quoted || c > 'z' || !Character.isLetter(c)) {
        literal.append(c);
      } else {
        while (next < pattern.length() && pattern.charAt(next) == c) {
          next++;
        }
        flush(literal, tokens);
        tokens.add(new Token(pattern.substring(start, next), false));
      }
    }
    flush(literal, tokens);
    return new DatePattern(tokens, numerals);
  }

  private static void flush(StringBuilder literal, List<Token> tokens) {
    if (!literal.isEmpty()) {
      tokens.add(new Token(plainSpaces(literal.toString()), true));
      literal.setLength(0);
    }
  }

  /** As V8 does, since CLDR's narrow space before AM and PM broke programs that parse dates. */
  static String plainSpaces(String text) {
    return text.replace('\u202f', ' ');
  }

  /** The field for each component that is shown. */
  Map<Component, Token> fields() {
    Map<Component, Token> fields = new EnumMap<>(Component.class);
    for (Token token : tokens) {
      Component component = token.component();
      if (component != null) {
        fields.putIfAbsent(component, token);
      }
    }
    return fields;
  }

  /** The same pattern with the fields of one component spelled differently. */
  DatePattern respell(Component component, UnaryOperator<String> change) {
    List<Token> changed = new ArrayList<>(tokens);
    changed.replaceAll(
        token ->
            token.component() == component ? new Token(change.apply(token.text), false) : token);
    return new DatePattern(changed, numerals);
  }

  /** The fields alone, which is how ICU is asked for a pattern like this one. */
  String skeleton() {
    return tokens.stream()
        .filter(token -> !token.literal)
        .map(Token::text)
        .collect(Collectors.joining());
  }
}
