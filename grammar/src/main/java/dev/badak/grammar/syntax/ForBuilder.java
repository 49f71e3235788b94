package dev.badak.grammar.syntax;

import static java.util.Objects.requireNonNull;

import dev.badak.grammar.ast.Expression;
import dev.badak.grammar.ast.Pattern;
import dev.badak.grammar.ast.Statement;
import dev.badak.grammar.scope.Scope;
import dev.badak.grammar.scope.Variable;
import org.jspecify.annotations.Nullable;

/** Builds one {@code for} loop, whose kind shows only after the first part of its head. */
final class ForBuilder {
  private final ParseState state;
  private final Patterns patterns;
  private final int start;
  private boolean awaits;
  private Lexeme first;
  private @Nullable Statement init;
  private @Nullable Expression test;
  private @Nullable Expression update;
  private Statement.@Nullable Iteration iteration;
  private Pattern.@Nullable Element target;
  private @Nullable Expression subject;

  ForBuilder(ParseState state, Patterns patterns, int start) {
    this.state = state;
    this.patterns = patterns;
    this.start = start;
    this.first = state.tokens.current();
    state.scopes.open(Scope.Kind.BLOCK, first.start());
  }

  void await(Lexeme keyword) {
    awaits = true;
    state.function.lastAwait = keyword.start();
  }

  void enterHead() {
    first = state.tokens.current();
  }

  void init(Statement statement) {
    init = statement;
  }

  void test(Expression expression) {
    test = expression;
  }

  void update(Expression expression) {
    update = expression;
  }

  void subject(Expression expression) {
    subject = expression;
  }

  /** Called at the first semicolon. */
  void counts() {
    rejectAwait();
  }

  private void rejectAwait() {
    if (awaits) {
      throw state.unexpected();
    }
  }

  /** Called at the {@code in} or {@code of}. */
  void visits(Statement.Iteration visited) {
    boolean keys = visited == Statement.Iteration.KEYS;
    if (keys) {
      rejectAwait();
    }
    iteration = awaits ? Statement.Iteration.ASYNC_VALUES : visited;
    if (init instanceof Statement.Declaration declaration) {
      target = declared(declaration, keys);
    } else if (init instanceof Statement.ExpressionStatement statement) {
      target = new Pattern.Element(assigned(statement.expression(), keys), null);
    } else {
      throw state.unexpected();
    }
  }

  private Pattern.Element declared(Statement.Declaration declaration, boolean keys) {
    String loop = keys ? "for-in loop" : "for-of loop";
    if (declaration.declarators().size() > 1) {
      throw state.error(
          first.start(), "Invalid left-hand side in " + loop + ": Must have a single binding.");
    }
    if (keys && BindingBuilder.disposes(declaration.kind())) {
      throw state.error(first.start(), "Invalid 'using' in for-in loop");
    }
    Pattern.Element element = declaration.declarators().getFirst();
    // ECMA-262 #sec-initializers-in-forin-statement-heads
    boolean legacy =
        keys
            && !state.function.strict
            && declaration.kind() == Variable.Kind.VAR
            && element.target() instanceof Pattern.Simple;
    if (element.initializer() != null && !legacy) {
      throw state.error(first.start(), loop + " variable declaration may not have an initializer.");
    }
    return element;
  }

  private Pattern assigned(Expression expression, boolean keys) {
    if (!keys && first.spells(JsLexer.LET)) {
      throw state.error(
          first.start(), "The left-hand side of a for-of loop may not start with 'let'.");
    }
    if (!keys && !awaits && first.spells(JsLexer.ASYNC) && first == state.tokens.previous()) {
      throw state.error(first.start(), "The left-hand side of a for-of loop may not be 'async'.");
    }
    return patterns.assignmentTarget(
        expression, first.start(), "Invalid left-hand side in for-loop");
  }

  Statement finish(Statement body) {
    Scope scope = state.scopes.close();
    if (iteration == null) {
      return new Statement.For(start, scope, init, test, update, body);
    }
    Variable.Kind declares =
        init instanceof Statement.Declaration declaration ? declaration.kind() : null;
    return new Statement.ForEach(
        start, iteration, scope, declares, requireNonNull(target), requireNonNull(subject), body);
  }
}
