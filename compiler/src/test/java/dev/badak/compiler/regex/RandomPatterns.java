package dev.badak.compiler.regex;

import java.util.List;
import java.util.Random;

/** Patterns and subjects over so few characters that they often match and often nearly do. */
final class RandomPatterns {
  private static final List<String> ATOMS =
      List.of(
          "a", "a", "b", "b", "c", "ab", "aab", "A", " ", ".", ".", "\\w", "\\W", "\\s", "\\S",
          "\\d", "\\n", "[ab]", "[ac]", "[^a]", "[^ac]", "[^a-c]", "[^]", "[]", "[aλ]", "é", "λ",
          "🦏", "[^🦏]", "\\ud83e");
  private static final List<String> ASSERTIONS = List.of("^", "$", "\\b", "\\B");
  private static final List<String> LOOKS = List.of("(?=", "(?!", "(?<=", "(?<!");
  private static final List<String> GROUPS = List.of("(", "(", "(?:", "(?:", "(?i:");
  private static final List<String> QUANTIFIERS =
      List.of("*", "*", "+", "+", "?", "{2}", "{0,2}", "{1,3}", "{2,}", "{0}");
  private static final List<String> FLAGS = List.of("", "", "", "i", "m", "s", "u", "iu", "msu");
  private static final List<String> PIECES =
      List.of(
          "a", "a", "a", "b", "b", "ab", "c", "A", " ", "1", "\n", "é", "λ", "\u2028", "🦏",
          "\ud83e", "\udd8f");

  private final Random random;

  RandomPatterns(long seed) {
    random = new Random(seed);
  }

  /** The empty group at the end keeps {@code \1} legal in a pattern that has no other. */
  String pattern() {
    String pattern = alternatives(3);
    return pattern.contains("\\1") ? pattern + "()" : pattern;
  }

  String flags() {
    return pick(FLAGS);
  }

  String subject() {
    StringBuilder text = new StringBuilder();
    for (int i = random.nextInt(9); i > 0; i--) {
      text.append(pick(PIECES));
    }
    return text.toString();
  }

  private String alternatives(int depth) {
    StringBuilder text = new StringBuilder();
    for (int i = random.nextInt(12) == 0 ? 0 : 1 + random.nextInt(3); i > 0; i--) {
      text.append(term(depth));
    }
    return random.nextInt(4) == 0 ? text + "|" + alternatives(depth) : text.toString();
  }

  private String term(int depth) {
    return switch (random.nextInt(depth == 0 ? 10 : 15)) {
      case 0 -> pick(ASSERTIONS);
      case 1 -> random.nextBoolean() ? "\\1" + quantifier() : pick(ATOMS);
      case 10 -> pick(LOOKS) + alternatives(depth - 1) + ")";
      case 11, 12, 13, 14 -> pick(GROUPS) + alternatives(depth - 1) + ")" + quantifier();
      default -> pick(ATOMS) + quantifier();
    };
  }

  private String quantifier() {
    return random.nextBoolean() ? "" : pick(QUANTIFIERS) + (random.nextInt(3) == 0 ? "?" : "");
  }

  private String pick(List<String> options) {
    return options.get(random.nextInt(options.size()));
  }
}
