package dev.badak.interpreter.lowering;

import static dev.badak.runtime.value.Oddball.NULL;
import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.grammar.ast.ClassLiteral;
import dev.badak.grammar.ast.Expression;
import dev.badak.grammar.ast.FunctionLiteral;
import dev.badak.grammar.scope.Scope;
import dev.badak.grammar.scope.Variable;
import dev.badak.interpreter.cache.PrivateNames;
import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.FunctionTemplate;
import dev.badak.interpreter.execution.Stmt;
import dev.badak.interpreter.expression.Conditional;
import dev.badak.interpreter.expression.Constant;
import dev.badak.interpreter.expression.Do;
import dev.badak.interpreter.expression.Local;
import dev.badak.interpreter.expression.Logical;
import dev.badak.interpreter.expression.MakeClosure;
import dev.badak.interpreter.expression.RuntimeCall;
import dev.badak.interpreter.expression.WrittenForm;
import dev.badak.interpreter.statement.Block;
import dev.badak.interpreter.statement.Evaluate;
import dev.badak.interpreter.statement.If;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.value.Keys;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Lowers expressions. The slots that one needs are free again once it has its value. */
final class Expressions {
  private final Lowering lowering;

  Expressions(Lowering lowering) {
    this.lowering = lowering;
  }

  Expr lower(Expression expression) {
    int mark = lowering.mark();
    int position = expression.position();
    Expr lowered =
        switch (expression) {
          case Expression.Identifier e -> lowering.names.load(e, false);
          case Expression.Literal e -> Nodes.constant(e.value());
          case Expression.Member _,
              Expression.Call _,
              Expression.Index _,
              Expression.PrivateMember _,
              Expression.SuperMember _,
              Expression.OptionalChain _,
              Expression.TaggedTemplate _ ->
              new Calls(lowering).link(expression);
          case Expression.Binary e ->
              e.left() instanceof Expression.Binary ? chain(e) : binary(e, lower(e.left()));
          case Expression.Assignment e -> new Assignments(lowering).lower(e);
          case Expression.This _ -> special(position, Variable.THIS, topLevelThis());
          case Expression.Parenthesized e -> lower(e.inner());
          case Expression.Unary e -> new Operators(lowering, position).unary(e);
          case Expression.Update e -> new Assignments(lowering).lower(e, true);
          case Expression.NullLiteral _ -> Nodes.constant(NULL);
          case Expression.Conditional e ->
              new Conditional(lower(e.test()), lower(e.then()), lower(e.otherwise()));
          case FunctionLiteral e -> closure(e, "", "");
          case ClassLiteral e -> new Classes(lowering).lower(e, () -> Nodes.constant(""));
          case Expression.New e -> new Calls(lowering).construct(e);
          case Expression.SuperCall e -> new Calls(lowering).superCall(e);
          case Expression.NativeCall e -> Natives.lower(lowering, e);
          case Expression.ArrayLiteral e -> new Literals(lowering).array(position, e.elements());
          case Expression.ObjectLiteral e -> new Literals(lowering).object(e);
          case Expression.RegExpLiteral e -> new Literals(lowering).regExp(e);
          case Expression.Template e -> new Literals(lowering).template(e);
          case Expression.Comma e -> comma(e.expressions());
          case Expression.NewTarget _ -> special(position, Variable.NEW_TARGET, UNDEFINED);
          case Expression.PrivateIn e ->
              new RuntimeCall(
                  position,
                  "HasPrivate",
                  values -> PrivateNames.has(values[0], values[1], e.name()),
                  lower(e.object()),
                  lowering.variables.load(
                      position,
                      Places.privateKey(requireNonNull(lowering.variables.find(e.name())))));
          case Expression.Yield e -> new Suspensions(lowering, position).lower(e);
          case Expression.Await e -> new Suspensions(lowering, position).await(lower(e.argument()));
          case Expression.ImportMeta _ -> Modules.meta(lowering, position);
          case Expression.ImportCall e -> Modules.importCall(lowering, e);
          case Expression.Elision _, Expression.Spread _ ->
              throw new AssertionError("not a value: " + expression);
        };
    lowering.release(mark);
    return lowered;
  }

  private Expr binary(Expression.Binary operation, Expr left) {
    int mark = lowering.mark();
    Expr lowered =
        new Operators(lowering, operation.position())
            .binary(operation.operator(), left, lower(operation.right()));
    lowering.release(mark);
    return lowered;
  }

