package dev.badak.interpreter.lowering;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.grammar.ast.Expression;
import dev.badak.grammar.scope.Scope;
import dev.badak.grammar.scope.Variable;
import dev.badak.interpreter.cache.Bindings;
import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Stmt;
import dev.badak.interpreter.expression.Compare;
import dev.badak.interpreter.expression.Conditional;
import dev.badak.interpreter.expression.GetGlobal;
import dev.badak.interpreter.expression.RuntimeCall;
import dev.badak.interpreter.expression.SetGlobal;
import dev.badak.interpreter.statement.Evaluate;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.operation.Comparison;
import dev.badak.runtime.value.Symbol;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Resolves identifiers: to a variable or a global, behind any objects of {@code with} and eval. */
final class Names {
  /** A null variable is a global. The objects are asked first, in order. */
  record Binding(String name, @Nullable Variable variable, List<Variable> objects) {
    boolean isDynamic() {
      return !objects.isEmpty();
    }
  }

  private final Lowering lowering;

  Names(Lowering lowering) {
    this.lowering = lowering;
  }

  Binding resolve(String name) {
    List<Variable> objects = List.of();
    for (Scope scope = lowering.variables.scope(); scope != null; scope = scope.parent()) {
      Variable variable = scope.own(name);
      if (variable != null && !lowering.unit.livesElsewhere(variable)) {
        return new Binding(name, variable, objects);
      }
      Variable object = scope.own(Variable.DYNAMIC_OBJECT);
      if (object != null) {
        objects = new ArrayList<>(objects);
        objects.add(object);
      }
    }
    return new Binding(name, null, objects);
  }

  Expr load(Expression.Identifier identifier, boolean mayBeMissing) {
    Binding binding = resolve(identifier.name());
    int position = identifier.position();
    if (!binding.isDynamic()) {
      return loadStatic(position, binding, mayBeMissing);
    }
    List<Stmt> out = new ArrayList<>();
    return Nodes.after(
        out, loadFrom(position, binding, findHolder(position, binding, out), mayBeMissing));
  }

  Place place(Expression.Identifier identifier, List<Stmt> out) {
    Binding binding = resolve(identifier.name());
    int position = identifier.position();
    if (lowering.strict && !binding.isDynamic() && mayBeUndeclared(binding.name)) {
      return undeclaredPlace(position, binding, out);
    }
    if (!binding.isDynamic()) {
      return new Place(
          () -> loadStatic(position, binding, false),
          value -> assignStatic(position, binding, value));
    }
    int holder = findHolder(position, binding, out);
    boolean strict = lowering.strict;
    Realm realm = lowering.realm;
    return new Place(
        () -> loadFrom(position, binding, holder, false),
        value -> {
          List<Stmt> steps = new ArrayList<>();
          int kept = lowering.keep(value, steps);
          return Nodes.after(
              steps,
              new Conditional(
                  Nodes.isUndefined(Nodes.local(holder)),
                  assignStatic(position, binding, Nodes.local(kept)),
                  new RuntimeCall(
                      position,
                      "SetBinding",
                      values -> {
                        if (!((JsObject) values[0]).has(binding.name) && strict) {
                          throw Bindings.undeclared(binding.name);
                        }
                        Access.assign(realm, values[0], binding.name, values[1], strict);
                        return values[1];
                      },
                      Nodes.local(holder),
                      Nodes.local(kept))));
        });
  }

  private boolean mayBeUndeclared(String name) {
    Realm realm = lowering.realm;
    return lowering.variables.find(name) == null
        && realm.lexical(name) == null
        && !realm.global.hasOwn(name);
  }

  /** Strict code cannot assign to a global that only its own right-hand side has created. */
  private Place undeclaredPlace(int position, Binding binding, List<Stmt> out) {
    Realm realm = lowering.realm;
    int declared =
        lowering.keep(
            new RuntimeCall(
                position,
                "HasGlobal",
                _ -> realm.lexical(binding.name) != null || realm.hasGlobal(binding.name)),
            out);
    return new Place(
        () -> loadStatic(position, binding, false),
        value -> {
          List<Stmt> steps = new ArrayList<>();
          int kept = lowering.keep(value, steps);
          return Nodes.after(
              steps,
              new Conditional(
                  Nodes.local(declared),
                  assignStatic(position, binding, Nodes.local(kept)),
                  Nodes.fail(position, _ -> Bindings.undeclared(binding.name))));
        });
  }

  /** Gives a declared name its first value. */
  Stmt initialize(Expression.Identifier identifier, Expr value) {
    Variable variable = requireNonNull(lowering.variables.find(identifier.name()));
    if (variable.scope().kind() != Scope.Kind.SCRIPT) {
      return lowering.variables.initialize(variable, value);
    }
    Realm realm = lowering.realm;
    return RuntimeCall.statement(
        identifier.position(),
        "InitializeGlobal",
        values -> requireNonNull(realm.lexical(variable.name())).set(values[0]),
        value);
  }

