package dev.badak.grammar.regex;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a character class contains: characters and, under the {@code v} flag, strings. */
public sealed interface ClassSet {
  /** {@code a-z} with both ends included, or a single character. */
  record Range(int first, int last) implements ClassSet {}

  /** {@code \d}, {@code \s} and {@code \w}; their capitals are a {@link Complement} of these. */
  enum Shorthand implements ClassSet {
    DIGIT,
    SPACE,
    WORD
  }

  /**
   * {@code \p{name=value}}, or {@code \P} if negated, which folds case differently from a {@link
   * Complement}.
   *
   * @param name the long name of the property
   * @param value null for a binary property
   */
  record Property(String name, @Nullable String value, boolean negated) implements ClassSet {}

  /** {@code \p{RGI_Emoji}} and the other properties of strings. */
  record StringProperty(String name) implements ClassSet {}

  /** One alternative of {@code \q{ab|}} that is not exactly one character long. */
  record Text(List<Integer> codePoints) implements ClassSet {}

  /** {@code [ab]} */
  record Union(List<ClassSet> operands) implements ClassSet {}

  /** {@code [a&&b]} */
  record Intersection(List<ClassSet> operands) implements ClassSet {}

  /** {@code [a--b]}: the first operand without the others. */
  record Subtraction(List<ClassSet> operands) implements ClassSet {}

  /** {@code [^a]}, whose operand never contains strings. */
  record Complement(ClassSet operand) implements ClassSet {}
}
