package dev.badak.grammar.regex;

import java.util.List;

/**
 * The tree of a pattern (ECMA-262 #sec-patterns). It records what was written: the meaning that
 * flags give to it, such as case folding, is the matcher's business.
 */
public sealed interface RegexNode {
  /** The {@link Repeat#max} of a quantifier with no upper limit, or one no string can reach. */
  int UNBOUNDED = Integer.MAX_VALUE;

  /** One code unit, or one code point under the {@code u} and {@code v} flags. */
  record Literal(int value) implements RegexNode {}

  /** {@code .} */
  record Dot() implements RegexNode {}

  /** A class in brackets, or an escape such as {@code \d}. */
  record CharacterClass(ClassSet set) implements RegexNode {}

  /** Terms that match one after another; none at all match the empty string. */
  record Sequence(List<RegexNode> terms) implements RegexNode {}

  /** {@code a|b} */
  record Disjunction(List<RegexNode> alternatives) implements RegexNode {}

  /** {@code (a)} or {@code (?<name>a)} */
  record Group(int index, RegexNode body) implements RegexNode {}

  /** {@code (?i-m:a)}, with bits of {@link RegexFlags}. */
  record Modified(int added, int removed, RegexNode body) implements RegexNode {}

  /** {@code (?=a)}, {@code (?!a)}, {@code (?<=a)} or {@code (?<!a)} */
  record Lookaround(boolean behind, boolean negated, RegexNode body) implements RegexNode {}

  /** A quantified atom, which holds {@code groupCount} groups numbered from {@code firstGroup}. */
  record Repeat(RegexNode body, int min, int max, boolean greedy, int firstGroup, int groupCount)
      implements RegexNode {}

  /** {@code \1} */
  record NumberedReference(int group) implements RegexNode {}

  /** {@code \k<name>} */
  record NamedReference(String name) implements RegexNode {}

  /** {@code ^}, {@code $}, {@code \b} and {@code \B} */
  enum Assertion implements RegexNode {
    START,
    END,
    WORD_BOUNDARY,
    NOT_WORD_BOUNDARY
  }
}
