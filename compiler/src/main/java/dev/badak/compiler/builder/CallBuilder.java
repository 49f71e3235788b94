package dev.badak.compiler.builder;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.compiler.code.FastPaths;
import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.FrameState;
import dev.badak.compiler.ir.Member;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.ir.Value;
import dev.badak.interpreter.execution.Closure;
import dev.badak.interpreter.execution.FunctionCode;
import dev.badak.interpreter.execution.FunctionTemplate;
import dev.badak.interpreter.expression.ArrayLiteral;
import dev.badak.interpreter.expression.Call;
import dev.badak.interpreter.expression.Invocation;
import dev.badak.interpreter.expression.New;
import dev.badak.interpreter.expression.Seen;
import dev.badak.runtime.builtin.BuiltinCode;
import dev.badak.runtime.builtin.BuiltinFunction;
import dev.badak.runtime.exotic.BoundFunction;
import dev.badak.runtime.object.AllocationSite;
import dev.badak.runtime.object.Cell;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Lookup;
import dev.badak.runtime.option.Option;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Builds calls and constructions: inlined where the target is known and small, otherwise direct.
 */
final class CallBuilder {
  private static final Member CODE = new Member(JsFunction.class, "code", Code.class, false);
  private static final Member TEMPLATE =
      new Member(Closure.class, "template", FunctionTemplate.class, true);
  private static final Routine CALLABLE = new Routine(FastPaths.class, "callable", Effect.THROWS);
  private static final Routine KNOWN_INT = new Routine(FastPaths.class, "knownInt", Effect.NONE);
  private static final Routine CALL_INTS = new Routine(Code.class, "callInts", Effect.ANY);
  private static final Routine CALL_N = new Routine(Code.class, "callN", Effect.ANY);
  private static final Routine[] CALL = {
    new Routine(Code.class, "call0", Effect.ANY), new Routine(Code.class, "call1", Effect.ANY),
    new Routine(Code.class, "call2", Effect.ANY), new Routine(Code.class, "call3", Effect.ANY),
    new Routine(Code.class, "call4", Effect.ANY)
  };
  private static final Routine CONSTRUCT = new Routine(New.class, "construct", Effect.ANY);
  private static final Routine CONSTRUCT_KNOWN = new Routine(Code.class, "construct", Effect.ANY);
  private static final Routine INVOKE = new Routine(FunctionCode.class, "invoke", Effect.ANY);
  private static final Routine CONSTRUCTED =
      new Routine(FunctionCode.class, "constructed", Effect.NONE);

  /** {@code values} are the receiver and the leading arguments. */
  record Binding(Value target, List<Value> values) {}

  record Literal(ArrayLiteral node, List<Value> elements) {}

  /** The bound functions and the array literals that this graph makes, which calls see through. */
  final Map<Value, Binding> bindings = new HashMap<>();

  final Map<Value, Literal> literals = new HashMap<>();

  private final GraphBuilder builder;
  private final Assembler as;

  CallBuilder(GraphBuilder builder) {
    this.builder = builder;
    this.as = builder.as;
  }

  private static Arguments argumentsOf(Invocation node, Value[] in) {
    return node.listed
        ? Arguments.listed(in[2])
        : Arguments.of(Arrays.asList(in).subList(2, in.length));
  }

  Value call(Call node, Value[] in) {
    Value self = in[0];
    Value callee = in[1];
    Arguments arguments = argumentsOf(node, in);
    List<Invocation.Target> reached = node.targets();
    List<Invocation.Target> targets = new ArrayList<>();
    if (as.guesses()
        && !callee.isConstant()
        && VariableBuilder.templateOf(callee) == null
        && (reached.size() == 1 || as.graph.uses(Option.POLYMORPHIC_INLINING))) {
      for (Invocation.Target target : reached) {
        if (target.function() != null
            ? isWorthKnowing(target.function())
            : isWorthKnowing(requireNonNull(target.template()))) {
          targets.add(target);
        }
      }
    }
    if (node.megamorphic && !callee.isConstant() && VariableBuilder.templateOf(callee) == null) {
      builder.inliner.note(null, "too many different callees");
    }
    boolean complete = !targets.isEmpty() && reached.size() == 1 && node.misses == 0;
    Label end = new Label();
    for (Invocation.Target target : targets) {
      Label next = complete ? null : new Label();
      as.jump(
          end,
          callValue(
              expect(callee, target, next),
              self,
              arguments,
              target.function() != null ? null : target.template()));
      as.at(node);
      if (next != null) {
        as.bind(next);
      }
    }
    if (!as.isDead()) {
      Value function =
          as.guesses() || callee.constant() instanceof JsFunction
              ? as.narrow(callee, JsFunction.class, "not a function")
              : as.call(CALLABLE, callee, as.constant(node));
      as.jump(end, callValue(function, self, arguments, null));
    }
    return as.bind(end);
  }

