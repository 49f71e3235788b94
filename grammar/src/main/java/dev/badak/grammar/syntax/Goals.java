package dev.badak.grammar.syntax;

import dev.badak.grammar.ast.FunctionLiteral;
import dev.badak.grammar.ast.Program;
import dev.badak.grammar.scope.Scope;
import dev.badak.grammar.source.Source;
import dev.badak.grammar.source.SyntaxException;
import dev.badak.grammar.source.TokenListener;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs the generated parser from each of its start rules. */
public final class Goals {
  private final boolean allowNatives;

  public Goals(boolean allowNatives) {
    this.allowNatives = allowNatives;
  }

  /** Parses the top-level code that has a scope of this kind. */
  public Program program(
      Source source, Scope.Kind kind, @Nullable Scope enclosing, boolean strict) {
    ParseState state = new ParseState(source, kind, enclosing, allowNatives);
    try {
      JsParser parser = new JsParser(new ParserInput(state));
      return kind == Scope.Kind.MODULE ? parser.module().v : parser.script(strict).v;
    } catch (StackOverflowError e) {
      throw outOfStack(state);
    }
  }

  public @Nullable Program awaitingScript(Source source) {
    ParseState state = new ParseState(source, Scope.Kind.SCRIPT, null, allowNatives);
    state.function.async = true;
    try {
      Program script = new JsParser(new ParserInput(state)).script(false).v;
      return state.function.lastAwait >= 0 ? script : null;
    } catch (StackOverflowError e) {
      throw outOfStack(state);
    }
  }

  public FunctionLiteral wrappedBody(
      Source source, List<String> parameters, @Nullable TokenListener listener) {
    ParseState state = new ParseState(source, Scope.Kind.SCRIPT, null, allowNatives);
    state.tokens.listen(listener);
    try {
      return new JsParser(new ParserInput(state)).wrappedBody(parameters).v;
    } catch (StackOverflowError e) {
      throw outOfStack(state);
    }
  }

  public FunctionLiteral dynamicFunction(Source source, int parametersEnd) {
    ParseState state = new ParseState(source, Scope.Kind.SCRIPT, null, allowNatives);
    try {
      return new JsParser(new ParserInput(state)).dynamicFunction(parametersEnd).v;
    } catch (StackOverflowError e) {
      throw outOfStack(state);
    }
  }

  /** The limit on nesting assumes a stack that the caller has not already used up. */
  private static SyntaxException outOfStack(ParseState state) {
    return state.error(state.tokens.position(), ParserBase.TOO_DEEP);
  }
}
