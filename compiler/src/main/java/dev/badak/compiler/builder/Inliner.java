package dev.badak.compiler.builder;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.FrameState;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.ir.Value;
import dev.badak.interpreter.execution.Frame;
import dev.badak.interpreter.execution.FunctionBody;
import dev.badak.interpreter.execution.FunctionCode;
import dev.badak.interpreter.execution.FunctionTemplate;
import dev.badak.interpreter.execution.Node;
import dev.badak.interpreter.expression.BinaryMath;
import dev.badak.interpreter.expression.Invocation;
import dev.badak.interpreter.expression.Local;
import dev.badak.interpreter.statement.Loop;
import dev.badak.runtime.event.EngineEvent;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.operation.Arithmetic;
import dev.badak.runtime.option.Option;
import dev.badak.runtime.value.Oddball;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides which functions are built into their callers, and builds them there. */
final class Inliner {
  /** Cheaper than the call itself, so inlined wherever it has been called at all. */
  private static final int TINY = 20;

  /** A site that runs less often than this, for each entry to the code, is cold. */
  private static final double MIN_FREQUENCY = 0.1;

  /** One that runs this often is in a loop, and may use the half of the budget kept for those. */
  private static final double LOOP_FREQUENCY = 2;

  private static final Set<Arithmetic> SCALING =
      Set.of(Arithmetic.MULTIPLY, Arithmetic.DIVIDE, Arithmetic.REMAINDER);

  private static final Routine COERCE_THIS =
      new Routine(FunctionCode.class, "coerceThis", Effect.ALLOCATES);

  private final GraphBuilder builder;
  private final Assembler as;
  private final Map<FunctionTemplate, Integer> sizes = new HashMap<>();
  private int spent;

  Inliner(GraphBuilder builder) {
    this.builder = builder;
    this.as = builder.as;
  }

  /** Whether to inline the function at the current node. */
  boolean wants(FunctionTemplate template, boolean constructs) {
    return wants(template, constructs, 1);
  }

  /** The same, if the node were to call it so many times. */
  boolean wants(FunctionTemplate template, boolean constructs, int times) {
    return decide(template, refusal(template, constructs, times, null));
  }

  /** The same, for a call that passes these. */
  boolean wants(FunctionTemplate template, Arguments arguments) {
    return decide(template, refusal(template, false, 1, arguments));
  }

  private boolean decide(FunctionTemplate template, @Nullable String refusal) {
    note(template, refusal);
    return refusal == null;
  }

  /** Keeps a decision about the current node, if anyone listens. A null refusal is consent. */
  void note(@Nullable FunctionTemplate callee, @Nullable String refusal) {
    if (as.realm.agent.events.wanted(EngineEvent.InliningDecided.class)) {
      as.graph.decisions.add(
          new EngineEvent.InliningDecided(
              as.graph.entry.location(),
              as.origin().frames().getFirst().location(),
              callee == null ? null : callee.entry.location(),
              refusal == null,
              refusal != null
                  ? refusal
                  : sizeOf(requireNonNull(callee)) <= TINY ? "tiny" : "small and often called"));
    }
  }

  private @Nullable String refusal(
      FunctionTemplate template, boolean constructs, int times, @Nullable Arguments arguments) {
    if (!as.function.speculates || template.entry.calls == 0) {
      return "no feedback";
    } else if (template.entry.barred) {
      return "must stay interpreted";
    } else if (template.isCoroutine) {
      return "a generator or async function";
    } else if (template.realm != as.realm) {
      return "from another realm";
    } else if (template.isClassConstructor() && !constructs) {
      return "a class called without new";
    }
    int depth = 0;
    int recursions = 0;
    for (Inlining outer = as.function; outer != null; outer = outer.outer) {
      depth += outer.continuation == null ? 1 : 0;
      recursions += outer.template == template && outer.continuation == null ? 1 : 0;
    }
    int size = sizeOf(template);
    double frequency = frequency() * times;
    boolean specialises =
        size > 2 * TINY
            && size <= 2 * builder.settings.maxInlinedSize()
            && arguments != null
            && scalesByConstant(template.body().root(), constantsOf(template, arguments), false);
    int budget =
        builder.settings.inliningBudget()
            / (frequency >= LOOP_FREQUENCY || size <= TINY || specialises ? 1 : 2);
    if (budget == 0) {
      return "inlining is off for this function";
    } else if (depth > as.realm.agent.options.count(Option.MAX_INLINING_DEPTH)) {
      return "nested too deeply";
    } else if (recursions > (size <= 2 * TINY ? 1 : 0)) {
      return "recursive";
    } else if (size > builder.settings.maxInlinedSize() && !specialises) {
      return "too large";
    } else if (size > 2 * TINY && !specialises && hasLoop(template.body().root())) {
      return "has a loop";
    } else if (spent + size > budget) {
      return "the budget is spent";
    }
    return size <= TINY || frequency >= MIN_FREQUENCY ? null : "seldom called";
  }

