package dev.badak.grammar.syntax;

import dev.badak.grammar.ast.Expression;
import dev.badak.grammar.ast.ObjectMember;
import dev.badak.grammar.ast.Pattern;
import dev.badak.grammar.ast.PropertyName;
import dev.badak.grammar.source.SyntaxException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads as a pattern what was parsed as an expression (ECMA-262 #sec-destructuring-assignment), and
 * keeps the errors that hold only if that never happens.
 */
final class Patterns {
  private static final String INVALID_TARGET = "Invalid destructuring assignment target";
  static final String REST_NOT_LAST = "Rest element must be last element";

  private final ParseState state;
  private final Identifiers identifiers;

  /** What is wrong with an object literal unless it becomes a pattern, by its position. */
  private final Map<Integer, SyntaxException> literalErrors = new LinkedHashMap<>();

  /** The positions of the spreads that a trailing comma keeps from being rest elements. */
  private final Set<Integer> spreadsBeforeComma = new HashSet<>();

  Patterns(ParseState state, Identifiers identifiers) {
    this.state = state;
    this.identifiers = identifiers;
  }

  static Pattern array(
      int position, List<Pattern.@Nullable Element> elements, @Nullable Pattern rest) {
    return new Pattern.ArrayPattern(
        position, Collections.<Pattern.@Nullable Element>unmodifiableList(elements), rest);
  }

  /** What a pattern stores into, in source order. */
  static List<Expression> targets(Pattern pattern) {
    if (pattern instanceof Pattern.Simple simple) {
      return List.of(simple.target());
    }
    List<Expression> targets = new ArrayList<>();
    addTargets(pattern, targets);
    return targets;
  }

  private static void addTargets(@Nullable Pattern pattern, List<Expression> targets) {
    if (pattern instanceof Pattern.Simple simple) {
      targets.add(simple.target());
    } else if (pattern instanceof Pattern.ArrayPattern array) {
      for (Pattern.Element element : array.elements()) {
        addTargets(element == null ? null : element.target(), targets);
      }
      addTargets(array.rest(), targets);
    } else if (pattern instanceof Pattern.ObjectPattern object) {
      for (Pattern.Keyed property : object.properties()) {
        addTargets(property.element().target(), targets);
      }
      addTargets(object.rest(), targets);
    }
  }

  /** ECMA-262 #sec-static-semantics-containsexpression */
  static boolean containsExpression(Pattern.@Nullable Element element) {
    return element != null
        && (element.initializer() != null || containsExpression(element.target()));
  }

  static boolean containsExpression(@Nullable Pattern pattern) {
    if (pattern instanceof Pattern.ArrayPattern array) {
      for (Pattern.Element element : array.elements()) {
        if (containsExpression(element)) {
          return true;
        }
      }
      return containsExpression(array.rest());
    }
    if (pattern instanceof Pattern.ObjectPattern object) {
      for (Pattern.Keyed property : object.properties()) {
        if (property.key() instanceof PropertyName.Computed
            || containsExpression(property.element())) {
          return true;
        }
      }
    }
    return false;
  }

  static Expression withoutParentheses(Expression expression) {
    Expression inner = expression;
    while (inner instanceof Expression.Parenthesized parenthesized) {
      inner = parenthesized.inner();
    }
    return inner;
  }

  void failUnlessPattern(int literal, int position, String message) {
    literalErrors.putIfAbsent(literal, state.error(position, message));
  }

  /** Reports an object literal that could only have been a pattern. */
  void checkLiterals() {
    if (!literalErrors.isEmpty()) {
      throw literalErrors.values().iterator().next();
    }
  }

  /** Notes a comma, if one was just read, after the last of a list's items. */
  void noteTrailingComma(Expression last) {
    if (state.tokens.previous().type == JsLexer.COMMA) {
      spreadsBeforeComma.add(last.position());
    }
  }

  /** The target of {@code =}, or of a loop's head. */
  Pattern assignmentTarget(Expression expression, int start, String message) {
    if (!(expression instanceof Expression.ArrayLiteral
        || expression instanceof Expression.ObjectLiteral)) {
      return new Pattern.Simple(simpleTarget(expression, true, start, message));
    }
    Pattern pattern = pattern(expression);
    for (Expression target : targets(pattern)) {
      simpleTarget(target, false, target.position(), INVALID_TARGET);
    }
    return pattern;
  }

  /** Checks a target that does not destructure, and records the assignment. */
  Expression simpleTarget(Expression expression, boolean allowsCall, int start, String message) {
    Expression target = withoutParentheses(expression);
    if (target instanceof Expression.Identifier identifier) {
      identifiers.checkTarget(identifier.name(), identifier.position());
      state.scopes.assign(identifier.name(), identifier.position());
    } else if (!isProperty(target)
        && !(allowsCall && target instanceof Expression.Call && !state.function.strict)) {
      throw state.error(start, message);
    }
    return expression;
  }

  static boolean isProperty(Expression target) {
    return target instanceof Expression.Member
        || target instanceof Expression.Index
        || target instanceof Expression.PrivateMember
        || target instanceof Expression.SuperMember;
  }

  /** Converts the shape alone: the caller checks the {@link #targets}. */
  private Pattern pattern(Expression expression) {
    if (expression instanceof Expression.ArrayLiteral array) {
      List<Pattern.@Nullable Element> elements = new ArrayList<>();
      Pattern rest = null;
      for (Expression item : array.elements()) {
        if (item instanceof Expression.Spread spread) {
          rest = rest(spread, item == array.elements().getLast(), REST_NOT_LAST);
        } else {
          elements.add(item instanceof Expression.Elision ? null : element(item));
        }
      }
      return array(array.position(), elements, rest);
    }
    return expression instanceof Expression.ObjectLiteral object
        ? objectPattern(object)
        : new Pattern.Simple(expression);
  }

  private Pattern objectPattern(Expression.ObjectLiteral object) {
    literalErrors.remove(object.position());
    List<Pattern.Keyed> properties = new ArrayList<>();
    Pattern rest = null;
    for (ObjectMember member : object.members()) {
      if (member instanceof ObjectMember.Value value) {
        properties.add(new Pattern.Keyed(value.key(), element(value.value())));
      } else if (member instanceof ObjectMember.Prototype prototype) {
        properties.add(
            new Pattern.Keyed(
                new PropertyName.Fixed(ObjectBuilder.PROTO), element(prototype.value())));
      } else if (member instanceof ObjectMember.Rest spread) {
        checkRest(spread.source().position(), member == object.members().getLast(), REST_NOT_LAST);
        rest = new Pattern.Simple(spread.source());
      } else {
        throw state.error(((ObjectMember.Method) member).function().position(), INVALID_TARGET);
      }
    }
    return new Pattern.ObjectPattern(object.position(), List.copyOf(properties), rest);
  }

  Pattern.Element element(Expression expression) {
    if (expression instanceof Expression.Assignment assignment && assignment.operator() == null) {
      return new Pattern.Element(assignment.target(), assignment.value());
    }
    return new Pattern.Element(pattern(expression), null);
  }

  Pattern rest(Expression.Spread spread, boolean last, String notLast) {
    checkRest(spread.position(), last, notLast);
    return pattern(spread.argument());
  }

  private void checkRest(int position, boolean last, String notLast) {
    if (!last || spreadsBeforeComma.contains(position)) {
      throw state.error(position, notLast);
    }
  }

  /** Checks that a target of a converted pattern can be declared. */
  Expression.Identifier declarable(Expression target) {
    if (!(target instanceof Expression.Identifier identifier)) {
      throw state.error(target.position(), INVALID_TARGET);
    }
    identifiers.checkTarget(identifier.name(), identifier.position());
    return identifier;
  }
}
