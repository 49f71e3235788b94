package dev.badak.interpreter.lowering;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.grammar.ast.Program;
import dev.badak.grammar.ast.Statement;
import dev.badak.grammar.scope.Scope;
import dev.badak.grammar.scope.Variable;
import dev.badak.interpreter.execution.FunctionBody;
import dev.badak.interpreter.execution.FunctionTemplate;
import dev.badak.interpreter.execution.Stmt;
import dev.badak.interpreter.expression.RuntimeCall;
import dev.badak.interpreter.statement.Return;
import dev.badak.runtime.object.JsObject;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Lowers a script or eval code, with the declarations that it makes before it runs. */
final class TopLevels {
  private final Lowering lowering;

  TopLevels(Lowering lowering) {
    this.lowering = lowering;
  }

  FunctionBody lower(Program program) {
    lowering.completionSlot = lowering.newSlot();
    int variablesEnd = lowering.mark();
    if (lowering.template.isCoroutine) {
      lowering.reserveReceivedSlots();
    }
    Stmt root =
        lowering.variables.within(
            program.scope(),
            out -> {
              Scope varScope = lowering.names.varScope();
              if (varScope == null) {
                out.add(declareGlobals(program));
              } else {
                if (varScope != program.scope()) {
                  declareInCaller(program.scope(), varScope, out);
                }
                for (Statement.FunctionDeclaration declaration :
                    Statements.functionsOf(program.body())) {
                  out.add(
                      lowering.names.storeVar(
                          declaration.name(), lowering.statements.closureOf(declaration)));
                }
              }
              lowering.statements.lowerAll(program.body(), out);
              out.add(new Return(Nodes.local(lowering.completionSlot)));
            });
    if (lowering.template.isCoroutine) {
      root = new SuspensionHoisting(lowering).apply(root);
    }
    return new FunctionBody(
        root, lowering.frameSize(), 0, variablesEnd, -1, -1, lowering.receivedSlot, false);
  }

  private void declareInCaller(Scope scope, Scope varScope, List<Stmt> out) {
    for (Variable variable : scope.variables()) {
      if (variable.kind() == Variable.Kind.VAR && varScope.own(variable.name()) == null) {
        out.add(
            RuntimeCall.statement(
                0,
                "DeclareEvalVar",
                values -> {
                  JsObject vars = (JsObject) values[0];
                  if (!vars.hasOwn(variable.name())) {
                    vars.put(variable.name(), UNDEFINED);
                  }
                },
                lowering.variables.load(0, requireNonNull(varScope.own(Variable.DYNAMIC_OBJECT)))));
      }
    }
  }

  private Stmt declareGlobals(Program program) {
    Map<String, FunctionTemplate> functions = new LinkedHashMap<>();
    for (Statement.FunctionDeclaration declaration : Statements.functionsOf(program.body())) {
      String name = declaration.name();
      functions.remove(name);
      functions.put(name, lowering.unit.function(declaration.function(), name, name, null));
    }
    GlobalDeclarations declarations =
        new GlobalDeclarations(lowering.realm, program.scope(), functions);
    return RuntimeCall.statement(
        0,
        "DeclareGlobals",
        values -> declarations.instantiate((Object[]) values[0]),
        lowering.variables.heapScope());
  }
}
