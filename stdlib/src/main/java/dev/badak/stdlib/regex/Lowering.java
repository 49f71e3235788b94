package dev.badak.stdlib.regex;

import static java.util.Objects.requireNonNull;

import dev.badak.grammar.regex.ClassSet;
import dev.badak.grammar.regex.RegexFlags;
import dev.badak.grammar.regex.RegexNode;
import dev.badak.grammar.regex.RegexPattern;
import dev.badak.stdlib.regex.Term.Anchor;
import dev.badak.stdlib.regex.Term.Boundary;
import dev.badak.stdlib.regex.Term.Capture;
import dev.badak.stdlib.regex.Term.Choice;
import dev.badak.stdlib.regex.Term.Look;
import dev.badak.stdlib.regex.Term.Loop;
import dev.badak.stdlib.regex.Term.OneOf;
import dev.badak.stdlib.regex.Term.Reference;
import dev.badak.stdlib.regex.Term.Sequence;
import dev.badak.stdlib.regex.Term.Text;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a syntax tree into {@link Term}s, by applying the flags in force at each node. */
final class Lowering {
  private final RegexPattern pattern;
  private final boolean unicode;
  private int flags;
  private boolean hasReferences;

  Lowering(RegexPattern pattern) {
    this.pattern = pattern;
    flags = pattern.flags();
    unicode = has(RegexFlags.ANY_UNICODE);
  }

  /** Whether anything lowered so far reads a capture while matching. */
  boolean hasReferences() {
    return hasReferences;
  }

  Term lower(RegexNode node) {
    return switch (node) {
      case RegexNode.Literal literal -> character(literal.value());
      case RegexNode.Dot _ ->
          oneOf(
              has(RegexFlags.DOT_ALL)
                  ? CodePointSet.ALL
                  : CodePointSet.LINE_TERMINATORS.complement());
      case RegexNode.CharacterClass characterClass -> characterClass(characterClass.set());
      case RegexNode.Sequence sequence -> sequence(lowerAll(sequence.terms()));
      case RegexNode.Disjunction disjunction -> choice(lowerAll(disjunction.alternatives()));
      case RegexNode.Group group -> new Capture(group.index(), lower(group.body()));
      case RegexNode.Modified modified -> modified(modified);
      case RegexNode.Lookaround look -> new Look(look.behind(), look.negated(), lower(look.body()));
      case RegexNode.Repeat repeat -> loop(repeat);
      case RegexNode.NumberedReference reference -> references(List.of(reference.group()));
      case RegexNode.NamedReference reference ->
          references(requireNonNull(pattern.groupNames().get(reference.name())));
      case RegexNode.Assertion assertion -> assertion(assertion);
    };
  }

  private List<Term> lowerAll(List<RegexNode> nodes) {
    List<Term> terms = new ArrayList<>(nodes.size());
    for (RegexNode node : nodes) {
      terms.add(lower(node));
    }
    return terms;
  }

  private Term modified(RegexNode.Modified modified) {
    int outer = flags;
    flags = (flags | modified.added()) & ~modified.removed();
    Term body = lower(modified.body());
    flags = outer;
    return body;
  }

  private Term assertion(RegexNode.Assertion assertion) {
    return switch (assertion) {
      case START -> has(RegexFlags.MULTILINE) ? Anchor.LINE_START : Anchor.INPUT_START;
      case END -> has(RegexFlags.MULTILINE) ? Anchor.LINE_END : Anchor.INPUT_END;
      case WORD_BOUNDARY -> new Boundary(false, folding() == CaseFolding.SIMPLE);
      case NOT_WORD_BOUNDARY -> new Boundary(true, folding() == CaseFolding.SIMPLE);
    };
  }

  /** At most one group of a name has matched, and references to the others match nothing. */
  private Term references(List<Integer> groups) {
    hasReferences = true;
    List<Term> references = new ArrayList<>();
    for (int group : groups) {
      references.add(new Reference(group, folding()));
    }
    return sequence(references);
  }

