package dev.badak.interpreter.lowering;

import static java.util.Objects.requireNonNull;

import dev.badak.grammar.ast.Expression;
import dev.badak.grammar.ast.FunctionLiteral;
import dev.badak.grammar.ast.Pattern;
import dev.badak.grammar.scope.Scope;
import dev.badak.grammar.scope.Variable;
import dev.badak.interpreter.cache.Bindings;
import dev.badak.interpreter.execution.Closure;
import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;
import dev.badak.interpreter.execution.FunctionBody;
import dev.badak.interpreter.execution.JumpTarget;
import dev.badak.interpreter.execution.Machine;
import dev.badak.interpreter.execution.Stmt;
import dev.badak.interpreter.expression.Conditional;
import dev.badak.interpreter.expression.Internal;
import dev.badak.interpreter.expression.Is;
import dev.badak.interpreter.expression.RuntimeCall;
import dev.badak.interpreter.expression.ScopeAccess;
import dev.badak.interpreter.statement.Block;
import dev.badak.interpreter.statement.Jump;
import dev.badak.interpreter.statement.Labelled;
import dev.badak.interpreter.statement.Return;
import dev.badak.interpreter.statement.Suspend;
import dev.badak.runtime.coroutine.Coroutine;
import dev.badak.runtime.exotic.ArgumentsObject;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.Realm;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Lowers a function: its bindings (ECMA-262 #sec-functiondeclarationinstantiation), then its body.
 */
final class Functions {
  private final Lowering lowering;
  private final Variables variables;
  private final FunctionLiteral literal;
  private final Scope scope;
  private final boolean simple;
  private int argumentsSlot = -1;
  private int newTargetSlot = -1;

  Functions(Lowering lowering, FunctionLiteral literal) {
    this.lowering = lowering;
    this.variables = lowering.variables;
    this.literal = literal;
    this.scope = literal.scope();
    boolean allNames = literal.rest() == null;
    for (Pattern.Element parameter : literal.parameters()) {
      allNames &= parameter.initializer() == null && parameter.target() instanceof Pattern.Simple;
    }
    this.simple = allNames;
  }

  FunctionBody lower(@Nullable Variable brand) {
    int count = literal.parameters().size();
    for (int i = 0; i < count; i++) {
      int slot = lowering.newSlot();
      placeIfLocal(simple ? parameter(i) : null, slot);
    }
    for (Variable variable : scope.variables()) {
      if (variable.kind() == Variable.Kind.VAR && !variable.isCaptured()) {
        variables.place(variable, lowering.newSlot());
      }
    }
    int variablesEnd = lowering.mark();
    reserveSpecialSlots();
    Scope nameScope = literal.nameScope();
    Variable ownName = nameScope == null ? null : nameScope.own(requireNonNull(literal.name()));
    placeIfLocal(ownName, Frame.CALLEE);
    placeIfLocal(scope.own(Variable.FUNCTION), Frame.CALLEE);
    placeIfLocal(scope.own(Variable.NEW_TARGET), newTargetSlot);
    placeIfLocal(
        lowering.template.isDerivedConstructor() ? null : scope.own(Variable.THIS), Frame.THIS);
    Stmt root =
        variables.within(
            nameScope,
            outer -> {
              copyIfCaptured(ownName, Frame.CALLEE, outer);
              outer.add(
                  variables.within(
                      scope,
                      out -> {
                        bindSpecials(brand, out);
                        bindParameters(out);
                        out.add(variables.within(literal.bodyScope(), this::lowerBody));
                      }));
            });
    if (lowering.template.isCoroutine) {
      root = new SuspensionHoisting(lowering).apply(root);
    }
    return new FunctionBody(
        root,
        lowering.frameSize(),
        count,
        variablesEnd,
        argumentsSlot,
        newTargetSlot,
        lowering.receivedSlot,
        !literal.strict() && scope.own(Variable.THIS) != null);
  }

  private void reserveSpecialSlots() {
    if (arguments() != null
        || literal.rest() != null
        || literal.kind() == FunctionLiteral.Kind.DEFAULT_DERIVED_CONSTRUCTOR) {
      argumentsSlot = lowering.newSlot();
    }
    if (scope.own(Variable.NEW_TARGET) != null) {
      newTargetSlot = lowering.newSlot();
    }
    if (lowering.template.isCoroutine) {
      lowering.reserveReceivedSlots();
    }
  }

  private @Nullable Variable arguments() {
    Variable variable = scope.own("arguments");
    return variable != null && variable.kind() == Variable.Kind.ARGUMENTS ? variable : null;
  }

  private Variable parameter(int index) {
    Pattern.Simple target = (Pattern.Simple) literal.parameters().get(index).target();
    return requireNonNull(scope.own(((Expression.Identifier) target.target()).name()));
  }

  private void placeIfLocal(@Nullable Variable variable, int slot) {
    if (variable != null && !variable.isCaptured()) {
      variables.place(variable, slot);
    }
  }

  private void copyIfCaptured(@Nullable Variable variable, int slot, List<Stmt> out) {
    if (variable != null && variable.isCaptured()) {
      out.add(variables.initialize(variable, Nodes.local(slot)));
    }
  }

  private void bindSpecials(@Nullable Variable brand, List<Stmt> out) {
    copyIfCaptured(scope.own(Variable.FUNCTION), Frame.CALLEE, out);
    copyIfCaptured(scope.own(Variable.NEW_TARGET), newTargetSlot, out);
    copyIfCaptured(
        lowering.template.isDerivedConstructor() ? null : scope.own(Variable.THIS),
        Frame.THIS,
        out);
    if (literal.kind() == FunctionLiteral.Kind.BASE_CONSTRUCTOR) {
      out.add(
          Classes.initializeFields(
              lowering, literal.position(), Nodes.local(Frame.CALLEE), Frame.THIS));
    } else if (brand != null) {
      out.add(Classes.brand(lowering, Nodes.local(Frame.THIS), brand));
    }
    Variable arguments = arguments();
    if (arguments != null) {
      boolean lazy = !arguments.isCaptured() && !arguments.isReassigned();
      Expr list = Nodes.local(argumentsSlot);
      out.add(variables.initialize(arguments, lazy ? list : makeArguments(list)));
      if (lazy) {
        variables.deferArguments(arguments, this::makeArguments);
        for (int i = 0; simple && !literal.strict() && i < literal.parameters().size(); i++) {
          variables.argumentsCanChange |= parameter(i).isAssignedByName();
        }
      }
    }
  }

  private Expr makeArguments(Expr list) {
    Realm realm = lowering.realm;
    if (literal.strict() || !simple) {
      return new RuntimeCall(
          0,
          "UnmappedArguments",
          values -> ArgumentsObject.unmapped(realm, (Object[]) values[0]),
          list);
    }
    int[] places = new int[literal.parameters().size()];
    Set<Variable> mapped = new HashSet<>();
    for (int i = places.length - 1; i >= 0; i--) {
      places[i] = mapped.add(parameter(i)) ? ScopeAccess.indexOf(parameter(i)) : 0;
    }
    return new RuntimeCall(
        0,
        "MappedArguments",
        values ->
            ArgumentsObject.mapped(
                realm, (Object[]) values[0], values[1], (Object[]) values[2], places),
        list,
        Nodes.local(Frame.CALLEE),
        mapped.isEmpty() ? Nodes.constant(Closure.NO_SCOPE) : Nodes.local(variables.slotOf(scope)));
  }

  private void bindParameters(List<Stmt> out) {
    Patterns patterns = new Patterns(lowering, true);
    int count = literal.parameters().size();
    for (int i = 0; i < count; i++) {
      if (simple) {
        copyIfCaptured(parameter(i), Frame.FIRST_PARAMETER + i, out);
      } else {
        patterns.bind(literal.parameters().get(i), Nodes.local(Frame.FIRST_PARAMETER + i), out);
      }
    }
    if (literal.rest() != null) {
      patterns.bind(
          literal.rest(),
          new Internal(
              literal.position(),
              Internal.Kind.REST,
              Nodes.constant(lowering.realm),
              Nodes.local(argumentsSlot),
              Nodes.constant(count)),
          out);
    }
  }

  private void lowerBody(List<Stmt> out) {
    if (literal.bodyScope() != null) {
      for (Variable variable : literal.bodyScope().variables()) {
        Variable shadowed =
            variable.kind() == Variable.Kind.VAR ? scope.own(variable.name()) : null;
        if (shadowed != null) {
          out.add(variables.initialize(variable, variables.load(0, shadowed)));
        }
      }
    }
    lowering.statements.hoistFunctions(literal.body(), out);
    if (literal.generator()) {
      out.add(
          new Suspend(
              lowering.template, literal.position(), Coroutine.Outcome.STARTED, Nodes.undefined()));
    }
    if (literal.kind() == FunctionLiteral.Kind.DEFAULT_DERIVED_CONSTRUCTOR) {
      out.add(
          new Return(
              new Calls(lowering)
                  .superCall(literal.position(), true, () -> List.of(Nodes.local(argumentsSlot)))));
    } else if (lowering.template.isDerivedConstructor()) {
      lowerDerivedBody(out);
    } else {
      lowering.statements.lowerAll(literal.body(), out);
    }
  }

  /** The result is checked outside the body, where none of its {@code catch} clauses applies. */
  private void lowerDerivedBody(List<Stmt> out) {
    int result = lowering.keep(Nodes.undefined(), out);
    JumpTarget end = new JumpTarget();
    lowering.control.returnBy(value -> Nodes.block(Nodes.set(result, value), new Jump(end)));
    List<Stmt> body = new ArrayList<>();
    lowering.statements.lowerAll(literal.body(), body);
    out.add(new Labelled(Block.of(body), end));
    Variable self = requireNonNull(scope.own(Variable.THIS));
    out.add(
        new Return(
            new Conditional(
                Nodes.isUndefined(Nodes.local(result)),
                new Conditional(
                    new Is(Is.Kind.OBJECT, variables.peek(self)),
                    variables.peek(self),
                    failInCaller(
                        literal.end() - 1,
                        Intrinsic.REFERENCE_ERROR_PROTOTYPE,
                        Bindings.BEFORE_SUPER)),
                new Conditional(
                    new Is(Is.Kind.OBJECT, Nodes.local(result)),
                    Nodes.local(result),
                    failInCaller(
                        literal.position(),
                        Intrinsic.TYPE_ERROR_PROTOTYPE,
                        "Derived constructors may only return object or undefined")))));
  }

  /** The constructor has ended by the time its result is checked, so the error is its caller's. */
  private Expr failInCaller(int position, Intrinsic prototype, String message) {
    Machine machine = lowering.unit.machine;
    return Nodes.fail(
        position,
        _ ->
            new JsException(
                Errors.create(
                    machine.stack(2, null).getLast().template().realm, prototype, message)));
  }
}