  Expr delete(Expression.Identifier identifier) {
    Binding binding = resolve(identifier.name());
    Realm realm = lowering.realm;
    List<Stmt> out = new ArrayList<>();
    Expr holder =
        binding.isDynamic()
            ? Nodes.local(findHolder(identifier.position(), binding, out))
            : Nodes.undefined();
    return Nodes.after(
        out,
        new RuntimeCall(
            identifier.position(),
            "DeleteBinding",
            values ->
                values[0] instanceof JsObject object
                    ? object.delete(binding.name)
                    : binding.variable == null
                        && realm.lexical(binding.name) == null
                        && realm.global.delete(binding.name),
            holder));
  }

  /** Keeps the first object that has the name, or undefined, in a slot. */
  int findHolder(int position, Binding binding, List<Stmt> out) {
    Expr[] objects = new Expr[binding.objects.size()];
    Arrays.setAll(objects, i -> lowering.variables.load(position, binding.objects.get(i)));
    return lowering.keep(
        new RuntimeCall(
            position,
            "FindBinding",
            values -> {
              for (Object value : values) {
                JsObject object = (JsObject) value;
                if (object.has(binding.name)
                    && !(object.get(Symbol.UNSCOPABLES) instanceof JsObject hidden
                        && Conversions.toBoolean(hidden.get(binding.name)))) {
                  return object;
                }
              }
              return UNDEFINED;
            },
            objects),
        out);
  }

  /** The receiver of a call to the name: the holder if it is the object of a {@code with}. */
  Expr receiver(Binding binding, int holder) {
    Expr receiver = Nodes.local(holder);
    for (Variable object : binding.objects) {
      if (object.scope().kind() != Scope.Kind.WITH) {
        Expr same =
            new Compare(
                0,
                Comparison.STRICT_EQUAL,
                Nodes.local(holder),
                lowering.variables.load(0, object));
        receiver = new Conditional(same, Nodes.undefined(), receiver);
      }
    }
    return receiver;
  }

  Expr loadFrom(int position, Binding binding, int holder, boolean mayBeMissing) {
    boolean strict = lowering.strict;
    return new Conditional(
        Nodes.isUndefined(Nodes.local(holder)),
        loadStatic(position, binding, mayBeMissing),
        new RuntimeCall(
            position,
            "GetBinding",
            values -> {
              JsObject object = (JsObject) values[0];
              if (object.has(binding.name)) {
                return object.get(binding.name);
              } else if (strict) {
                throw Bindings.undeclared(binding.name);
              }
              return UNDEFINED;
            },
            Nodes.local(holder)));
  }

  private Expr loadStatic(int position, Binding binding, boolean mayBeMissing) {
    if (binding.variable != null) {
      return lowering.variables.load(position, binding.variable);
    }
    return binding.name.equals("undefined")
        ? Nodes.undefined()
        : new GetGlobal(position, lowering.realm, binding.name, mayBeMissing);
  }

  private Expr assignStatic(int position, Binding binding, Expr value) {
    return binding.variable == null
        ? new SetGlobal(position, lowering.realm, binding.name, lowering.strict, value)
        : lowering.variables.assign(position, binding.variable, value);
  }

  /** The scope that takes the {@code var}s declared here; null for the global object. */
  @Nullable Scope varScope() {
    for (Scope scope = lowering.variables.scope(); scope != null; scope = scope.parent()) {
      boolean takesVars =
          switch (scope.kind()) {
            case FUNCTION, FUNCTION_BODY, MODULE -> true;
            case EVAL -> !lowering.unit.isSloppyEval(scope);
            default -> false;
          };
      if (takesVars) {
        return scope;
      }
    }
    return null;
  }

  /** Writes the {@code var} of the name, whatever hides it here. */
  Stmt storeVar(String name, Expr value) {
    Scope scope = varScope();
    Realm realm = lowering.realm;
    if (scope == null) {
      return RuntimeCall.statement(
          0,
          "SetGlobalVar",
          values -> {
            if (realm.lexical(name) == null) {
              realm.global.set(name, values[0], realm.global);
            }
          },
          value);
    }
    Variable variable = scope.own(name);
    if (variable != null) {
      return new Evaluate(lowering.variables.store(variable, value));
    }
    return RuntimeCall.statement(
        0,
        "SetEvalVar",
        values -> ((JsObject) values[0]).put(name, values[1]),
        lowering.variables.load(0, requireNonNull(scope.own(Variable.DYNAMIC_OBJECT))),
        value);
  }
}
