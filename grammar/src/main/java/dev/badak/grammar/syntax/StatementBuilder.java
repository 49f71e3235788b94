package dev.badak.grammar.syntax;

import dev.badak.grammar.ast.Expression;
import dev.badak.grammar.ast.Pattern;
import dev.badak.grammar.ast.Statement;
import dev.badak.grammar.scope.Scope;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds the statements that hold others. */
final class StatementBuilder {
  /** One test of an {@code if…else if} chain, with those before it. */
  record Branch(@Nullable Branch earlier, Expression test, Statement then) {}

  private final ParseState state;
  private final Patterns patterns;

  StatementBuilder(ParseState state, Patterns patterns) {
    this.state = state;
    this.patterns = patterns;
  }

  /** Opens a scope at the token to come. */
  void open(Scope.Kind kind) {
    state.scopes.open(kind, state.tokens.position());
  }

  Statement.Block block(List<Statement> body) {
    return new Statement.Block(state.scopes.close(), List.copyOf(body));
  }

  Branch branch(@Nullable Branch earlier, Expression test, Statement then) {
    return new Branch(earlier, test, then);
  }

  Statement ifChain(Branch last, @Nullable Statement otherwise) {
    Statement chain = new Statement.If(last.test, last.then, otherwise);
    for (Branch branch = last.earlier; branch != null; branch = branch.earlier) {
      chain = new Statement.If(branch.test, branch.then, chain);
    }
    return chain;
  }

  ForBuilder enterFor(int start) {
    return new ForBuilder(state, patterns, start);
  }

  void enterSwitch() {
    open(Scope.Kind.SWITCH);
    state.function.switchDepth++;
  }

  void checkDefault(List<Statement.Case> earlier) {
    for (Statement.Case clause : earlier) {
      if (clause.test() == null) {
        throw state.error(
            state.tokens.previous().start(), "More than one default clause in switch statement");
      }
    }
  }

  Statement switchOf(Expression discriminant, List<Statement.Case> cases) {
    state.function.switchDepth--;
    return new Statement.Switch(discriminant, state.scopes.close(), List.copyOf(cases));
  }

  Statement.Catch handler(@Nullable Pattern parameter, Statement.Block body) {
    if (parameter instanceof Pattern.Simple) {
      state.scopes.allowVarInCatch();
    }
    return new Statement.Catch(state.scopes.close(), parameter, body);
  }

  Statement tryOf(
      Statement.Block block,
      Statement.@Nullable Catch handler,
      Statement.@Nullable Block finalizer) {
    if (handler == null && finalizer == null) {
      throw state.error(state.tokens.previous().start(), "Missing catch or finally after try");
    }
    return new Statement.Try(block, handler, finalizer);
  }

  void checkWith(int position) {
    if (state.function.strict) {
      throw state.error(position, "Strict mode code may not include a with statement");
    }
  }

  Statement with(int position, Expression object, Statement body) {
    return new Statement.With(position, object, state.scopes.closeKept(), body);
  }
}
