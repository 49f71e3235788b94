package dev.badak.compiler.builder;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.compiler.code.CompiledFunction;
import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.Op;
import dev.badak.compiler.ir.Parameter;
import dev.badak.compiler.ir.Rep;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.ir.Value;
import dev.badak.interpreter.execution.Closure;
import dev.badak.interpreter.execution.Frame;
import dev.badak.interpreter.execution.FunctionTemplate;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.Shape;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lets a function call its own body directly, with numbers unboxed and shapes already checked.
 *
 * <pre>
 *   call1(f, this, Object n) { check n; return body(f, this, (int) n); }
 *   body(f, this, int n)     { … body(f, this, n - 1) … }
 * </pre>
 *
 * Such a function is built twice. The first graph shows what its calls of itself pass, and the
 * second takes those as its parameters.
 */
final class Recursion {
  /** What one call passes for one parameter. */
  private record Passed(Value value, Parameter kind) {}

  private final Assembler as;
  private final FunctionTemplate template;
  private final int arity;
  private final boolean allowed;

  /** The callee, the receiver and the arguments. */
  private final List<Value> received = new ArrayList<>();

  private final List<List<Passed>> calls = new ArrayList<>();

  /** For each of those, a shape that it has been checked to have. */
  private final @Nullable Shape[] shapes;

  Recursion(Assembler as, boolean allowed) {
    this.as = as;
    this.template = as.graph.entry.template;
    this.arity = CompiledFunction.arityOf(as.graph.entry);
    this.allowed = allowed && arity >= 0;
    this.shapes = new Shape[Math.max(arity, 0) + 2];
  }

  /** Fills the slots of a function that takes its arguments one by one. */
  void enter(Inliner inliner, @Nullable Closure only) {
    int local = as.graph.parameters == null ? 1 : 0;
    for (Parameter parameter : as.graph.parameters == null ? general() : as.graph.parameters) {
      Value value = as.parameter(local, parameter.type());
      local += value.rep == Rep.DOUBLE ? 2 : 1;
      if (parameter.shape() != null) {
        as.graph.assumptions.add(parameter.shape().current());
        as.facts = as.facts.withShape(value, parameter.shape());
      }
      received.add(value);
    }
    inliner.bind(
        only != null ? as.constant(only) : received.get(0),
        received.get(1),
        as.constant(UNDEFINED),
        Arguments.of(received.subList(2, received.size())));
    // Sloppy code checks the receiver only once it has been made an object.
    received.set(1, as.function.get(Frame.THIS));
  }

  private List<Parameter> general() {
    Parameter[] parameters = new Parameter[arity + 2];
    Arrays.fill(parameters, Parameter.ANY);
    parameters[0] = new Parameter(JsFunction.class, null);
    return Arrays.asList(parameters);
  }

  boolean reaches(@Nullable FunctionTemplate target) {
    return allowed && target == template && !as.graph.switchesRealm;
  }

  /** The direct call of a closure of the function itself; null if it must be called as usual. */
  @Nullable Value call(Value callee, Value self, Arguments arguments) {
    if (arguments.count() < 0 || as.isDead()) {
      return null;
    }
    List<Passed> passed = new ArrayList<>();
    for (int i = 0; i < arity + 2; i++) {
      Value value = i == 0 ? callee : i == 1 ? as.unwrap(self) : arguments.get(as, i - 2);
      passed.add(new Passed(value, kindOf(value)));
      shapes[i] = shapes[i] != null ? shapes[i] : as.facts.lastShapeOf(received.get(i));
    }
    List<Parameter> parameters = as.graph.parameters;
    if (parameters == null) {
      calls.add(passed);
      return null;
    }
    Value[] inputs = new Value[passed.size()];
    for (int i = 0; i < inputs.length; i++) {
      Parameter wanted = parameters.get(i);
      Value value = passed.get(i).value;
      if ((i > 0 && !fits(passed.get(i).kind, wanted))
          || (wanted.shape() != null && as.shapeOf(value) == null)) {
        return null;
      }
      inputs[i] = wanted.type() == double.class ? as.toDouble(value) : value;
    }
    as.ensureValid();
    Class<?>[] types = parameters.stream().map(Parameter::type).toArray(Class<?>[]::new);
    return as.done(
        as.call(
            Routine.known(CompiledFunction.class, Routine.BODY, Effect.ANY, Object.class, types),
            inputs));
  }

  private Parameter kindOf(Value value) {
    Shape shape = as.facts.lastShapeOf(value);
    if (shape != null
        && shape.dictionary == null
        && Modifier.isPublic(shape.layout.type().getModifiers())) {
      return new Parameter(shape.layout.type(), shape);
    }
    return value.rep == Rep.INT
        ? Parameter.INT
        : value.rep == Rep.DOUBLE ? Parameter.DOUBLE : Parameter.ANY;
  }

  private static boolean fits(Parameter kind, Parameter wanted) {
    return wanted == Parameter.ANY
        || (kind.type() == wanted.type() && kind.shape() == wanted.shape())
        || (kind == Parameter.INT && wanted == Parameter.DOUBLE);
  }

  /**
   * What the first graph suggests; null if it never calls itself. A parameter gets the kind that
   * the body has checked it for, if every call of the function by itself passes that kind.
   */
  @Nullable List<Parameter> suggestion(boolean specializes) {
    if (calls.isEmpty()) {
      return null;
    }
    List<Parameter> parameters = general();
    for (int i = 1; specializes && i < parameters.size(); i++) {
      parameters.set(i, checkedKind(i));
    }
    for (boolean changed = true; changed; ) {
      changed = false;
      for (List<Passed> call : calls) {
        for (int i = 1; i < parameters.size(); i++) {
          int origin = received.indexOf(call.get(i).value);
          Parameter kind =
              origin > 0 && parameters.get(origin).type().isPrimitive()
                  ? parameters.get(origin)
                  : call.get(i).kind;
          if (!fits(kind, parameters.get(i))) {
            parameters.set(i, Parameter.ANY);
            changed = true;
          }
        }
      }
    }
    return parameters;
  }

  private Parameter checkedKind(int index) {
    Shape shape = shapes[index];
    if (shape != null) {
      return new Parameter(shape.layout.type(), shape);
    }
    Parameter[] kind = {Parameter.ANY};
    as.graph.forEachValue(
        value -> {
          if (value.check != null
              && value.inputs.length == 1
              && value.inputs[0] == received.get(index)) {
            if (value.op == Op.TO_DOUBLE || (value.op == Op.TO_INT && kind[0] == Parameter.ANY)) {
              kind[0] = value.op == Op.TO_INT ? Parameter.INT : Parameter.DOUBLE;
            }
          }
        });
    return kind[0];
  }
}
