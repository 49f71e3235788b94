package dev.badak.grammar.regex;

import static dev.badak.grammar.regex.PatternReader.END;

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
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Parses character classes, in both the plain syntax and that of the {@code v} flag (ECMA-262
 * #prod-CharacterClass). An operand comes back as a bare {@link Range} only if it is one character,
 * which is how the ends of a range are recognised.
 */
final class ClassParser {
  private static final String SET_SYNTAX = "()[]{}/-|";
  private static final String RESERVED_WHEN_DOUBLED = "&!#$%*+,.:;<=>?@^`~";
  private static final String ESCAPABLE_IN_SETS = "&-!#%,:;<=>@`~";
  private static final String INVALID_CHARACTER = "Invalid character in character class";
  private static final String INVALID_OPERATION = "Invalid set operation in character class";
  private static final String UNTERMINATED = "Unterminated character class";

  private final PatternReader in;

  ClassParser(PatternReader in) {
    this.in = in;
  }

  /** Parses what follows {@code [}, up to and including its {@code ]}. */
  ClassSet bracketed() {
    in.enterNesting();
    boolean negated = in.eat('^');
    ClassSet contents = in.unicodeSets ? setExpression() : plainContents();
    in.leaveNesting();
    if (negated && in.unicodeSets && mayContainStrings(contents)) {
      throw in.error("Negated character class may contain strings");
    }
    return negated ? new Complement(contents) : contents;
  }

  /** Parses an escape that stands for a set, if one starts here with its backslash. */
  @Nullable ClassSet classEscape(boolean inClass) {
    int letter = in.peek() == '\\' ? in.peek(1) : END;
    if (in.unicode && (letter == 'p' || letter == 'P')) {
      in.position += 2;
      return property(letter == 'P', inClass);
    }
    Shorthand shorthand =
        switch (letter) {
          case 'd', 'D' -> Shorthand.DIGIT;
          case 's', 'S' -> Shorthand.SPACE;
          case 'w', 'W' -> Shorthand.WORD;
          default -> null;
        };
    if (shorthand == null) {
      return null;
    }
    in.position += 2;
    return letter < 'a' ? new Complement(shorthand) : shorthand;
  }

  private ClassSet property(boolean negated, boolean inClass) {
    if (in.eat('{')) {
      String name = in.word();
      String value = in.eat('=') ? in.word() : null;
      if (in.eat('}')) {
        if (in.unicodeSets && !negated && value == null && PropertyNames.isOfStrings(name)) {
          return new StringProperty(name);
        }
        Property property = PropertyNames.resolve(name, value, negated);
        if (property != null) {
          return property;
        }
      }
    }
    throw in.error(inClass ? "Invalid property name in character class" : "Invalid property name");
  }

  private ClassSet plainContents() {
    List<ClassSet> operands = new ArrayList<>();
    while (!in.eat(']')) {
      ClassSet first = plainAtom();
      if (in.peek(1) == ']' || !in.eat('-')) {
        operands.add(first);
        continue;
      }
      ClassSet last = plainAtom();
      if (in.unicode || (first instanceof Range && last instanceof Range)) {
        operands.add(range(first, last));
      } else {
        // Annex B: next to a class escape, the dash is an ordinary character.
        operands.addAll(List.of(first, single('-'), last));
      }
    }
    return new Union(operands);
  }

  private ClassSet plainAtom() {
    ClassSet escape = classEscape(true);
    return escape != null ? escape : single(character());
  }

  private int character() {
    if (in.peek() == END) {
      throw in.error(UNTERMINATED);
    }
    if (!in.eat('\\')) {
      return in.next();
    }
    return in.eat('b') ? '\b' : in.characterEscape(true);
  }

  private Range range(ClassSet first, ClassSet last) {
    if (!(first instanceof Range from && last instanceof Range to)) {
      throw in.error("Invalid character class");
    }
    if (from.first() > to.last()) {
      throw in.error("Range out of order in character class");
    }
    return new Range(from.first(), to.last());
  }

  private ClassSet setExpression() {
    List<ClassSet> operands = new ArrayList<>();
    while (!in.eat(']')) {
      if (!operands.isEmpty() && (in.at("&&") || in.at("--"))) {
        throw in.error(INVALID_OPERATION);
      }
      ClassSet operand = setOperand();
      if (operands.isEmpty() && in.at("&&")) {
        return new Intersection(operatorChain(operand, "&&"));
      }
      if (operands.isEmpty() && in.at("--")) {
        return new Subtraction(operatorChain(operand, "--"));
      }
      operands.add(!in.at("--") && in.eat('-') ? range(operand, setOperand()) : operand);
    }
    return new Union(operands);
  }

  private List<ClassSet> operatorChain(ClassSet first, String operator) {
    List<ClassSet> operands = new ArrayList<>();
    operands.add(first);
    while (!in.eat(']')) {
      if (!in.eat(operator)) {
        throw in.error(in.peek() == END ? UNTERMINATED : INVALID_OPERATION);
      }
      if (in.peek() == operator.charAt(0)) {
        throw in.error(INVALID_CHARACTER);
      }
      operands.add(setOperand());
    }
    return operands;
  }

  private ClassSet setOperand() {
    if (in.eat('[')) {
      return bracketed();
    }
    if (in.eat("\\q{")) {
      return stringDisjunction();
    }
    ClassSet escape = classEscape(true);
    return escape != null ? escape : single(setCharacter());
  }

  private ClassSet stringDisjunction() {
    List<ClassSet> strings = new ArrayList<>();
    do {
      List<Integer> codePoints = new ArrayList<>();
      while (in.peek() != '|' && in.peek() != '}') {
        codePoints.add(setCharacter());
      }
      strings.add(codePoints.size() == 1 ? single(codePoints.getFirst()) : new Text(codePoints));
    } while (in.next() == '|');
    return new Union(strings);
  }

  private int setCharacter() {
    int c = in.peek();
    if (c == '\\' && ESCAPABLE_IN_SETS.indexOf(in.peek(1)) >= 0) {
      in.position++;
      return in.next();
    }
    if (SET_SYNTAX.indexOf(c) >= 0) {
      throw in.error(INVALID_CHARACTER);
    }
    if (c == in.peek(1) && RESERVED_WHEN_DOUBLED.indexOf(c) >= 0) {
      throw in.error(INVALID_OPERATION);
    }
    return character();
  }

  private static Range single(int c) {
    return new Range(c, c);
  }

  /** ECMA-262 #sec-static-semantics-maycontainstrings */
  private static boolean mayContainStrings(ClassSet set) {
    return switch (set) {
      case Text _, StringProperty _ -> true;
      case Range _, Shorthand _, Property _, Complement _ -> false;
      case Union union -> countWithStrings(union.operands()) > 0;
      case Intersection all -> countWithStrings(all.operands()) == all.operands().size();
      case Subtraction subtraction -> mayContainStrings(subtraction.operands().getFirst());
    };
  }

  private static int countWithStrings(List<ClassSet> operands) {
    int count = 0;
    for (ClassSet operand : operands) {
      count += mayContainStrings(operand) ? 1 : 0;
    }
    return count;
  }
}
