package dev.badak.grammar.regex;

import static dev.badak.grammar.regex.PatternReader.END;
import static dev.badak.grammar.regex.RegexNode.UNBOUNDED;

import dev.badak.grammar.regex.RegexNode.Assertion;
import dev.badak.grammar.regex.RegexNode.CharacterClass;
import dev.badak.grammar.regex.RegexNode.Disjunction;
import dev.badak.grammar.regex.RegexNode.Dot;
import dev.badak.grammar.regex.RegexNode.Group;
import dev.badak.grammar.regex.RegexNode.Literal;
import dev.badak.grammar.regex.RegexNode.Lookaround;
import dev.badak.grammar.regex.RegexNode.Modified;
import dev.badak.grammar.regex.RegexNode.NamedReference;
import dev.badak.grammar.regex.RegexNode.NumberedReference;
import dev.badak.grammar.regex.RegexNode.Repeat;
import dev.badak.grammar.regex.RegexNode.Sequence;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Parses a pattern and reports its early errors (ECMA-262 #sec-patterns). Without the {@code u} or
 * {@code v} flag it takes the lenient syntax of #sec-regular-expressions-patterns, in Annex B.
 */
public final class RegexParser {
  private static final int MAX_GROUPS = Short.MAX_VALUE;
  private static final int MODIFIERS =
      RegexFlags.IGNORE_CASE | RegexFlags.MULTILINE | RegexFlags.DOT_ALL;

  private record Bounds(int min, int max) {}

  private final PatternReader in;
  private final ClassParser classes;
  private final Map<String, List<Integer>> groupNames = new LinkedHashMap<>();
  private final List<String> referencedNames = new ArrayList<>();

  /** Names of the groups so far that can take part in a match together with the current term. */
  private final List<String> namesInForce = new ArrayList<>();

  private int totalGroups;
  private int groupsSoFar;

  private RegexParser(String pattern, int flags) {
    in = new PatternReader(pattern, flags);
    classes = new ClassParser(in);
  }

  /** Throws {@link RegexSyntaxException} unless the pattern and its flags are well formed. */
  public static void validate(String pattern, String flags) {
    parse(pattern, RegexFlags.parse(flags));
  }

  /** Parses a pattern under bits of {@link RegexFlags}, or throws {@link RegexSyntaxException}. */
  public static RegexPattern parse(String pattern, int flags) {
    RegexParser parser = new RegexParser(pattern, flags);
    return new RegexPattern(parser.pattern(), flags, parser.groupsSoFar, parser.groupNames);
  }

  private RegexNode pattern() {
    surveyGroups();
    RegexNode body = disjunction();
    if (in.peek() != END) {
      throw in.error("Unmatched ')'");
    }
    if (!groupNames.keySet().containsAll(referencedNames)) {
      throw in.error("Invalid named capture referenced");
    }
    return body;
  }

  /** What {@code \1} and {@code \k} mean depends on groups that may come after them. */
  private void surveyGroups() {
    boolean inClass = false;
    for (int c = in.peek(); c != END; in.position++, c = in.peek()) {
      if (c == '\\') {
        in.position++;
      } else if (c == '[' || c == ']') {
        inClass = c == '[';
      } else if (c == '(' && !inClass) {
        boolean named = in.at("(?<") && in.peek(3) != '=' && in.peek(3) != '!';
        in.namedGroups |= named;
        totalGroups += named || in.peek(1) != '?' ? 1 : 0;
      }
    }
    in.namedGroups |= in.unicode;
    in.position = 0;
    if (totalGroups > MAX_GROUPS) {
      throw in.error("Too many captures");
    }
  }

  private RegexNode disjunction() {
    int outerNames = namesInForce.size();
    RegexNode first = alternative();
    if (in.peek() != '|') {
      return first;
    }
    List<RegexNode> alternatives = new ArrayList<>();
    alternatives.add(first);
    List<String> siblingNames = new ArrayList<>();
    while (in.eat('|')) {
      while (namesInForce.size() > outerNames) {
        siblingNames.add(namesInForce.removeLast());
      }
      alternatives.add(alternative());
    }
    namesInForce.addAll(siblingNames);
    return new Disjunction(alternatives);
  }

  private RegexNode alternative() {
    List<RegexNode> terms = new ArrayList<>();
    while (in.peek() != END && in.peek() != '|' && in.peek() != ')') {
      Assertion assertion = assertion();
      terms.add(assertion != null ? assertion : quantifiedAtom());
    }
    return terms.size() == 1 ? terms.getFirst() : new Sequence(terms);
  }

  private @Nullable Assertion assertion() {
    if (in.eat('^')) {
      return Assertion.START;
    }
    if (in.eat('$')) {
      return Assertion.END;
    }
    if (in.eat("\\b")) {
      return Assertion.WORD_BOUNDARY;
    }
    return in.eat("\\B") ? Assertion.NOT_WORD_BOUNDARY : null;
  }

  private RegexNode quantifiedAtom() {
    int groupsBefore = groupsSoFar;
    boolean bare = !in.at("(?:");
    RegexNode atom = atom();
    Bounds bounds = quantifier();
    if (bounds == null) {
      if (in.unicode && in.peek() == '{') {
        throw in.error("Incomplete quantifier");
      }
      return atom;
    }
    if (bare && atom instanceof Lookaround look && (look.behind() || in.unicode)) {
      throw in.error("Invalid quantifier");
    }
    boolean greedy = !in.eat('?');
    return new Repeat(
        atom, bounds.min(), bounds.max(), greedy, groupsBefore + 1, groupsSoFar - groupsBefore);
  }

  /** Consumes a quantifier if a complete one starts here. */
  private @Nullable Bounds quantifier() {
    if (in.eat('*')) {
      return new Bounds(0, UNBOUNDED);
    }
    if (in.eat('+')) {
      return new Bounds(1, UNBOUNDED);
    }
    if (in.eat('?')) {
      return new Bounds(0, 1);
    }
    int start = in.position;
    if (in.eat('{')) {
      double min = in.decimal();
      double max = in.eat(',') ? in.decimal() : min;
      if (min >= 0 && in.eat('}')) {
        if (max >= 0 && max < min) {
          throw in.error("numbers out of order in {} quantifier");
        }
        return new Bounds((int) min, max < 0 ? UNBOUNDED : (int) max);
      }
    }
    in.position = start;
    return null;
  }

  private RegexNode atom() {
    if (quantifier() != null) {
      throw in.error("Nothing to repeat");
    }
    ClassSet escape = classes.classEscape(false);
    if (escape != null) {
      return new CharacterClass(escape);
    }
    int c = in.next();
    if (in.unicode && (c == '{' || c == '}' || c == ']')) {
      throw in.error("Lone quantifier brackets");
    }
    return switch (c) {
      case '.' -> new Dot();
      case '(' -> group();
      case '[' -> new CharacterClass(classes.bracketed());
      case '\\' -> atomEscape();
      default -> new Literal(c);
    };
  }

  private RegexNode atomEscape() {
    if (in.peek() >= '1' && in.peek() <= '9') {
      int start = in.position;
      double group = in.decimal();
      if (group <= totalGroups) {
        return new NumberedReference((int) group);
      }
      if (in.unicode) {
        throw in.error("Invalid escape");
      }
      in.position = start;
    } else if (in.namedGroups && in.eat('k')) {
      if (!in.eat('<')) {
        throw in.error("Invalid named reference");
      }
      String name = in.groupName();
      referencedNames.add(name);
      return new NamedReference(name);
    }
    return new Literal(in.characterEscape(false));
  }

  private RegexNode group() {
    if (!in.eat('?')) {
      return new Group(++groupsSoFar, groupBody());
    }
    if (in.eat(':')) {
      return groupBody();
    }
    boolean behind = in.eat('<');
    if (in.peek() == '=' || in.peek() == '!') {
      return new Lookaround(behind, in.next() == '!', groupBody());
    }
    return behind ? namedGroup() : modifiedGroup();
  }

  private RegexNode namedGroup() {
    String name = in.groupName();
    List<Integer> groups = groupNames.get(name);
    if (groups == null) {
      groups = new ArrayList<>();
      groupNames.put(name, groups);
    } else if (namesInForce.contains(name)) {
      throw in.error("Duplicate capture group name");
    }
    namesInForce.add(name);
    groups.add(++groupsSoFar);
    return new Group(groupsSoFar, groupBody());
  }

  private RegexNode modifiedGroup() {
    int added = modifiers(0);
    int removed = in.eat('-') ? modifiers(added) : 0;
    if (!in.eat(':')) {
      throw in.error(in.peek() == '-' ? "Multiple dashes in flag group" : "Invalid group");
    }
    if ((added | removed) == 0) {
      throw in.error("Invalid flag group");
    }
    return new Modified(added, removed, groupBody());
  }

  private int modifiers(int taken) {
    int flags = 0;
    while ((RegexFlags.of(in.peek()) & MODIFIERS) != 0) {
      int flag = RegexFlags.of(in.next());
      if (((flags | taken) & flag) != 0) {
        throw in.error("Repeated flag in flag group");
      }
      flags |= flag;
    }
    return flags;
  }

  private RegexNode groupBody() {
    in.enterNesting();
    RegexNode body = disjunction();
    in.leaveNesting();
    if (!in.eat(')')) {
      throw in.error("Unterminated group");
    }
    return body;
  }
}
