package dev.badak.grammar.syntax;

import static java.util.Objects.requireNonNull;

import dev.badak.grammar.ast.ClassLiteral;
import dev.badak.grammar.ast.Expression;
import dev.badak.grammar.ast.FunctionLiteral;
import dev.badak.grammar.ast.FunctionLiteral.Kind;
import dev.badak.grammar.ast.PropertyName;
import dev.badak.grammar.ast.Statement;
import dev.badak.grammar.scope.FunctionRole;
import dev.badak.grammar.scope.Scope;
import dev.badak.grammar.scope.ScopeBuilder;
import dev.badak.grammar.scope.Variable;
import dev.badak.grammar.source.SyntaxException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builds one class: sorts its members into methods and initializers, and declares their keys. */
final class ClassBuilder {
  /** The instance or static initializer, whose text lies scattered among the other members. */
  private static final class Initializer {
    final List<Statement> body = new ArrayList<>();
    @Nullable Scope scope;
  }

  private static final String CONSTRUCTOR = "constructor";

  private final ParseState state;
  private final ScopeBuilder scopes;
  private final FunctionBuilder functions;
  private final int start;
  private final @Nullable String name;
  private final boolean outerStrict;
  private final List<ClassLiteral.Part> parts = new ArrayList<>();
  private final Initializer instanceSide = new Initializer();
  private final Initializer staticSide = new Initializer();

  /** The kind of each private getter or setter that still lacks its counterpart. */
  private final Map<String, Kind> loneAccessors = new HashMap<>();

  private @Nullable Expression heritage;
  private @Nullable FunctionLiteral constructor;
  private int firstPrivateUse;
  private int computedKeys;

  ClassBuilder(
      ParseState state,
      Identifiers identifiers,
      FunctionBuilder functions,
      int start,
      @Nullable Lexeme id) {
    this.state = state;
    this.scopes = state.scopes;
    this.functions = functions;
    this.start = start;
    outerStrict = state.function.strict;
    state.function.strict = true;
    scopes.open(Scope.Kind.CLASS, start);
    name = id == null ? null : identifiers.binding(id);
    if (name != null) {
      scopes.declareLexical(name, Variable.Kind.CONST, start);
    }
  }

  void heritage(Expression expression) {
    if (expression instanceof Expression.Unary
        || expression instanceof Expression.Update
        || expression instanceof Expression.Await) {
      throw state.error(expression.position(), "An operator after 'extends' needs parentheses");
    }
    heritage = expression;
  }

  /** The heritage cannot see the private names of the body. */
  void enterBody() {
    firstPrivateUse = state.privateUses.size();
  }

  void enterMethod(MemberHead head, boolean isStatic) {
    checkStaticName(head, isStatic);
    Kind kind = head.methodKind();
    if (!isStatic && head.isNamed(CONSTRUCTOR)) {
      checkConstructor(head);
      kind = heritage == null ? Kind.BASE_CONSTRUCTOR : Kind.DERIVED_CONSTRUCTOR;
    } else if (head.key() instanceof PropertyName.Private) {
      declarePrivateMethod(head, isStatic);
    }
    functions.enterMethod(head, kind);
  }

  private void checkConstructor(MemberHead head) {
    if (head.hasModifier()) {
      String form =
          head.generator() ? "a generator" : head.isAsync() ? "an async method" : "an accessor";
      throw error(head, "Class constructor may not be " + form);
    }
    if (constructor != null) {
      throw error(head, "A class may only have one constructor");
    }
  }

  private void checkStaticName(MemberHead head, boolean isStatic) {
    if (isStatic && head.isNamed("prototype")) {
      throw error(head, "Classes may not have a static property named 'prototype'");
    }
  }

  private void declarePrivateMethod(MemberHead head, boolean isStatic) {
    scopes.declareHidden(isStatic ? Variable.STATIC_BRAND : Variable.BRAND, Variable.Kind.HIDDEN);
    Kind form = head.methodKind();
    if (form == Kind.METHOD) {
      declarePrivate(
          head, isStatic ? Variable.Kind.PRIVATE_STATIC_METHOD : Variable.Kind.PRIVATE_METHOD);
      return;
    }
    Variable.Kind kind =
        isStatic ? Variable.Kind.PRIVATE_STATIC_ACCESSOR : Variable.Kind.PRIVATE_ACCESSOR;
    String key = head.keyStart().name();
    Variable earlier = scopes.current().own(key);
    Kind counterpart = loneAccessors.remove(key);
    if (earlier == null || earlier.kind() != kind || counterpart == null || counterpart == form) {
      declarePrivate(head, kind);
      loneAccessors.put(key, form);
    }
  }

