package dev.badak.grammar.syntax;

import dev.badak.grammar.ast.Expression;
import dev.badak.grammar.ast.FunctionLiteral;
import dev.badak.grammar.ast.ModuleInterface;
import dev.badak.grammar.ast.Pattern;
import dev.badak.grammar.ast.Program;
import dev.badak.grammar.ast.Statement;
import dev.badak.grammar.scope.FunctionRole;
import dev.badak.grammar.scope.Scope;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Starts and ends each goal of the grammar, and makes the checks that need the whole text. */
final class ProgramBuilder {
  private final ParseState state;
  private final Identifiers identifiers;
  private final LiteralBuilder literals;
  private final Patterns patterns;
  private final FunctionBuilder functions;

  /** The scope around a direct eval. */
  private final @Nullable Scope enclosing;

  ProgramBuilder(
      ParseState state,
      Identifiers identifiers,
      LiteralBuilder literals,
      Patterns patterns,
      FunctionBuilder functions) {
    this.state = state;
    this.identifiers = identifiers;
    this.literals = literals;
    this.patterns = patterns;
    this.functions = functions;
    this.enclosing = state.scopes.current().parent();
  }

  void enterScript(boolean strict) {
    state.function.strict = strict;
    state.function.role = FunctionRole.around(enclosing);
  }

  ModuleBuilder enterModule() {
    state.function.strict = true;
    state.function.async = true;
    return new ModuleBuilder(state, identifiers, literals);
  }

  Program finish(List<Statement> body, @Nullable ModuleInterface module) {
    checkLeftovers();
    boolean strict = state.function.strict;
    return new Program(
        state.tokens.source(), state.scopes.closeTop(strict), strict, List.copyOf(body), module);
  }

  void enterWrapper(List<String> parameters) {
    functions.enter(FunctionLiteral.Kind.NORMAL, 0, 0);
    for (String name : parameters) {
      // They stand nowhere in the text, so no assignment may be mistaken for their declaration.
      state.scopes.declareParameter(name, -1);
      functions.parameter(
          new Pattern.Element(new Pattern.Simple(new Expression.Identifier(0, name)), null));
    }
  }

  void requireParametersEnd(int offset) {
    if (state.tokens.previous().start() != offset) {
      throw state.error(
          Math.min(offset, state.tokens.previous().start()),
          "Arg string terminates parameters early");
    }
  }

  /** Ends a function that is the whole text. The top scope stays open, so it gets no parent. */
  FunctionLiteral finishFunction(FunctionLiteral function) {
    checkLeftovers();
    return function;
  }

  private void checkLeftovers() {
    patterns.checkLiterals();
    for (Lexeme use : state.privateUses) {
      if (enclosing == null || enclosing.lookup(use.name()) == null) {
        throw state.error(
            use.start(),
            "Private field '" + use.name() + "' must be declared in an enclosing class");
      }
    }
  }
}