  /** How often the current node runs, for each entry to the code. */
  double frequency() {
    return as.function.frequency
        * (as.node() instanceof Invocation site && as.function.continuation == null
            ? (double) site.count / Math.max(1, as.function.template.entry.calls)
            : 1);
  }

  private int sizeOf(FunctionTemplate template) {
    return sizes.computeIfAbsent(template, _ -> Usage.size(template.body().root()));
  }

  /** A call costs little beside a loop, and each copy of a loop costs HotSpot much. */
  private static boolean hasLoop(Node node) {
    return node instanceof Loop || Arrays.stream(node.children()).anyMatch(Inliner::hasLoop);
  }

  /** The slots of the parameters that are given constant numbers. */
  private BitSet constantsOf(FunctionTemplate template, Arguments arguments) {
    BitSet slots = new BitSet();
    for (int i = 0; i < Math.min(arguments.count(), template.body().parameterCount()); i++) {
      slots.set(Frame.FIRST_PARAMETER + i, arguments.get(as, i).constant() instanceof Number);
    }
    return slots;
  }

  /**
   * Whether a loop multiplies or divides by one of the slots. That is worth a copy of the loop:
   * with a constant, HotSpot finds a cheaper instruction, or none.
   */
  private static boolean scalesByConstant(Node node, BitSet slots, boolean inLoop) {
    boolean scales = inLoop && node instanceof BinaryMath math && SCALING.contains(math.operator);
    for (Node child : slots.isEmpty() ? new Node[0] : node.children()) {
      if (child instanceof Local local
          ? scales && slots.get(local.slot)
          : scalesByConstant(child, slots, inLoop || node instanceof Loop)) {
        return true;
      }
    }
    return false;
  }

  /** Builds the function here. {@code kept} is the current node's value if it is not the result. */
  Value inline(
      FunctionTemplate template,
      Value callee,
      Value self,
      Value newTarget,
      Arguments arguments,
      FrameState.Returned returned,
      @Nullable Value kept) {
    spent += sizeOf(template);
    as.graph.inlined.add(template);
    Node node = as.node();
    Inlining caller = as.function;
    Checkpoint before = as.checkpoint;
    as.function =
        new Inlining(
            template,
            caller,
            new Checkpoint(caller, node, true, kept, returned),
            as.origin(),
            frequency(),
            true);
    bind(callee, self, newTarget, arguments);
    builder.statements.build(template.body().root());
    Value result = as.join(as.function.returns, as.constant(UNDEFINED));
    as.function = caller;
    as.at(node);
    if (kept != null) {
      result =
          returned == FrameState.Returned.IGNORED ? kept : builder.calls.constructed(result, kept);
    }
    return as.checkpoint == before || as.isDead() ? result : as.done(result);
  }

  /** Fills the slots of the function that is about to be built, as a call of it would. */
  void bind(Value callee, Value self, Value newTarget, Arguments arguments) {
    FunctionBody body = as.function.template.body();
    @Nullable Value[] locals = new Value[body.frameSize()];
    locals[Frame.CALLEE] = callee;
    locals[Frame.THIS] = body.coercesThis() ? coerce(self) : self;
    locals[Frame.SCOPE] = builder.variables.scopeOf(callee);
    for (int i = 0; i < body.variablesEnd() - Frame.FIRST_PARAMETER; i++) {
      locals[Frame.FIRST_PARAMETER + i] =
          i < body.parameterCount() ? arguments.get(as, i) : as.constant(UNDEFINED);
    }
    if (body.argumentsSlot() >= 0) {
      locals[body.argumentsSlot()] = arguments.asList(as);
    }
    if (body.newTargetSlot() >= 0) {
      locals[body.newTargetSlot()] = newTarget;
    }
    as.function.locals = locals;
  }

  private Value coerce(Value self) {
    if (self.constant() instanceof Oddball) {
      return as.constant(as.realm.global);
    }
    return JsObject.class.isAssignableFrom(self.type) || as.facts.lastShapeOf(self) != null
        ? self
        : as.call(COERCE_THIS, self, as.constant(as.realm));
  }
}