  private boolean isWorthKnowing(JsFunction function) {
    if (function instanceof BoundFunction bound) {
      return isWorthKnowing(bound.target);
    }
    return function instanceof Closure closure
        ? isWorthKnowing(closure.template)
        : function.code instanceof BuiltinCode;
  }

  private boolean isWorthKnowing(FunctionTemplate template) {
    return builder.inliner.wants(template, false) || builder.recursion.reaches(template);
  }

  /** The callee, once it is checked to be the target or another closure of its template. */
  private Value expect(Value callee, Invocation.Target target, @Nullable Label otherwise) {
    if (target.function() != null) {
      as.require(as.is(callee, target.function()), otherwise, "wrong call target");
      return as.constant(target.function());
    }
    Value closure = as.narrow(callee, Closure.class, otherwise, "wrong call target");
    as.require(as.is(as.get(TEMPLATE, closure), target.template()), otherwise, "wrong call target");
    return closure;
  }

  /**
   * Calls a value that is a function; {@code template} is its template, if that has been checked.
   */
  Value callValue(
      Value function, Value self, Arguments arguments, @Nullable FunctionTemplate template) {
    if (function.constant() instanceof JsFunction known) {
      return callKnown(known, self, arguments, null);
    }
    Binding binding = bindings.get(function.stripped());
    if (binding != null && arguments.values() != null) {
      List<Value> all = new ArrayList<>(binding.values);
      all.addAll(arguments.values());
      Value receiver = all.removeFirst();
      return callValue(
          as.cast(as.box(binding.target), JsFunction.class), receiver, Arguments.of(all), null);
    }
    FunctionTemplate target = template != null ? template : VariableBuilder.templateOf(function);
    return target != null && builder.inliner.wants(target, arguments)
        ? builder.inliner.inline(
            target,
            function,
            self,
            as.constant(UNDEFINED),
            arguments,
            FrameState.Returned.AS_IS,
            null)
        : callDirectly(function, self, arguments, target);
  }

  private Value callDirectly(
      Value function, Value self, Arguments arguments, @Nullable FunctionTemplate target) {
    Value result =
        builder.recursion.reaches(target)
            ? builder.recursion.call(function, self, arguments)
            : null;
    return result != null ? result : as.done(invoke(function, self, arguments));
  }

  /** For a setter, {@code assigned} is the value of the current node, whatever the call returns. */
  Value callKnown(JsFunction function, Value self, Arguments arguments, @Nullable Value assigned) {
    Value callee = as.constant(function);
    if (function instanceof BoundFunction bound && arguments.values() != null) {
      List<Value> all = new ArrayList<>();
      for (Object argument : bound.arguments) {
        all.add(as.constant(argument));
      }
      all.addAll(arguments.values());
      return callKnown(bound.target, as.constant(bound.receiver), Arguments.of(all), assigned);
    } else if (function instanceof Closure closure
        && builder.inliner.wants(closure.template, arguments)) {
      return builder.inliner.inline(
          closure.template,
          callee,
          self,
          as.constant(UNDEFINED),
          arguments,
          assigned == null ? FrameState.Returned.AS_IS : FrameState.Returned.IGNORED,
          assigned);
    } else if (function.code instanceof BuiltinCode code
        && function.realm == as.realm
        && assigned == null
        && as.function.speculates
        && as.graph.uses(Option.DIRECT_BUILTINS)) {
      return new BuiltinCalls(builder, self, arguments).call(code, function.isConstructor());
    }
    if (assigned == null && areInts(arguments, function.code.intArity())) {
      Value zero = as.constant(0);
      Value[] inputs = {as.constant(function.code), self, zero, zero, zero, zero};
      for (int i = 0; i < arguments.count(); i++) {
        inputs[i + 2] = as.toInt(arguments.get(as, i));
      }
      return as.done(as.call(CALL_INTS, inputs));
    } else if (assigned == null) {
      Value result =
          callDirectly(
              callee,
              self,
              arguments,
              function instanceof Closure closure ? closure.template : null);
      return function.code.returnsInt() && !as.isDead() ? as.call(KNOWN_INT, result) : result;
    }
    invoke(callee, self, arguments);
    return as.done(assigned);
  }

