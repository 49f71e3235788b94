package dev.badak.grammar;

import dev.badak.grammar.ast.FunctionLiteral;
import dev.badak.grammar.ast.Program;
import dev.badak.grammar.scope.Scope;
import dev.badak.grammar.source.Source;
import dev.badak.grammar.source.SyntaxException;
import dev.badak.grammar.source.TokenListener;
import dev.badak.grammar.syntax.Goals;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns source text into a checked syntax tree with resolved scopes. Every method throws {@link
 * SyntaxException} at the first error. Any number of threads may share a parser.
 */
public final class Parser {
  private final Goals goals;

  /** With {@code allowNatives}, {@code %Name(arguments)} is an expression. */
  public Parser(boolean allowNatives) {
    goals = new Goals(allowNatives);
  }

  public Program parseScript(Source source) {
    return goals.program(source, Scope.Kind.SCRIPT, null, false);
  }

  /** Parses a script that may await at its top level, as a REPL's input may; null if it doesn't. */
  public @Nullable Program parseAwaitingScript(Source source) {
    return goals.awaitingScript(source);
  }

  public Program parseModule(Source source) {
    return goals.program(source, Scope.Kind.MODULE, null, true);
  }

  /**
   * Parses the argument of {@code eval}.
   *
   * @param enclosing the scope that a direct eval stands in, which is not changed; null if indirect
   * @param strict whether the calling code is strict
   */
  public Program parseEval(Source source, @Nullable Scope enclosing, boolean strict) {
    return goals.program(source, Scope.Kind.EVAL, enclosing, strict);
  }

  /** Parses the whole text as the body of an anonymous function, as CommonJS does a file. */
  public FunctionLiteral parseFunctionBody(Source source, List<String> parameters) {
    return parseFunctionBody(source, parameters, null);
  }

  public FunctionLiteral parseFunctionBody(
      Source source, List<String> parameters, @Nullable TokenListener listener) {
    return goals.wrappedBody(source, parameters, listener);
  }

  /**
   * Parses the text that the {@code Function} constructor, or its async or generator form, builds.
   *
   * @param parametersEnd the offset of the parenthesis that must close the parameters, so that
   *     neither they nor the body can reach into the other
   */
  public FunctionLiteral parseDynamicFunction(Source source, int parametersEnd) {
    return goals.dynamicFunction(source, parametersEnd);
  }
}
