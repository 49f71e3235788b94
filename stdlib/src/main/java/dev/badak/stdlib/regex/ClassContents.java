package dev.badak.stdlib.regex;

import dev.badak.grammar.regex.ClassSet;
import dev.badak.grammar.regex.ClassSet.Complement;
import dev.badak.grammar.regex.ClassSet.Intersection;
import dev.badak.grammar.regex.ClassSet.Property;
import dev.badak.grammar.regex.ClassSet.Range;
import dev.badak.grammar.regex.ClassSet.Shorthand;
import dev.badak.grammar.regex.ClassSet.StringProperty;
import dev.badak.grammar.regex.ClassSet.Subtraction;
import dev.badak.grammar.regex.ClassSet.Text;
import dev.badak.grammar.regex.ClassSet.Union;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The value of a character class (ECMA-262 #sec-compiletocharset). Its characters are closed under
 * case folding and its strings are canonical, and every set operation keeps them so.
 *
 * @param strings the members that are not exactly one character long, as code points
 */
record ClassContents(CodePointSet characters, Set<List<Integer>> strings) {
  private ClassContents(CodePointSet characters) {
    this(characters, Set.of());
  }

  static ClassContents of(ClassSet set, CaseFolding folding, boolean unicodeSets) {
    return switch (set) {
      case Range range ->
          new ClassContents(folding.close(CodePointSet.range(range.first(), range.last())));
      case Shorthand shorthand ->
          new ClassContents(
              switch (shorthand) {
                case DIGIT -> CodePointSet.DIGITS;
                case SPACE -> CodePointSet.SPACES;
                case WORD -> folding.close(CodePointSet.WORD);
              });
      case Property property -> new ClassContents(property(property, folding, unicodeSets));
      case StringProperty property -> stringProperty(property.name(), folding);
      case Text text ->
          new ClassContents(CodePointSet.NONE, Set.of(canonical(text.codePoints(), folding)));
      case Complement complement ->
          new ClassContents(of(complement.operand(), folding, unicodeSets).characters.complement());
      case Union union -> union(union.operands(), folding, unicodeSets);
      case Intersection intersection -> narrow(intersection.operands(), true, folding);
      case Subtraction subtraction -> narrow(subtraction.operands(), false, folding);
    };
  }

  private static CodePointSet property(
      Property property, CaseFolding folding, boolean unicodeSets) {
    CodePointSet members = UnicodeData.codePoints(property.name(), property.value());
    if (!property.negated()) {
      return folding.close(members);
    }
    // /\P{Lu}/iu matches "A", because "a" is not upper case. The v flag folds first, and does not.
    return unicodeSets ? folding.close(members).complement() : folding.close(members.complement());
  }

  private static ClassContents stringProperty(String name, CaseFolding folding) {
    Set<List<Integer>> strings = new LinkedHashSet<>();
    for (String string : UnicodeData.strings(name)) {
      strings.add(canonical(string.codePoints().boxed().toList(), folding));
    }
    return new ClassContents(folding.close(UnicodeData.codePoints(name, null)), strings);
  }

  private static List<Integer> canonical(List<Integer> codePoints, CaseFolding folding) {
    List<Integer> canonical = new ArrayList<>();
    for (int codePoint : codePoints) {
      canonical.add(folding.canonicalize(codePoint));
    }
    return canonical;
  }

  private static ClassContents union(
      List<ClassSet> operands, CaseFolding folding, boolean unicodeSets) {
    // Closing a set can cost a pass over a table, so the ranges are closed together.
    CodePointSet.Builder ranges = new CodePointSet.Builder();
    CodePointSet.Builder others = new CodePointSet.Builder();
    Set<List<Integer>> strings = new LinkedHashSet<>();
    for (ClassSet operand : operands) {
      if (operand instanceof Range range) {
        ranges.add(range.first(), range.last());
      } else {
        ClassContents contents = of(operand, folding, unicodeSets);
        others.add(contents.characters);
        strings.addAll(contents.strings);
      }
    }
    return new ClassContents(others.add(folding.close(ranges.build())).build(), strings);
  }

  /** The first operand, keeping only what the others share with it, or only what they do not. */
  private static ClassContents narrow(
      List<ClassSet> operands, boolean keepShared, CaseFolding folding) {
    ClassContents first = of(operands.getFirst(), folding, true);
    CodePointSet characters = first.characters;
    Set<List<Integer>> strings = new LinkedHashSet<>(first.strings);
    for (ClassSet operand : operands.subList(1, operands.size())) {
      ClassContents other = of(operand, folding, true);
      if (keepShared) {
        characters = characters.intersection(other.characters);
        strings.retainAll(other.strings);
      } else {
        characters = characters.minus(other.characters);
        strings.removeAll(other.strings);
      }
    }
    return new ClassContents(characters, strings);
  }
}
