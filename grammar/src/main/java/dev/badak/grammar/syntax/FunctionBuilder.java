package dev.badak.grammar.syntax;

import static java.util.Objects.requireNonNull;

import dev.badak.grammar.ast.Expression;
import dev.badak.grammar.ast.FunctionLiteral;
import dev.badak.grammar.ast.FunctionLiteral.Kind;
import dev.badak.grammar.ast.Pattern;
import dev.badak.grammar.ast.Statement;
import dev.badak.grammar.scope.FunctionRole;
import dev.badak.grammar.scope.Scope;
import dev.badak.grammar.scope.ScopeBuilder;
import dev.badak.grammar.scope.Variable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds functions of every form, and reads directive prologues. */
final class FunctionBuilder {
  private static final String REST_NOT_LAST = "Rest parameter must be last formal parameter";
  private static final String USE_STRICT = "use strict";

  private final ParseState state;
  private final Tokens tokens;
  private final ScopeBuilder scopes;
  private final Identifiers identifiers;
  private final Patterns patterns;
  private final BindingBuilder bindings;

  FunctionBuilder(
      ParseState state, Identifiers identifiers, Patterns patterns, BindingBuilder bindings) {
    this.state = state;
    this.tokens = state.tokens;
    this.scopes = state.scopes;
    this.identifiers = identifiers;
    this.patterns = patterns;
    this.bindings = bindings;
  }

  /** Enters a function whose text starts at {@code start} and whose scope at {@code scopeStart}. */
  FunctionContext enter(Kind kind, int start, int scopeStart) {
    scopes.openFunction(role(kind), scopeStart);
    return push(kind, start);
  }

  /** Enters the context of a function whose scope is already open. */
  FunctionContext push(Kind kind, int start) {
    FunctionContext function = new FunctionContext(state.function, kind, start);
    if (kind != Kind.ARROW) {
      function.role = role(kind);
    }
    state.function = function;
    return function;
  }

  private static FunctionRole role(Kind kind) {
    return switch (kind) {
      case NORMAL -> FunctionRole.PLAIN;
      case ARROW -> FunctionRole.ARROW;
      case METHOD, GETTER, SETTER -> FunctionRole.METHOD;
      case BASE_CONSTRUCTOR -> FunctionRole.BASE_CONSTRUCTOR;
      case DERIVED_CONSTRUCTOR, DEFAULT_DERIVED_CONSTRUCTOR -> FunctionRole.DERIVED_CONSTRUCTOR;
      case INITIALIZER -> FunctionRole.INITIALIZER;
    };
  }

  /** Enters a function written with the {@code function} keyword, before its parameters. */
  FunctionContext enterNormal(Lexeme first, boolean generator, @Nullable Lexeme name) {
    FunctionContext function = enter(Kind.NORMAL, first.start(), tokens.position());
    function.async = first.spells(JsLexer.ASYNC);
    function.generator = generator;
    function.name = name;
    return function;
  }

  Scope.Hoisting enterDeclaration(
      Lexeme first, boolean generator, @Nullable Lexeme name, Placement placement) {
    if (name == null && placement != Placement.DEFAULT_EXPORT) {
      throw tokens.type() == JsLexer.OPEN_PAREN
          ? state.error(first.start(), "Function statements require a function name")
          : state.unexpected();
    }
    boolean legacy = !state.function.strict && !generator && !first.spells(JsLexer.ASYNC);
    if (!placement.allowsDeclarations() && (!legacy || placement == Placement.BODY)) {
      throw state.error(first.start(), misplaced(first, generator));
    }
    if (placement == Placement.BRANCH) {
      scopes.open(Scope.Kind.BLOCK, first.start());
    }
    String declared = name == null ? Variable.DEFAULT_EXPORT : identifiers.binding(name);
    Scope.Hoisting alsoVar =
        scopes.declareFunction(
            declared, (name == null ? first : name).start(), legacy, state.function.loopDepth > 0);
    enterNormal(first, generator, name);
    return alsoVar;
  }

