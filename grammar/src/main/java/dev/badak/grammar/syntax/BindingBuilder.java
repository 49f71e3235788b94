package dev.badak.grammar.syntax;

import dev.badak.grammar.ast.Expression;
import dev.badak.grammar.ast.Pattern;
import dev.badak.grammar.ast.PropertyName;
import dev.badak.grammar.scope.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Builds declarations and binding patterns, and declares their names. */
final class BindingBuilder {
  private final ParseState state;
  private final Identifiers identifiers;

  BindingBuilder(ParseState state, Identifiers identifiers) {
    this.state = state;
    this.identifiers = identifiers;
  }

  /** The names that a binding pattern declares. */
  static List<Expression.Identifier> names(Pattern pattern) {
    List<Expression.Identifier> names = new ArrayList<>();
    for (Expression target : Patterns.targets(pattern)) {
      names.add((Expression.Identifier) target);
    }
    return names;
  }

  static boolean disposes(Variable.Kind kind) {
    return kind == Variable.Kind.USING || kind == Variable.Kind.AWAIT_USING;
  }

  /** What the first token of a declaration makes it declare. */
  Variable.Kind kind(Lexeme first) {
    return switch (first.type) {
      case JsLexer.VAR -> Variable.Kind.VAR;
      case JsLexer.LET -> Variable.Kind.LET;
      case JsLexer.CONST -> Variable.Kind.CONST;
      case JsLexer.USING -> Variable.Kind.USING;
      default -> {
        state.function.lastAwait = first.start();
        yield Variable.Kind.AWAIT_USING;
      }
    };
  }

  Pattern declare(Lexeme word, Variable.Kind kind) {
    String name = identifiers.binding(word);
    int position = word.start();
    if (kind == Variable.Kind.VAR) {
      state.scopes.declareVar(name, position);
    } else if (kind == Variable.Kind.PARAMETER) {
      declareParameter(name, position);
    } else if (word.keyword() == JsLexer.LET && kind != Variable.Kind.CATCH_PARAMETER) {
      throw state.error(position, "let is disallowed as a lexically bound name");
    } else {
      state.scopes.declareLexical(name, kind, position);
    }
    return new Pattern.Simple(new Expression.Identifier(position, name));
  }

  void declareParameter(String name, int position) {
    if (!state.scopes.declareParameter(name, position)) {
      state.function.duplicateParameter = position;
    }
  }

  /** Gives the name that a class declaration binds. */
  String declareClass(@Nullable Lexeme id, Placement placement) {
    if (id == null && placement != Placement.DEFAULT_EXPORT) {
      throw state.unexpected();
    }
    String name = id == null ? Variable.DEFAULT_EXPORT : id.name();
    state.scopes.declareLexical(
        name, Variable.Kind.LET, id == null ? state.tokens.position() : id.start());
    return name;
  }

  /** A property of an object pattern that has no colon. */
  Pattern.Keyed shorthand(Lexeme word, Variable.Kind kind, @Nullable Expression initializer) {
    return new Pattern.Keyed(
        new PropertyName.Fixed(word.name()), new Pattern.Element(declare(word, kind), initializer));
  }

  Pattern restElement(Pattern rest) {
    if (state.tokens.type() == JsLexer.COMMA) {
      throw state.error(state.tokens.previous().start(), Patterns.REST_NOT_LAST);
    }
    return rest;
  }

  /** Checks a declarator that has just been read; {@code allowIn} is false in a loop's head. */
  Pattern.Element declarator(Variable.Kind kind, Pattern.Element element, boolean allowIn) {
    Pattern target = element.target();
    Lexeme following = state.tokens.current();
    boolean iterated =
        !allowIn
            && (following.type == JsLexer.IN
                || following.type == JsLexer.FOR_IN
                || following.spells(JsLexer.OF));
    boolean simple = target instanceof Pattern.Simple;
    if (!simple && disposes(kind)) {
      throw state.error(state.tokens.previous().start(), "A using declaration may not destructure");
    }
    if (element.initializer() == null && !iterated) {
      if (!simple || (kind != Variable.Kind.VAR && kind != Variable.Kind.LET)) {
        String what =
            simple ? kind.name().toLowerCase(Locale.ROOT).replace('_', ' ') : "destructuring";
        throw state.error(
            state.tokens.previous().start(), "Missing initializer in " + what + " declaration");
      }
    } else if (kind == Variable.Kind.VAR) {
      for (Expression name : Patterns.targets(target)) {
        state.scopes.initializeVar(
            ((Expression.Identifier) name).name(), iterated || state.function.loopDepth > 0);
      }
    }
    return element;
  }
}
