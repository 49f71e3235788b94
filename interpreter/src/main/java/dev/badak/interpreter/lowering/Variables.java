package dev.badak.interpreter.lowering;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.grammar.scope.Scope;
import dev.badak.grammar.scope.Variable;
import dev.badak.interpreter.cache.Bindings;
import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;
import dev.badak.interpreter.execution.Stmt;
import dev.badak.interpreter.expression.CheckInitialized;
import dev.badak.interpreter.expression.Conditional;
import dev.badak.interpreter.expression.Is;
import dev.badak.interpreter.expression.Local;
import dev.badak.interpreter.expression.NewScope;
import dev.badak.interpreter.expression.RuntimeCall;
import dev.badak.interpreter.expression.ScopeAccess;
import dev.badak.interpreter.expression.SetLocal;
import dev.badak.interpreter.statement.Block;
import dev.badak.interpreter.statement.Evaluate;
import dev.badak.runtime.object.JsObject;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Where variables live. One that no closure captures has a slot of the frame. The others are in
 * heap scopes, and each heap scope that the function makes is itself held in a slot, so leaving a
 * scope, by a jump or an exception too, takes no work.
 */
final class Variables {
  private final Lowering lowering;
  private final @Nullable Scope outer;
  private final IdentityHashMap<Variable, Integer> slots = new IdentityHashMap<>();
  private final IdentityHashMap<Scope, Integer> heapScopes = new IdentityHashMap<>(4);

  /** Nodes are built in order of evaluation, so these are certainly past their dead zones. */
  private final Set<Variable> initialized = new HashSet<>();

  /** Those with a slot that is tested, and so must be emptied when their scope is entered. */
  private final Set<Variable> tested = new HashSet<>();

  private @Nullable Scope current;

  /** The {@code arguments} whose slot holds the caller's list until an object is needed. */
  private @Nullable Variable lazyArguments;

  private @Nullable Function<Expr, Expr> makeArguments;

  /** Whether assigning to a parameter changes an element of {@code arguments}. */
  boolean argumentsCanChange;

  Variables(Lowering lowering, @Nullable Scope outer) {
    this.lowering = lowering;
    this.outer = outer;
    this.current = outer;
  }

  @Nullable Scope scope() {
    return current;
  }

  @Nullable Variable find(String name) {
    return current == null ? null : current.lookup(name);
  }

  /** Gives a variable a slot that is already filled, before its scope is entered. */
  void place(Variable variable, int slot) {
    slots.put(variable, slot);
    initialized.add(variable);
  }

  void deferArguments(Variable variable, Function<Expr, Expr> make) {
    lazyArguments = variable;
    makeArguments = make;
  }

  /** The slot of a variable that may still be a list of arguments; negative for any other. */
  int lazyArgumentsSlot(@Nullable Variable variable) {
    return variable != null && variable == lazyArguments ? requireNonNull(slots.get(variable)) : -1;
  }

  /**
   * The statements that {@code body} adds, inside the scope. Its slots are the caller's to free.
   */
  Stmt within(@Nullable Scope scope, Consumer<List<Stmt>> body) {
    List<Stmt> out = new ArrayList<>();
    if (scope == null) {
      body.accept(out);
      return Block.of(out);
    }
    Scope before = current;
    List<Variable> declared = enter(scope, out);
    body.accept(out);
    current = before;
    for (Variable variable : declared) {
      int slot = requireNonNull(slots.remove(variable));
      if (tested.remove(variable)) {
        out.addFirst(Nodes.set(slot, Nodes.constant(null)));
      }
    }
    for (Variable variable : scope.variables()) {
      initialized.remove(variable);
    }
    return Block.of(out);
  }

  /** Returns the variables that it has given slots. */
  private List<Variable> enter(Scope scope, List<Stmt> out) {
    List<Variable> declared = new ArrayList<>();
    @Nullable Object[] initial = new Object[scope.heapSize() + 1];
    for (Variable variable : scope.variables()) {
      boolean isVar = variable.kind() == Variable.Kind.VAR;
      if (variable.isCaptured()) {
        initial[ScopeAccess.indexOf(variable)] = isVar ? UNDEFINED : null;
      } else if (!slots.containsKey(variable) && !lowering.unit.livesElsewhere(variable)) {
        slots.put(variable, isVar ? lowering.keep(Nodes.undefined(), out) : lowering.newSlot());
        declared.add(variable);
      }
    }
    if (scope.heapSize() > 0) {
      heapScopes.put(scope, lowering.keep(new NewScope(heapScope(), initial), out));
    }
    current = scope;
    Variable evalVars = scope.own(Variable.DYNAMIC_OBJECT);
    if (evalVars != null && scope.kind() != Scope.Kind.WITH) {
      out.add(initialize(evalVars, new RuntimeCall(0, "NewVarObject", _ -> JsObject.create(null))));
    }
    return declared;
  }