  private String misplaced(Lexeme first, boolean generator) {
    if (first.spells(JsLexer.ASYNC) || generator) {
      return (generator ? "Generators" : "Async functions")
          + " can only be declared at the top level or inside a block.";
    }
    return state.function.strict
        ? "In strict mode code, functions can only be declared at top level or inside a block."
        : "In non-strict mode code, functions can only be declared at top level, inside a block, or"
            + " as the body of an if statement.";
  }

  Statement declaration(FunctionLiteral function, Scope.Hoisting alsoVar, Placement placement) {
    String name = function.name() == null ? Variable.DEFAULT_EXPORT : function.name();
    Statement declaration = new Statement.FunctionDeclaration(name, function, alsoVar);
    return placement == Placement.BRANCH
        ? new Statement.Block(scopes.close(), List.of(declaration))
        : declaration;
  }

  void enterExpression(Lexeme first, boolean generator, @Nullable Lexeme name) {
    if (name == null) {
      enterNormal(first, generator, null);
      return;
    }
    scopes.open(Scope.Kind.FUNCTION_NAME, name.start());
    scopes.declareLexical(name.name(), Variable.Kind.FUNCTION_NAME, name.start());
    enterNormal(first, generator, name).hasNameScope = true;
    identifiers.binding(name);
  }

  void enterMethod(MemberHead head, Kind kind) {
    FunctionContext function = enter(kind, head.first().start(), tokens.position());
    function.async = head.isAsync();
    function.generator = head.generator();
  }

  /** Enters an arrow, whose parameters have been read as the expression {@code head}. */
  void enterArrow(Lexeme first, Expression head, Lexeme arrow) {
    if (arrow.startsLine()) {
      throw state.unexpected(arrow);
    }
    List<Expression> items = arrowParameters(first, head);
    boolean async = head instanceof Expression.Call;
    FunctionContext outer = state.function;
    checkNoSuspension(outer, first.start());
    if (async && outer.lastAwaitName >= first.start()) {
      throw state.error(outer.lastAwaitName, Identifiers.RESERVED);
    }
    enter(Kind.ARROW, first.start(), async ? first.end() : first.start()).async = async;
    for (Expression item : items) {
      Pattern target;
      if (item instanceof Expression.Spread spread) {
        target = patterns.rest(spread, item == items.getLast(), REST_NOT_LAST);
        state.function.rest = target;
      } else {
        Pattern.Element element = patterns.element(item);
        target = element.target();
        parameter(element);
      }
      for (Expression expression : Patterns.targets(target)) {
        bindings.declareParameter(patterns.declarable(expression).name(), expression.position());
      }
    }
    endParameters();
  }

  private List<Expression> arrowParameters(Lexeme first, Expression head) {
    if (head instanceof Expression.Identifier) {
      return List.of(head);
    }
    if (head instanceof Expression.Parenthesized list
        && list.inner() instanceof Expression.Comma comma) {
      return comma.expressions();
    }
    if (head instanceof Expression.Call call
        && call.callee() instanceof Expression.Identifier
        && first.spells(JsLexer.ASYNC)
        && !tokens.after(first).startsLine()) {
      return call.arguments();
    }
    throw state.error(first.start(), "Malformed arrow function parameter list");
  }

  private void checkNoSuspension(FunctionContext function, int parametersStart) {
    if (function.lastYield >= parametersStart) {
      throw state.error(function.lastYield, "Yield expression not allowed in formal parameter");
    }
    if (function.lastAwait >= parametersStart) {
      throw state.error(
          function.lastAwait, "Illegal await-expression in formal parameters of an async function");
    }
  }

  void parameter(Pattern.Element element) {
    state.function.parameters.add(element);
  }

  void restParameter(Pattern rest) {
    if (tokens.type() == JsLexer.COMMA) {
      throw state.error(tokens.previous().start(), REST_NOT_LAST);
    }
    if (tokens.type() == JsLexer.ASSIGN) {
      throw state.error(tokens.position(), "Rest parameter may not have a default initializer");
    }
    state.function.rest = rest;
  }

