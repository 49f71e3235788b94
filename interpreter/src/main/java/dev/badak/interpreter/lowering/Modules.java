package dev.badak.interpreter.lowering;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.grammar.ast.Expression;
import dev.badak.grammar.ast.Program;
import dev.badak.grammar.ast.Statement;
import dev.badak.grammar.scope.Scope;
import dev.badak.grammar.scope.Variable;
import dev.badak.grammar.source.Source;
import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.FunctionBody;
import dev.badak.interpreter.execution.Stmt;
import dev.badak.interpreter.expression.Constant;
import dev.badak.interpreter.expression.RuntimeCall;
import dev.badak.interpreter.expression.ScopeAccess;
import dev.badak.interpreter.module.Binding;
import dev.badak.interpreter.module.Imports;
import dev.badak.interpreter.module.ModuleNamespace;
import dev.badak.interpreter.module.SourceModule;
import dev.badak.interpreter.statement.Block;
import dev.badak.runtime.object.Realm;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lowers a module's top level, and the uses of its imports. Code is lowered only after linking, so
 * an import becomes a plain read of the exporter's scope, at the cost of any captured variable.
 */
final class Modules {
  private Modules() {}

  /** The module's scope exists already, so its top level closes over it like any function in it. */
  static FunctionBody topLevel(Lowering lowering, Program program) {
    int variablesEnd = lowering.mark();
    if (lowering.template.isCoroutine) {
      lowering.reserveReceivedSlots();
    }
    List<Stmt> out = new ArrayList<>();
    lowering.statements.lowerAll(program.body(), out);
    Stmt root = Block.of(out);
    if (lowering.template.isCoroutine) {
      root = new SuspensionHoisting(lowering).apply(root);
    }
    return new FunctionBody(
        root, lowering.frameSize(), 0, variablesEnd, -1, -1, lowering.receivedSlot, false);
  }

  /** ECMA-262 #sec-source-text-module-record-initialize-environment, for vars and functions. */
  static void hoist(Unit unit, SourceModule module) {
    Scope scope = module.program.scope();
    for (Variable variable : scope.variables()) {
      if (variable.kind() == Variable.Kind.VAR) {
        module.scope[ScopeAccess.indexOf(variable)] = UNDEFINED;
      }
    }
    for (Statement.FunctionDeclaration declaration :
        Statements.functionsOf(module.program.body())) {
      String name = Statements.displayName(declaration.name());
      module.scope[ScopeAccess.indexOf(requireNonNull(scope.own(declaration.name())))] =
          unit.function(declaration.function(), name, name, null).instantiate(module.scope);
    }
  }

  static Expr load(int position, Binding binding) {
    Variable variable = binding.variable();
    if (variable != null) {
      return new ScopeAccess(
          position, variable, 0, binding.value() == null, Nodes.constant(binding.scope()));
    }
    return binding.isNamespace()
        ? Nodes.constant(binding.value())
        : new RuntimeCall(position, "ReadExport", _ -> requireNonNull(binding.value()));
  }

  /** The export that {@code object.key} reads, if the object is an imported namespace. */
  static @Nullable Binding exportOf(Expr object, Object key) {
    return object instanceof Constant constant
            && constant.value instanceof ModuleNamespace namespace
        ? namespace.binding(key)
        : null;
  }

  static Expr meta(Lowering lowering, int position) {
    SourceModule module = lowering.unit.module();
    return new RuntimeCall(position, "ImportMeta", _ -> module.meta());
  }

  static Expr importCall(Lowering lowering, Expression.ImportCall call) {
    Realm realm = lowering.realm;
    Source referrer = lowering.unit.origin();
    return new RuntimeCall(
        call.position(),
        "Import",
        values -> Imports.dynamically(realm, referrer, values[0], values[1]),
        lowering.value(call.specifier()),
        call.options() == null ? Nodes.undefined() : lowering.value(call.options()));
  }
}