  private Term loop(RegexNode.Repeat repeat) {
    Term body = lower(repeat.body());
    // A body that cannot move gains nothing from a second round, and an optional one always fails.
    int max = Length.of(body).max() == 0 ? Math.min(repeat.min(), 1) : repeat.max();
    int min = Math.min(repeat.min(), max);
    if (max == 0) {
      return new Sequence(List.of());
    }
    if (min == 1 && max == 1) {
      return body;
    }
    OneOf single = asSingle(body);
    return new Loop(
        single != null ? single : body,
        min,
        max,
        repeat.greedy() || min == max,
        repeat.firstGroup(),
        repeat.groupCount());
  }

  private Term characterClass(ClassSet set) {
    ClassContents contents = ClassContents.of(set, folding(), has(RegexFlags.UNICODE_SETS));
    if (contents.strings().isEmpty()) {
      return textOrSet(contents.characters());
    }
    // Longer members are preferred, so the single characters come last but for the empty string.
    List<List<Integer>> strings = new ArrayList<>(contents.strings());
    strings.sort((a, b) -> b.size() - a.size());
    List<Term> alternatives = new ArrayList<>();
    for (List<Integer> string : strings) {
      List<Term> characters = new ArrayList<>();
      for (int codePoint : string) {
        characters.add(character(codePoint));
      }
      alternatives.add(sequence(characters));
    }
    int singles = alternatives.size() - (strings.getLast().isEmpty() ? 1 : 0);
    alternatives.add(singles, oneOf(contents.characters()));
    return choice(alternatives);
  }

  private Term character(int codePoint) {
    return textOrSet(folding().close(CodePointSet.of(codePoint)));
  }

  private Term textOrSet(CodePointSet set) {
    int member = set.soleMember();
    return member < 0 || (unicode && hasSurrogates(set))
        ? oneOf(set)
        : new Text(Character.toString(member));
  }

  private OneOf oneOf(CodePointSet set) {
    return new OneOf(set, unicode && (set.max() > Character.MAX_VALUE || hasSurrogates(set)));
  }

  private static boolean hasSurrogates(CodePointSet set) {
    return set.overlaps(Character.MIN_SURROGATE, Character.MAX_SURROGATE);
  }

  /** The term as a set, if it matches exactly one character. */
  private @Nullable OneOf asSingle(Term term) {
    if (term instanceof Text text && text.units().length() == 1) {
      return oneOf(CodePointSet.of(text.units().charAt(0)));
    }
    return term instanceof OneOf oneOf ? oneOf : null;
  }

  private Term choice(List<Term> alternatives) {
    List<Term> merged = new ArrayList<>();
    for (Term alternative : alternatives) {
      OneOf previous = merged.isEmpty() ? null : asSingle(merged.getLast());
      OneOf current = asSingle(alternative);
      if (previous != null && current != null) {
        merged.set(merged.size() - 1, oneOf(previous.set().union(current.set())));
      } else {
        merged.add(alternative);
      }
    }
    return merged.size() == 1 ? merged.getFirst() : new Choice(merged);
  }

  private static Term sequence(List<Term> parts) {
    List<Term> terms = new ArrayList<>();
    StringBuilder pending = new StringBuilder();
    for (Term part : parts) {
      for (Term term : part instanceof Sequence inner ? inner.terms() : List.of(part)) {
        if (term instanceof Text text) {
          pending.append(text.units());
        } else {
          flush(pending, terms);
          terms.add(term);
        }
      }
    }
    flush(pending, terms);
    return terms.size() == 1 ? terms.getFirst() : new Sequence(terms);
  }

  private static void flush(StringBuilder pending, List<Term> terms) {
    if (!pending.isEmpty()) {
      terms.add(new Text(pending.toString()));
      pending.setLength(0);
    }
  }

  private CaseFolding folding() {
    if (!has(RegexFlags.IGNORE_CASE)) {
      return CaseFolding.NONE;
    }
    return unicode ? CaseFolding.SIMPLE : CaseFolding.UPPER_CASE;
  }

  private boolean has(int flag) {
    return (flags & flag) != 0;
  }
}
