package dev.badak.grammar.syntax;

import dev.badak.grammar.ast.Expression;
import dev.badak.grammar.ast.FunctionLiteral;
import dev.badak.grammar.ast.ObjectMember;
import dev.badak.grammar.ast.Pattern;
import dev.badak.grammar.ast.PropertyName;
import java.util.ArrayList;
import java.util.List;

/** Builds one object literal, which may yet turn out to be a pattern. */
final class ObjectBuilder {
  static final String PROTO = "__proto__";

  private final ParseState state;
  private final Identifiers identifiers;
  private final Patterns patterns;
  private final FunctionBuilder functions;
  private final int start;
  private final List<ObjectMember> members = new ArrayList<>();
  private boolean hasPrototype;

  ObjectBuilder(
      ParseState state, Identifiers identifiers, Patterns patterns, FunctionBuilder functions) {
    this.state = state;
    this.identifiers = identifiers;
    this.patterns = patterns;
    this.functions = functions;
    this.start = state.tokens.position();
  }

  void spread(Expression source) {
    members.add(new ObjectMember.Rest(source));
  }

  /** Checks a member's head, and builds the member if it is a bare name. */
  void head(MemberHead head) {
    int following = state.tokens.type();
    if (head.key() instanceof PropertyName.Private) {
      throw state.unexpected(head.keyStart());
    }
    if (following == JsLexer.OPEN_PAREN || (following == JsLexer.COLON && !head.hasModifier())) {
      return;
    }
    if (head.hasModifier() || !head.keyStart().isWord()) {
      throw state.unexpected();
    }
    if (following != JsLexer.ASSIGN) {
      members.add(new ObjectMember.Value(head.key(), identifiers.reference(head.keyStart())));
    }
  }

  void value(MemberHead head, Expression value) {
    if (!head.isNamed(PROTO)) {
      members.add(new ObjectMember.Value(head.key(), value));
      return;
    }
    if (hasPrototype) {
      patterns.failUnlessPattern(
          start,
          head.keyStart().start(),
          "Duplicate __proto__ fields are not allowed in object literals");
    }
    hasPrototype = true;
    members.add(new ObjectMember.Prototype(value));
  }

  /** {@code name = value}, which only a pattern may hold. */
  void shorthandWithDefault(MemberHead head, Lexeme operator, Expression value) {
    patterns.failUnlessPattern(start, operator.start(), "Invalid shorthand property initializer");
    Pattern target = new Pattern.Simple(identifiers.reference(head.keyStart()));
    members.add(
        new ObjectMember.Value(
            head.key(), new Expression.Assignment(operator.start(), null, target, value)));
  }

  void enterMethod(MemberHead head) {
    functions.enterMethod(head, head.methodKind());
  }

  void method(MemberHead head, FunctionLiteral function) {
    members.add(new ObjectMember.Method(head.key(), function));
  }

  /** Called before the closing brace. */
  Expression finish() {
    if (!members.isEmpty() && members.getLast() instanceof ObjectMember.Rest last) {
      patterns.noteTrailingComma(last.source());
    }
    return new Expression.ObjectLiteral(start, List.copyOf(members));
  }
}
