package dev.badak.interpreter.execution;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.grammar.ast.BinaryOperator;
import dev.badak.grammar.ast.Expression;
import dev.badak.grammar.ast.Pattern;
import dev.badak.grammar.ast.PropertyName;
import dev.badak.grammar.ast.Statement;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Layout;
import dev.badak.runtime.value.Numbers;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Guesses the layout of a constructor's first instance from the {@code this.name = value}s in its
 * source and its parents'. A good guess matters: if later instances get another layout, every site
 * that meets both kinds is polymorphic. A field that may be a number or a reference gets room as
 * both.
 */
final class LayoutGuess {
  private static final int NUMBER = 1;
  private static final int REFERENCE = 2;
  private static final int EITHER = NUMBER | REFERENCE;

  private final Map<Object, Integer> fields = new HashMap<>();

  /**
   * The kinds of the arguments, by the names of the parameters, while the first constructor is
   * read.
   */
  private final Map<String, Integer> parameters = new HashMap<>();

  private LayoutGuess() {}

  static Layout of(JsFunction constructor, JsObject prototype, Object[] arguments) {
    LayoutGuess guess = new LayoutGuess();
    guess.read(constructor, arguments);
    for (JsObject link = prototype; link != null && !link.isExotic(); link = link.shape.prototype) {
      if (link.shape.prototype != null
          && link.ownStored("constructor") instanceof Closure parent
          && parent != constructor) {
        guess.read(parent, Code.NO_ARGUMENTS);
      }
    }
    int refs = 0;
    int numbers = 0;
    for (int kinds : guess.fields.values()) {
      refs += (kinds & REFERENCE) == 0 ? 0 : 1;
      numbers += kinds & NUMBER;
    }
    return guess.fields.isEmpty() ? Layout.initial() : Layout.fitting(refs, numbers);
  }

  private void read(Object function, Object[] arguments) {
    if (function instanceof Closure closure && closure.template.literal != null) {
      List<Pattern.Element> declared = closure.template.literal.parameters();
      for (int i = 0; i < Math.min(declared.size(), arguments.length); i++) {
        if (declared.get(i).target() instanceof Pattern.Simple simple
            && simple.target() instanceof Expression.Identifier name
            && arguments[i] != UNDEFINED) {
          parameters.put(name.name(), Numbers.isNumber(arguments[i]) ? NUMBER : REFERENCE);
        }
      }
      closure.template.literal.body().forEach(this::read);
      parameters.clear();
      read(closure.initializer(), Code.NO_ARGUMENTS);
    }
  }

  private void read(@Nullable Statement statement) {
    if (statement instanceof Statement.ExpressionStatement simple) {
      kindsOf(simple.expression());
    } else if (statement instanceof Statement.Block block) {
      block.body().forEach(this::read);
    } else if (statement instanceof Statement.If choice) {
      read(choice.then());
      read(choice.otherwise());
    } else if (statement instanceof Statement.FieldDefinition field) {
      // A field without an initializer starts as undefined.
      Object key = field.key() instanceof PropertyName.Fixed name ? name.value() : fields.size();
      fields.put(key, field.initializer() == null ? REFERENCE : kindsOf(field.initializer()));
    }
  }

  /** The kinds of value that the expression may have. It notes the fields assigned on the way. */
  private int kindsOf(Expression expression) {
    return switch (expression) {
      case Expression.Assignment assignment -> assign(assignment);
      case Expression.Identifier name -> parameters.getOrDefault(name.name(), EITHER);
      case Expression.Literal literal -> Numbers.isNumber(literal.value()) ? NUMBER : REFERENCE;
      case Expression.Parenthesized group -> kindsOf(group.inner());
      case Expression.Conditional choice -> kindsOf(choice.then()) | kindsOf(choice.otherwise());
      case Expression.Comma comma -> {
        int kinds = EITHER;
        for (Expression part : comma.expressions()) {
          kinds = kindsOf(part);
        }
        yield kinds;
      }
      case Expression.Update _ -> NUMBER;
      case Expression.Unary unary ->
          switch (unary.operator()) {
            case PLUS, MINUS, BIT_NOT -> NUMBER;
            default -> REFERENCE;
          };
      case Expression.Binary binary ->
          switch (binary.operator()) {
            case ADD, AND, OR, COALESCE ->
                binary.left() instanceof Expression.Binary
                    ? EITHER
                    : kindsOf(binary.left()) | kindsOf(binary.right());
            default -> binary.operator().compareTo(BinaryOperator.LESS) < 0 ? NUMBER : REFERENCE;
          };
      case Expression.Call _, Expression.Member _, Expression.Index _ -> EITHER;
      default -> REFERENCE;
    };
  }

  private int assign(Expression.Assignment assignment) {
    int kinds = kindsOf(assignment.value());
    if (assignment.target() instanceof Pattern.Simple simple
        && simple.target() instanceof Expression.Member member
        && member.object() instanceof Expression.This) {
      // A field that has once held a reference stays one.
      fields.merge(
          member.name(), kinds, (a, b) -> a == REFERENCE || b == REFERENCE ? REFERENCE : a | b);
    }
    return kinds;
  }
}