  private void declarePrivate(MemberHead head, Variable.Kind kind) {
    String key = head.keyStart().name();
    if (key.equals("#constructor")) {
      throw error(head, "Classes may not have a private field named '#constructor'");
    }
    if (scopes.current().own(key) != null) {
      throw error(head, "Identifier '" + key + "' has already been declared");
    }
    scopes.declareHidden(key, kind);
  }

  void method(MemberHead head, boolean isStatic, FunctionLiteral function) {
    if (function.kind() == Kind.BASE_CONSTRUCTOR || function.kind() == Kind.DERIVED_CONSTRUCTOR) {
      constructor = function;
    } else {
      parts.add(new ClassLiteral.Method(head.key(), isStatic, function));
    }
  }

  /** Enters a field's initializer, and gives the key by which that defines the field. */
  PropertyName enterField(MemberHead head, boolean isStatic) {
    if (head.hasModifier()) {
      throw state.unexpected(head.keyStart());
    }
    if (head.isNamed(CONSTRUCTOR)) {
      throw error(head, "Classes may not have a field named 'constructor'");
    }
    checkStaticName(head, isStatic);
    PropertyName key = head.key();
    if (key instanceof PropertyName.Private) {
      declarePrivate(head, Variable.Kind.PRIVATE_FIELD);
    } else if (key instanceof PropertyName.Computed computed) {
      String variable = "<key " + computedKeys++ + ">";
      scopes.declareHidden(variable, Variable.Kind.HIDDEN);
      parts.add(new ClassLiteral.FieldKey(computed.expression(), variable));
      key = new PropertyName.Computed(new Expression.Identifier(head.keyStart().start(), variable));
    }
    resume(isStatic ? staticSide : instanceSide);
    return key;
  }

  void field(MemberHead head, PropertyName key, boolean isStatic, @Nullable Expression value) {
    (isStatic ? staticSide : instanceSide)
        .body.add(new Statement.FieldDefinition(head.keyStart().start(), key, value));
    suspend();
  }

  void enterStaticBlock(boolean isStatic) {
    if (!isStatic) {
      throw state.unexpected();
    }
    resume(staticSide);
    int position = state.tokens.position();
    functions.enter(Kind.INITIALIZER, position, position).staticBlock = true;
  }

  void staticBlock(List<Statement> body) {
    staticSide.body.add(new Statement.StaticBlock(functions.finish(body)));
    suspend();
  }

  private void resume(Initializer initializer) {
    int position = state.tokens.position();
    if (initializer.scope == null) {
      initializer.scope = scopes.openFunction(FunctionRole.INITIALIZER, position);
    } else {
      scopes.reopen(initializer.scope, position);
    }
    functions.push(Kind.INITIALIZER, start);
  }

  private void suspend() {
    scopes.closeFunction(false);
    state.function = requireNonNull(state.function.outer);
  }

  /** Called before the closing brace. */
  ClassLiteral finish() {
    int end = state.tokens.current().end();
    if (constructor == null) {
      functions.enter(
          heritage == null ? Kind.BASE_CONSTRUCTOR : Kind.DEFAULT_DERIVED_CONSTRUCTOR,
          start,
          state.tokens.position());
      constructor = functions.finish(List.of(), end);
    }
    if (instanceSide.scope == null && scopes.current().own(Variable.BRAND) != null) {
      resume(instanceSide);
      suspend();
    }
    Scope scope = scopes.closeKept();
    claimPrivateUses(scope);
    state.function.strict = outerStrict;
    return new ClassLiteral(
        start,
        end,
        name,
        scope,
        heritage,
        constructor,
        List.copyOf(parts),
        function(instanceSide, end),
        function(staticSide, end));
  }

  private void claimPrivateUses(Scope scope) {
    List<Lexeme> uses = state.privateUses;
    int kept = firstPrivateUse;
    for (int i = kept; i < uses.size(); i++) {
      if (scope.own(uses.get(i).name()) == null) {
        uses.set(kept++, uses.get(i));
      }
    }
    uses.subList(kept, uses.size()).clear();
  }

  private @Nullable FunctionLiteral function(Initializer initializer, int end) {
    if (initializer.scope == null) {
      return null;
    }
    return new FunctionLiteral(
        start,
        end,
        Kind.INITIALIZER,
        false,
        false,
        true,
        null,
        null,
        initializer.scope,
        null,
        List.of(),
        null,
        List.copyOf(initializer.body));
  }

  private SyntaxException error(MemberHead head, String message) {
    return state.error(head.keyStart().start(), message);
  }
}
