package dev.badak.grammar.syntax;

import dev.badak.grammar.ast.Expression;
import dev.badak.grammar.scope.FunctionRole;
import dev.badak.grammar.scope.Variable;
import dev.badak.grammar.source.SyntaxException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds calls, lists, and the expressions that start with a keyword. */
final class ExpressionBuilder {
  private final ParseState state;
  private final Tokens tokens;
  private final Identifiers identifiers;
  private final Patterns patterns;
  private final FunctionBuilder functions;

  ExpressionBuilder(
      ParseState state, Identifiers identifiers, Patterns patterns, FunctionBuilder functions) {
    this.state = state;
    this.tokens = state.tokens;
    this.identifiers = identifiers;
    this.patterns = patterns;
    this.functions = functions;
  }

  ObjectBuilder enterObject() {
    return new ObjectBuilder(state, identifiers, patterns, functions);
  }

  /** Ends a list of arguments or elements, before its closing bracket. */
  List<Expression> items(List<Expression> list) {
    if (!list.isEmpty() && list.getLast() instanceof Expression.Spread last) {
      patterns.noteTrailingComma(last);
    }
    return List.copyOf(list);
  }

  /**
   * Called before the closing parenthesis. A list that only an arrow can have is let through when
   * the arrow follows, which then takes it apart.
   */
  Expression parenthesized(Lexeme open, int start, List<Expression> list) {
    Lexeme close = tokens.current();
    if (close.type != JsLexer.CLOSE_PAREN) {
      throw state.unexpected();
    }
    if (tokens.after(close).type != JsLexer.ARROW) {
      for (Expression item : list) {
        if (item instanceof Expression.Spread) {
          throw state.error(item.position(), "Unexpected token '...'");
        }
      }
      if (list.isEmpty() || tokens.previous().type == JsLexer.COMMA) {
        throw state.unexpected();
      }
      if (list.size() == 1) {
        return new Expression.Parenthesized(open.start(), list.getFirst());
      }
    }
    return new Expression.Parenthesized(open.start(), new Expression.Comma(start, items(list)));
  }

  /** Reads {@code async x} as {@code async(x)}; the arrow that follows takes it apart. */
  Expression asyncArrowHead(Lexeme async, Lexeme parameter) {
    Expression callee = new Expression.Identifier(async.start(), async.name());
    return new Expression.Call(
        async.start(), callee, List.of(identifiers.reference(parameter)), false);
  }

  Expression call(int start, Expression callee, List<Expression> arguments, boolean optional) {
    Expression function = Patterns.withoutParentheses(callee);
    if (function instanceof Expression.Identifier identifier) {
      if (!optional && identifier.name().equals("eval")) {
        state.scopes.directEval(start, state.function.strict);
      }
      return new Expression.Call(start, callee, arguments, optional);
    }
    return new Expression.Call(
        Patterns.isProperty(callee) ? callee.position() : start, callee, arguments, optional);
  }

  /** Accesses the name, or private name, that has just been read. */
  Expression member(Expression object, boolean optional) {
    Lexeme name = tokens.previous();
    if (name.type != JsLexer.PRIVATE_NAME) {
      return new Expression.Member(name.start(), object, name.name(), optional);
    }
    state.privateUses.add(name);
    return new Expression.PrivateMember(name.start(), object, name.name(), optional);
  }

  Expression thisOf(Lexeme token) {
    state.scopes.useImplicit(Variable.THIS, token.start());
    return new Expression.This(token.start());
  }

  Expression newTarget(Lexeme token) {
    if (state.function.role == null) {
      throw state.error(token.start(), "new.target expression is not allowed here");
    }
    state.scopes.useImplicit(Variable.NEW_TARGET, token.start());
    return new Expression.NewTarget(token.start());
  }

  /** Checks the primary expression after {@code new}. */
  Expression constructor(Expression primary) {
    if (primary instanceof Expression.SuperCall) {
      throw unexpectedSuper(primary.position());
    }
    if (primary instanceof Expression.ImportCall) {
      throw state.error(primary.position(), "Cannot use new with import");
    }
    return primary;
  }

  Expression newOf(Lexeme token, Expression callee, @Nullable List<Expression> arguments) {
    if (arguments == null && tokens.type() == JsLexer.QUESTION_DOT) {
      throw state.error(tokens.position(), "Invalid optional chain from new expression");
    }
    return new Expression.New(token.start(), callee, arguments == null ? List.of() : arguments);
  }

  Expression superCall(Lexeme token, List<Expression> arguments) {
    if (state.function.role != FunctionRole.DERIVED_CONSTRUCTOR) {
      throw unexpectedSuper(token.start());
    }
    useSuper(token);
    state.scopes.useImplicit(Variable.NEW_TARGET, token.start());
    return new Expression.SuperCall(token.start(), arguments);
  }

  Expression superMember(Lexeme token, Lexeme name) {
    useSuper(token);
    return new Expression.SuperMember(
        name.start(), new Expression.Literal(name.start(), name.name()));
  }

  Expression superIndex(Lexeme token, Expression key) {
    useSuper(token);
    return new Expression.SuperMember(token.start(), key);
  }

  private void useSuper(Lexeme token) {
    FunctionRole role = state.function.role;
    if (role == null || role == FunctionRole.PLAIN) {
      throw unexpectedSuper(token.start());
    }
    state.scopes.useImplicit(Variable.FUNCTION, token.start());
    state.scopes.useImplicit(Variable.THIS, token.start());
  }

  private SyntaxException unexpectedSuper(int position) {
    return state.error(position, "'super' keyword unexpected here");
  }

  Expression importCall(Lexeme token, List<Expression> arguments) {
    if (arguments.isEmpty()) {
      throw state.error(tokens.previous().start(), "import() requires a specifier");
    }
    if (arguments.size() > 2) {
      throw state.error(arguments.get(2).position(), "import() takes a specifier and options only");
    }
    for (Expression argument : arguments) {
      if (argument instanceof Expression.Spread) {
        throw state.error(argument.position(), "Unexpected token '...'");
      }
    }
    return new Expression.ImportCall(
        token.start(), arguments.getFirst(), arguments.size() == 2 ? arguments.getLast() : null);
  }

  Expression importMeta(Lexeme token) {
    if (!state.module) {
      throw state.error(token.start(), "Cannot use 'import.meta' outside a module");
    }
    return new Expression.ImportMeta(token.start());
  }

  void checkNatives() {
    if (!state.allowNatives) {
      throw state.unexpected();
    }
  }
}
