package dev.badak.grammar.syntax;

import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.TokenStream;

/**
 * The superclass of the generated parser. It holds the builders that the grammar's actions call,
 * and drops the bookkeeping that ANTLR does for parse trees, listeners and error recovery.
 */
abstract class ParserBase extends Parser {
  /** How deep rules may nest: a thousand parentheses, which a thread's default stack holds. */
  private static final int MAX_DEPTH = 6000;

  static final String TOO_DEEP = "Maximum nesting depth exceeded";

  final Tokens tokens;
  final Lookahead next;
  final Identifiers identifiers;
  final LiteralBuilder literals;
  final OperatorBuilder operators;
  final ExpressionBuilder expressions;
  final BindingBuilder bindings;
  final JumpBuilder jumps;
  final StatementBuilder statements;
  final FunctionBuilder functions;
  final ProgramBuilder programs;

  private final ParseState state;
  private final SuppliedTokens supplied;
  private int depth;

  /** ANTLR fixes this signature, so the state of the parse has to arrive as the input. */
  ParserBase(TokenStream input) {
    super(null);
    _input = input;
    state = ((ParserInput) input).state();
    tokens = state.tokens;
    supplied = new SuppliedTokens(state);
    _errHandler = supplied;
    next = new Lookahead(state);
    identifiers = new Identifiers(state);
    literals = new LiteralBuilder(state);
    Patterns patterns = new Patterns(state, identifiers);
    operators = new OperatorBuilder(state, patterns);
    bindings = new BindingBuilder(state, identifiers);
    jumps = new JumpBuilder(state, identifiers);
    statements = new StatementBuilder(state, patterns);
    functions = new FunctionBuilder(state, identifiers, patterns, bindings);
    expressions = new ExpressionBuilder(state, identifiers, patterns, functions);
    programs = new ProgramBuilder(state, identifiers, literals, patterns, functions);
  }

  /** Gives the token matched, or the one that follows a supplied token. */
  @Override
  public final Lexeme match(int type) {
    Lexeme token = tokens.current();
    if (token.type == type) {
      tokens.consume();
    } else {
      supplied.supply(type);
    }
    return token;
  }

  @Override
  public final Lexeme consume() {
    Lexeme token = tokens.current();
    tokens.consume();
    return token;
  }

  @Override
  public final void enterRule(ParserRuleContext context, int atnState, int rule) {
    if (++depth > MAX_DEPTH) {
      throw state.error(tokens.position(), TOO_DEEP);
    }
  }

  @Override
  public final void exitRule() {
    depth--;
  }

  @Override
  public final void enterOuterAlt(ParserRuleContext context, int alternative) {}
}