  /** The innermost heap scope. */
  Expr heapScope() {
    for (Scope scope = current; scope != null && scope != outer; scope = scope.parent()) {
      if (scope.heapSize() > 0) {
        return Nodes.local(slotOf(scope));
      }
    }
    return Nodes.local(Frame.SCOPE);
  }

  /** The slot of a heap scope that this function makes. */
  int slotOf(Scope scope) {
    return requireNonNull(heapScopes.get(scope));
  }

  Expr load(int position, Variable variable) {
    if (variable.kind() == Variable.Kind.IMPORT) {
      return Modules.load(position, lowering.unit.module().imported(variable.name()));
    }
    int lazy = lazyArgumentsSlot(variable);
    if (lazy >= 0) {
      return new Conditional(
          new Is(Is.Kind.ARGUMENT_LIST, Nodes.local(lazy)),
          new SetLocal(lazy, requireNonNull(makeArguments).apply(Nodes.local(lazy))),
          Nodes.local(lazy));
    }
    boolean checked = mayBeUninitialized(variable);
    if (variable.isCaptured()) {
      return access(position, variable, checked, null);
    }
    return checked
        ? new CheckInitialized(position, variable.name(), peek(variable))
        : new Local(position, requireNonNull(slots.get(variable)));
  }

  /** Loads one of the hidden variables that the parser has declared. */
  Expr load(int position, String name) {
    return load(position, requireNonNull(find(name), name));
  }

  /** The variable's value, or the mark of an uninitialised one. */
  Expr peek(Variable variable) {
    tested.add(variable);
    return variable.isCaptured()
        ? access(0, variable, false, null)
        : Nodes.local(requireNonNull(slots.get(variable)));
  }

  /** Writes the variable with no check. */
  Expr store(Variable variable, Expr value) {
    return variable.isCaptured()
        ? access(value.position, variable, false, value)
        : new SetLocal(requireNonNull(slots.get(variable)), value);
  }

  Stmt initialize(Variable variable, Expr value) {
    if (variable.scope().kind() != Scope.Kind.SWITCH) {
      initialized.add(variable);
    }
    return new Evaluate(store(variable, value));
  }

  /**
   * An assignment by the program (ECMA-262
   * #sec-declarative-environment-records-setmutablebinding-n-v-s).
   */
  Expr assign(int position, Variable variable, Expr value) {
    boolean mutable =
        switch (variable.kind()) {
          case CONST, USING, AWAIT_USING, IMPORT, FUNCTION_NAME -> false;
          default -> true;
        };
    boolean checked = mayBeUninitialized(variable);
    if (mutable && !checked) {
      return store(variable, value);
    } else if (variable.kind() == Variable.Kind.FUNCTION_NAME && !lowering.strict) {
      return value;
    }
    List<Stmt> out = new ArrayList<>();
    int kept = lowering.keep(value, out);
    if (checked) {
      out.add(new Evaluate(load(position, variable)));
    }
    return Nodes.after(
        out,
        mutable
            ? store(variable, Nodes.local(kept))
            : Nodes.fail(position, _ -> Bindings.constant()));
  }

  private boolean mayBeUninitialized(Variable variable) {
    return !initialized.contains(variable)
        && switch (variable.kind()) {
          case LET, CONST, USING, AWAIT_USING, PARAMETER, CATCH_PARAMETER -> true;
          case HIDDEN -> variable.name().equals(Variable.THIS);
          default -> false;
        };
  }

  private Expr access(int position, Variable variable, boolean checked, @Nullable Expr value) {
    Integer own = heapScopes.get(variable.scope());
    int hops = 0;
    for (Scope scope = outer; own == null && scope != variable.scope(); scope = scope.parent()) {
      hops += requireNonNull(scope).heapSize() > 0 ? 1 : 0;
    }
    Expr start = Nodes.local(own == null ? Frame.SCOPE : own);
    return value == null
        ? new ScopeAccess(position, variable, hops, checked, start)
        : new ScopeAccess(position, variable, hops, false, start, value);
  }
}
