package dev.badak.stdlib.regex;

import java.util.List;

/**
 * A pattern with its flags applied: classes are plain sets closed under case folding, names are
 * numbers, and neighbouring characters are joined into text. Analyses and code generation read this
 * form.
 */
public sealed interface Term {
  /** Exact code units. Under a Unicode flag they include no lone surrogate. */
  record Text(String units) implements Term {}

  /**
   * One member of a set.
   *
   * @param wide whether the subject must be read by code point, because surrogates matter
   */
  record OneOf(CodePointSet set, boolean wide) implements Term {}

  /** Terms in source order. None of them is itself a sequence. */
  record Sequence(List<Term> terms) implements Term {}

  /** Alternatives in order of preference. */
  record Choice(List<Term> alternatives) implements Term {}

  /** Records where its body matched. */
  record Capture(int group, Term body) implements Term {}

  /** Tests its body without moving, and is never backtracked into. */
  record Look(boolean behind, boolean negated, Term body) implements Term {}

  /** Repetition. Each round begins by clearing the groups inside. */
  record Loop(Term body, int min, int max, boolean greedy, int firstGroup, int groupCount)
      implements Term {}

  /** What a group last matched, or nothing if it has not matched. */
  record Reference(int group, CaseFolding folding) implements Term {}

  /** {@code \b} or {@code \B}; {@code folded} counts what folds to a word character as one. */
  record Boundary(boolean negated, boolean folded) implements Term {}

  /** {@code ^} and {@code $}, without and with the {@code m} flag. */
  enum Anchor implements Term {
    INPUT_START,
    INPUT_END,
    LINE_START,
    LINE_END
  }
}