  /** Whether there are so many arguments, and all may be expected to be ints. */
  private boolean areInts(Arguments arguments, int count) {
    return count >= 0
        && arguments.count() == count
        && as.guesses()
        && IntStream.range(0, count)
            .allMatch(i -> builder.numbers.kinds(arguments.get(as, i), Seen.INT) == Seen.INT);
  }

  /** Each site loads the code and calls it itself, so that HotSpot profiles each site apart. */
  private Value invoke(Value function, Value self, Arguments arguments) {
    int count = arguments.count();
    if (count < 0 || count >= CALL.length) {
      return as.call(CALL_N, as.get(CODE, function), function, self, arguments.asList(as));
    }
    // A built-in's code never changes. With no test of its class, HotSpot can drop the boxes.
    Value code =
        function.constant() instanceof BuiltinFunction known
            ? as.constant(known.code)
            : as.get(CODE, function);
    Value[] inputs = new Value[count + 3];
    Arrays.setAll(
        inputs, i -> i == 0 ? code : i == 1 ? function : i == 2 ? self : arguments.get(as, i - 3));
    return as.call(CALL[count], inputs);
  }

  Value construct(New node, Value[] in) {
    Arguments arguments = argumentsOf(node, in);
    Value callee = in[1];
    List<Invocation.Target> reached = node.targets();
    if (as.guesses()
        && !callee.isConstant()
        && reached.size() == 1
        && reached.getFirst().function() != null) {
      callee = expect(callee, reached.getFirst(), null);
    }
    Value newTarget = in[0].constant() == UNDEFINED ? callee : in[0];
    if (as.guesses() && !in[0].isConstant() && node.onlyTarget != null) {
      as.guard(as.is(newTarget, node.onlyTarget), "wrong new.target");
      newTarget = as.constant(node.onlyTarget);
    }
    if (as.function.speculates
        && callee.constant() instanceof Closure closure
        && closure.isConstructor()
        && closure.realm == as.realm) {
      return constructClosure(closure, newTarget, arguments);
    }
    Value array =
        callee.constant() == as.realm.intrinsic(Intrinsic.ARRAY) && newTarget == callee
            ? new BuiltinCalls(builder, callee, arguments).newArray(node.arrays)
            : null;
    return array != null
        ? array
        : as.done(as.call(CONSTRUCT, as.constant(node), in[0], callee, arguments.asList(as)));
  }

  private Value constructClosure(Closure closure, Value newTarget, Arguments arguments) {
    FunctionTemplate template = closure.template;
    Value callee = as.constant(closure);
    boolean inlines = builder.inliner.wants(template, true);
    if (template.isDerivedConstructor() && inlines) {
      return builder.inliner.inline(
          template,
          callee,
          as.constant(UNDEFINED),
          newTarget,
          arguments,
          FrameState.Returned.AS_IS,
          null);
    }
    boolean callable =
        template.isLowered()
            && !template.isClassConstructor()
            && template.body().newTargetSlot() < 0;
    JsObject prototype =
        !template.isDerivedConstructor() && newTarget.constant() instanceof Closure target
            ? prototypeOf(target)
            : null;
    AllocationSite site =
        prototype == null || !as.graph.uses(Option.INLINE_ALLOCATION)
            ? null
            : AllocationSite.existing(prototype);
    if (site == null) {
      return as.done(
          as.call(CONSTRUCT_KNOWN, as.get(CODE, callee), callee, newTarget, arguments.asList(as)));
    }
    Value self = new Fields(as).allocate(site.root());
    if (inlines) {
      return builder.inliner.inline(
          template, callee, self, newTarget, arguments, FrameState.Returned.IF_OBJECT, self);
    }
    Value result =
        callable
            ? invoke(callee, self, arguments)
            : as.call(INVOKE, as.get(CODE, callee), callee, self, newTarget, arguments.asList(as));
    return as.done(constructed(result, self));
  }

  Value constructed(Value result, Value self) {
    return result.isConstant() && !(result.data instanceof JsObject)
        ? self
        : as.call(CONSTRUCTED, result, self);
  }

  /**
   * A constructor's {@code prototype}, which the code then relies on; null if it keeps changing.
   */
  private @Nullable JsObject prototypeOf(Closure constructor) {
    Lookup lookup = constructor.prototypeLookup();
    Cell cell = lookup.cell();
    return cell != null
            && cell.value instanceof JsObject prototype
            && as.assume(cell.unchanged())
            && as.assume(lookup.valid())
        ? prototype
        : null;
  }
}
