package dev.badak.compiler.builder;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.compiler.code.CompiledFunction;
import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.Liveness;
import dev.badak.compiler.ir.Member;
import dev.badak.compiler.ir.Op;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.ir.Value;
import dev.badak.interpreter.execution.Closure;
import dev.badak.interpreter.execution.EntryPoint;
import dev.badak.interpreter.execution.Frame;
import dev.badak.interpreter.execution.Stmt;
import dev.badak.interpreter.statement.Suspend;
import dev.badak.runtime.event.EngineEvent;
import dev.badak.runtime.object.JsFunction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds the graph for one entry point. Its parts each handle one family of nodes. */
public final class GraphBuilder {
  private static final Member LOCALS = new Member(Frame.class, "locals", Object[].class, true);
  private static final Routine SUSPEND = new Routine(Suspend.class, "leave", Effect.WRITES);

  /**
   * How to build.
   *
   * @param speculates whether to go by feedback
   * @param stressed whether to add exits that are taken at random
   * @param inliningBudget how many nodes may be inlined in all
   */
  public record Settings(
      boolean speculates, boolean stressed, int maxInlinedSize, int inliningBudget) {}

  final Assembler as;
  final Settings settings;
  final StatementBuilder statements;
  final ExpressionBuilder expressions;
  final NumberBuilder numbers;
  final ComparisonBuilder comparisons;
  final PropertyBuilder properties;
  final ElementBuilder elements;
  final VariableBuilder variables;
  final CallBuilder calls;
  final Inliner inliner;
  private final EntryPoint entry;

  /** For code that starts from a frame: the frame, and what its slots held then. */
  private @Nullable Value frame;

  private @Nullable Value[] entered = new Value[0];
  private @Nullable Liveness liveness;

  private GraphBuilder(EntryPoint entry, Settings settings) {
    this.entry = entry;
    this.settings = settings;
    this.as =
        new Assembler(
            new Graph(entry),
            new Inlining(entry.template, null, null, null, 1, settings.speculates),
            settings.stressed);
    this.statements = new StatementBuilder(this);
    this.expressions = new ExpressionBuilder(this);
    this.numbers = new NumberBuilder(this);
    this.comparisons = new ComparisonBuilder(this);
    this.properties = new PropertyBuilder(this);
    this.elements = new ElementBuilder(this);
    this.variables = new VariableBuilder(this);
    this.calls = new CallBuilder(this);
    this.inliner = new Inliner(this);
  }

  /** For a loop, {@code running} is the frame that is in it now. */
  public static Graph build(EntryPoint entry, Settings settings, @Nullable Frame running) {
    GraphBuilder builder = new GraphBuilder(entry, settings);
    Assembler as = builder.as;
    as.graph.switchesRealm = !as.assume(as.realm.agent.singleRealm);
    as.poll();
    if (entry.kind == EngineEvent.Entry.CALL) {
      builder.enterByCall();
    } else {
      builder.enterFromFrame(running);
    }
    builder.statements.body(entry);
    return as.graph;
  }

  private void enterByCall() {
    int arity = CompiledFunction.arityOf(entry);
    Closure only = onlyClosure();
    Value callee = only != null ? as.constant(only) : as.parameter(1, JsFunction.class);
    Value self = as.parameter(2, Object.class);
    if (arity == CompiledFunction.VARIADIC) {
      inliner.bind(
          callee,
          self,
          as.parameter(3, Object.class),
          Arguments.listed(as.parameter(4, Object[].class)));
      return;
    }
    List<Value> arguments = new ArrayList<>();
    for (int i = 0; i < arity; i++) {
      arguments.add(as.parameter(3 + i, Object.class));
    }
    inliner.bind(callee, self, as.constant(UNDEFINED), Arguments.of(arguments));
  }

  private void enterFromFrame(@Nullable Frame running) {
    frame = as.parameter(1, Frame.class);
    Value slots = as.get(LOCALS, frame);
    entered = new Value[as.function.locals.length];
    Arrays.setAll(entered, i -> as.load(Object[].class, slots, as.constant(i), Effect.READS));
    as.function.locals = entered;
    Closure only = onlyClosure();
    if (only != null) {
      as.function.set(Frame.CALLEE, as.constant(only));
      as.function.set(Frame.SCOPE, as.constant(only.scope));
    }
    Stmt loop = entry.target;
    if (running != null && loop != null && loop.misses == 0) {
      // Otherwise a variable that holds a fraction now might be guessed to be an int.
      as.at(loop);
      as.before(loop);
      liveness().at(loop, false).stream()
          .filter(slot -> running.locals[slot] instanceof Double)
          .forEach(slot -> as.function.set(slot, as.toDouble(as.function.get(slot))));
    }
  }

  /** While a template has one closure, that closure and its scope are constants. */
  private @Nullable Closure onlyClosure() {
    Closure only = settings.speculates ? entry.template.onlyClosure() : null;
    return only != null && as.assume(entry.template.singleClosure()) ? only : null;
  }

  /** Saves the slots that the rest of the coroutine needs, and returns to its driver. */
  void suspend(Suspend node, Value result) {
    Value slots = as.get(LOCALS, requireNonNull(frame));
    int received = entry.template.body().receivedSlot();
    BitSet live = liveness().at(node, true);
    for (int slot = live.nextSetBit(0); slot >= 0; slot = live.nextSetBit(slot + 1)) {
      Value value = as.function.locals[slot];
      if (value != null && value != entered[slot] && slot != received && slot != received + 1) {
        as.store(Object[].class, slots, as.constant(slot), value);
      }
    }
    as.end(Op.RETURN, null, as.call(SUSPEND, as.constant(node), frame, result));
  }

  private Liveness liveness() {
    if (liveness == null) {
      liveness = new Liveness(entry.template.body());
    }
    return liveness;
  }
}