  /** Operators that group to the left may be any number, so this does not recurse on that side. */
  private Expr chain(Expression.Binary last) {
    List<Expression.Binary> operations = new ArrayList<>();
    Expression first = last;
    for (; first instanceof Expression.Binary operation; first = operation.left()) {
      operations.add(operation);
    }
    Chain chain = new Chain(lowering);
    Expr result = lower(first);
    for (int i = operations.size() - 1; i >= 0; i--) {
      result = binary(operations.get(i), chain.link(result));
    }
    return chain.end(result);
  }

  /** Lowers an expression whose value is not used. */
  Stmt effect(Expression expression) {
    int mark = lowering.mark();
    Stmt lowered;
    if (expression instanceof Expression.Comma comma) {
      List<Stmt> out = new ArrayList<>();
      comma.expressions().forEach(part -> out.add(effect(part)));
      lowered = Block.of(out);
    } else {
      lowered =
          dropValue(
              expression instanceof Expression.Update update
                  ? new Assignments(lowering).lower(update, false)
                  : lower(expression));
    }
    lowering.release(mark);
    return lowered;
  }

  private static Stmt dropValue(Expr value) {
    if (value instanceof Do sequence) {
      return Nodes.block(sequence.body, dropValue(sequence.value));
    } else if (value instanceof Logical logical) {
      Stmt right = dropValue(logical.right);
      return logical.isAnd ? new If(logical.left, right) : new If(logical.left, new Block(), right);
    } else if (value instanceof Conditional choice) {
      return new If(choice.test, dropValue(choice.then), dropValue(choice.otherwise));
    }
    return value instanceof Local || value instanceof Constant ? new Block() : new Evaluate(value);
  }

  /** ECMA-262 #sec-runtime-semantics-namedevaluation */
  Expr named(Expression value, String name) {
    return Nodes.unwrapped(value) instanceof FunctionLiteral function
        ? closure(function, name, name)
        : named(value, () -> Nodes.constant(name));
  }

  /** Like {@link #named(Expression, String)}, with the name of a key that may be computed. */
  Expr named(Expression value, Supplier<Expr> key) {
    Expression inner = Nodes.unwrapped(value);
    if (inner instanceof ClassLiteral literal) {
      return new Classes(lowering).lower(literal, key);
    }
    return inner instanceof FunctionLiteral function && function.name() == null
        ? namedClosure(function, "", key.get())
        : lower(value);
  }

  Expr namedClosure(FunctionLiteral function, String prefix, Expr key) {
    if (key instanceof Constant constant && constant.value != null) {
      String name = prefix + Keys.functionName(Conversions.toPropertyKey(constant.value));
      return closure(function, name, name);
    }
    return new RuntimeCall(
        function.position(),
        "NameFunction",
        values -> {
          ((JsObject) values[0])
              .put("name", prefix + Keys.functionName(values[1]), Attributes.CONFIGURABLE);
          return values[0];
        },
        closure(function, "", ""),
        key);
  }

  /** A function assigned to a property has no name, but stack traces call it after the property. */
  Expr assignedTo(Expression value, Expression.Member target) {
    return value instanceof FunctionLiteral function
        ? closure(function, "", WrittenForm.of(target).replace(".prototype.", "."))
        : lower(value);
  }

  Expr closure(FunctionLiteral function, String name, String debugName) {
    String own = function.name();
    FunctionTemplate template =
        lowering.unit.function(
            function, own != null ? own : name, own != null ? own : debugName, null);
    template.owner = function.kind() == FunctionLiteral.Kind.METHOD ? lowering.owner : "";
    return new MakeClosure(lowering.template, template, lowering.variables.heapScope());
  }

  private Expr special(int position, String name, Object atTopLevel) {
    Variable variable = lowering.variables.find(name);
    return variable == null
        ? Nodes.constant(atTopLevel)
        : lowering.variables.load(position, variable);
  }

  private Object topLevelThis() {
    Scope scope = lowering.variables.scope();
    while (scope != null && scope.kind() != Scope.Kind.MODULE) {
      scope = scope.parent();
    }
    return scope == null ? lowering.realm.global : UNDEFINED;
  }

  private Expr comma(List<Expression> parts) {
    List<Stmt> out = new ArrayList<>();
    for (Expression part : parts.subList(0, parts.size() - 1)) {
      out.add(effect(part));
    }
    return Nodes.after(out, lower(parts.getLast()));
  }
}
