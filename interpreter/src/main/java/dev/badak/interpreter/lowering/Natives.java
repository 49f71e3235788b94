package dev.badak.interpreter.lowering;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.grammar.ast.Expression;
import dev.badak.interpreter.execution.Closure;
import dev.badak.interpreter.execution.EntryPoint;
import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;
import dev.badak.interpreter.execution.FunctionTemplate;
import dev.badak.interpreter.execution.Machine;
import dev.badak.interpreter.expression.RuntimeCall;
import dev.badak.interpreter.statement.Loop;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.speculation.Dependent;
import java.util.Arrays;

/** The {@code %Name(…)} calls with which tests steer the tiers and ask about them and objects. */
final class Natives {
  /** V8's bits of an optimisation status. */
  private static final int IS_FUNCTION = 1;

  private static final int NEVER_OPTIMIZED = 1 << 1;
  private static final int OPTIMIZED = 1 << 3;
  private static final int INTERPRETED = 1 << 6;

  private Natives() {}

  static Expr lower(Lowering lowering, Expression.NativeCall call) {
    Machine machine = lowering.unit.machine;
    FunctionTemplate caller = lowering.template;
    RuntimeCall.Body body =
        switch (call.name()) {
          case "OptimizeFunctionOnNextCall" -> values -> force(entryOf(values));
          case "PrepareFunctionForOptimization" ->
              values -> {
                entryOf(values).template.interpretedCode();
                return UNDEFINED;
              };
          case "NeverOptimizeFunction" ->
              values -> {
                entryOf(values).barred = true;
                return discard(entryOf(values));
              };
          case "DeoptimizeFunction" -> values -> discard(entryOf(values));
          case "OptimizeOsr" ->
              _ -> {
                caller.forcesLoops = true;
                Frame frame = machine.top();
                if (frame != null && frame.template == caller) {
                  frame.backEdges |= Loop.POLL_MASK;
                }
                return UNDEFINED;
              };
          case "GetTier" -> values -> tier(entryOf(values).compiled() != null);
          case "CurrentTier" -> _ -> tier(machine.stack(1, null).getFirst().compiled());
          case "IsBeingInterpreted" -> _ -> !machine.stack(1, null).getFirst().compiled();
          case "GetOptimizationStatus" -> values -> status(entryOf(values));
          case "CollectGarbage" ->
              _ -> {
                System.gc();
                return UNDEFINED;
              };
          default -> ObjectNatives.named(call.name(), machine.agent);
        };
    Expr[] arguments = new Expr[call.arguments().size()];
    Arrays.setAll(arguments, i -> lowering.value(call.arguments().get(i)));
    return new RuntimeCall(call.position(), "%" + call.name(), body, arguments);
  }

  private static Object force(EntryPoint entry) {
    entry.forced = true;
    entry.budget = 0;
    return UNDEFINED;
  }

  private static Object discard(EntryPoint entry) {
    if (entry.compiled() instanceof Dependent code) {
      code.invalidate("requested");
    }
    return UNDEFINED;
  }

  private static int status(EntryPoint entry) {
    return IS_FUNCTION
        | (entry.barred ? NEVER_OPTIMIZED : 0)
        | (entry.compiled() != null ? OPTIMIZED : entry.template.isLowered() ? INTERPRETED : 0);
  }

  static String tier(boolean compiled) {
    return compiled ? "compiled" : "interpreted";
  }

  private static EntryPoint entryOf(Object[] arguments) {
    if (Code.arg(arguments, 0) instanceof Closure closure) {
      return closure.template.entry;
    }
    throw Errors.typeError("expected a function written in JavaScript");
  }
}