  void endParameters() {
    FunctionContext function = state.function;
    checkNoSuspension(function, 0);
    checkAccessor(function);
    function.simpleParameters = function.rest == null;
    function.hasBodyScope = Patterns.containsExpression(function.rest);
    for (Pattern.Element parameter : function.parameters) {
      if (parameter.initializer() != null || !(parameter.target() instanceof Pattern.Simple)) {
        function.simpleParameters = false;
        function.hasBodyScope |= Patterns.containsExpression(parameter);
      }
    }
    if (function.hasBodyScope) {
      scopes.open(Scope.Kind.FUNCTION_BODY, tokens.position());
    }
  }

  private void checkAccessor(FunctionContext function) {
    int at = tokens.previous().start();
    if (function.kind == Kind.GETTER && (!function.parameters.isEmpty() || function.rest != null)) {
      throw state.error(at, "Getter must not have any formal parameters.");
    }
    if (function.kind == Kind.SETTER && function.rest != null) {
      throw state.error(at, "Setter function argument must not be a rest parameter");
    }
    if (function.kind == Kind.SETTER && function.parameters.size() != 1) {
      throw state.error(at, "Setter must have exactly one formal parameter.");
    }
  }

  /** Takes each statement of a body, and obeys it if it is a directive. */
  Statement checkDirective(Statement statement) {
    FunctionContext function = state.function;
    if (function.inPrologue) {
      if (statement instanceof Statement.ExpressionStatement line
          && line.expression() instanceof Expression.Literal literal
          && literal.value() instanceof String text) {
        if (text.equals(USE_STRICT) && isUnescaped(literal.position())) {
          useStrict(function, literal.position());
        }
      } else {
        function.inPrologue = false;
      }
    }
    return statement;
  }

  private boolean isUnescaped(int quote) {
    String text = tokens.source().text();
    return text.startsWith(USE_STRICT, quote + 1)
        && text.charAt(quote + 1 + USE_STRICT.length()) == text.charAt(quote);
  }

  private void useStrict(FunctionContext function, int position) {
    if (!function.simpleParameters) {
      throw state.error(
          position, "Illegal 'use strict' directive in function with non-simple parameter list");
    }
    if (function.legacyEscape >= 0) {
      throw LiteralBuilder.legacyEscape(state, function.legacyEscape, "strict mode");
    }
    function.strict = true;
    if (function.name != null) {
      identifiers.recheckAsStrict(function.name.name(), function.name.start());
    }
    for (Pattern.Element parameter : function.parameters) {
      for (Expression.Identifier name : BindingBuilder.names(parameter.target())) {
        identifiers.recheckAsStrict(name.name(), name.position());
      }
    }
  }

  FunctionLiteral finishConcise(int start, Expression body) {
    return finish(List.of(new Statement.Return(start, body)));
  }

  /** Leaves a function whose last token has just been read. */
  FunctionLiteral finish(List<Statement> body) {
    return finish(body, tokens.previous().end());
  }

  FunctionLiteral finish(List<Statement> body, int end) {
    FunctionContext function = state.function;
    Kind kind = requireNonNull(function.kind);
    boolean legacy = !function.strict && function.simpleParameters;
    if (function.duplicateParameter >= 0 && !(legacy && kind == Kind.NORMAL)) {
      throw state.error(
          function.duplicateParameter, "Duplicate parameter name not allowed in this context");
    }
    Scope bodyScope = function.hasBodyScope ? scopes.close() : null;
    Scope scope = scopes.closeFunction(legacy);
    Scope nameScope = function.hasNameScope ? scopes.close() : null;
    state.function = requireNonNull(function.outer);
    return new FunctionLiteral(
        function.start,
        end,
        kind,
        function.async,
        function.generator,
        function.strict,
        function.name == null ? null : function.name.name(),
        nameScope,
        scope,
        bodyScope,
        List.copyOf(function.parameters),
        function.rest,
        List.copyOf(body));
  }

  ClassBuilder enterClass(Lexeme first, @Nullable Lexeme name) {
    return new ClassBuilder(state, identifiers, this, first.start(), name);
  }
}
