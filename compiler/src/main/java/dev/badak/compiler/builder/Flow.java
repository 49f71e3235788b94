package dev.badak.compiler.builder;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.compiler.ir.BasicBlock;
import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.Op;
import dev.badak.compiler.ir.Origin;
import dev.badak.compiler.ir.Rep;
import dev.badak.compiler.ir.Value;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where the builder is: the current block, and what is known on the way to it.
 *
 * <p>After a jump or an exit the builder is dead. It may go on emitting, into a block that belongs
 * to no graph, so that its callers need not test after every step.
 */
class Flow {
  final Graph graph;
  Inlining function;
  BasicBlock block = new BasicBlock();

  /** The latest point since which nothing observable has happened; null right after some merges. */
  @Nullable Checkpoint checkpoint;

  /** The node that is being built. */
  Origin origin;

  Facts facts = Facts.NONE;

  /** Whether JavaScript may have run since the code last tested that it is still valid. */
  boolean mayBeInvalid;

  @Nullable Catcher catcher;

  Flow(Graph graph, Inlining function) {
    this.graph = graph;
    this.function = function;
    this.origin = new Origin(function.template, function.template.body().root(), null);
    graph.add(block);
  }

  final boolean isDead() {
    return block.index < 0;
  }

  final Value emit(Op op, Class<?> type, Effect effect, @Nullable Object data, Value... inputs) {
    Value value = graph.newValue(op, type, effect, data, inputs);
    value.block = block;
    value.builtFor = origin;
    block.values.add(value);
    return value;
  }

  /** Ends the block. */
  final Value end(Op op, @Nullable Object data, Value... inputs) {
    Value last = emit(op, void.class, Effect.THROWS, data, inputs);
    block = new BasicBlock();
    return last;
  }

  final void jump(Label label) {
    jump(label, null);
  }

  final void jump(Label label, @Nullable Value value) {
    if (!isDead()) {
      label.edges.add(edge(block, value));
      block = new BasicBlock();
    }
  }

  final void branch(Value condition, Label ifTrue, Label ifFalse) {
    if (condition.constant() instanceof Boolean truth) {
      jump(truth ? ifTrue : ifFalse);
    } else if (condition.op == Op.NOT) {
      branch(condition.inputs[0], ifFalse, ifTrue);
    } else {
      fork(Op.BRANCH, null, condition, List.of(ifTrue, ifFalse));
    }
  }

  /** Goes on only if the condition is true. */
  final void jumpUnless(Value condition, Label otherwise) {
    Label then = new Label();
    branch(condition, then, otherwise);
    bind(then);
  }

  /** Each way out gets a block of its own, to hold the moves for any phis at its label. */
  final void fork(Op op, @Nullable Object data, Value input, List<Label> labels) {
    if (!isDead()) {
      BasicBlock from = block;
      end(op, data, input);
      for (Label label : labels) {
        BasicBlock way = new BasicBlock();
        graph.add(way);
        from.linkTo(way);
        label.edges.add(edge(way, null));
      }
    }
  }

  /** Continues at the label, which nothing falls through to, and returns the value passed to it. */
  final Value bind(Label label) {
    List<Label.Edge> edges = label.edges;
    if (edges.isEmpty()) {
      return graph.constant(UNDEFINED);
    }
    Label.Edge first = edges.getFirst();
    function.locals = first.locals();
    checkpoint = first.checkpoint();
    facts = first.facts();
    mayBeInvalid = first.mayBeInvalid();
    if (edges.size() == 1 && first.block() == graph.blocks.getLast()) {
      block = first.block();
      edges.clear();
      return first.value() == null ? graph.constant(UNDEFINED) : first.value();
    }
    block = new BasicBlock();
    graph.add(block);
    boolean sameLocals = true;
    for (Label.Edge edge : edges) {
      goTo(edge.block(), block);
      checkpoint = edge.checkpoint() == checkpoint ? checkpoint : null;
      facts = facts.sharedWith(edge.facts());
      mayBeInvalid |= edge.mayBeInvalid();
      sameLocals &= edge.locals() == first.locals();
    }
    @Nullable Value[] inputs = new Value[edges.size()];
    if (!sameLocals && label != function.returns) {
      function.locals = mergeLocals(label, inputs);
    }
    Arrays.setAll(inputs, i -> edges.get(i).value());
    Value merged = merge(inputs);
    edges.clear();
    return merged == null ? graph.constant(UNDEFINED) : merged;
  }

  /** Ends the current block, if there is one, at the label, and continues there. */
  final Value join(Label label, @Nullable Value value) {
    jump(label, value);
    return bind(label);
  }

  /** Ends the current block and continues in a new one, which is returned. */
  final BasicBlock split() {
    if (!isDead()) {
      BasicBlock next = new BasicBlock();
      graph.add(next);
      goTo(block, next);
      block = next;
    }
    return block;
  }

  final void goTo(BasicBlock from, BasicBlock to) {
    Value jump = graph.newValue(Op.GOTO, void.class, Effect.THROWS, null);
    jump.block = from;
    from.values.add(jump);
    from.linkTo(to);
  }

  final Value phi(Class<?> type, Value... inputs) {
    Value phi = graph.newValue(Op.PHI, type, Effect.NONE, null, inputs);
    phi.block = block;
    block.phis.add(phi);
    return phi;
  }

  private Label.Edge edge(BasicBlock from, @Nullable Value value) {
    return new Label.Edge(from, function.locals, value, checkpoint, facts, mayBeInvalid);
  }

  private @Nullable Value[] mergeLocals(Label label, @Nullable Value[] inputs) {
    @Nullable Value[] merged = new Value[function.locals.length];
    for (int slot = 0; slot < merged.length; slot++) {
      for (int i = 0; i < inputs.length; i++) {
        inputs[i] = label.edges.get(i).locals()[slot];
      }
      if (label.keepsPartialSlots) {
        fillGaps(inputs);
      }
      merged[slot] = merge(inputs);
    }
    return merged;
  }

  /** Any value serves where there is none; one like the others keeps the phi unboxed. */
  private void fillGaps(@Nullable Value[] inputs) {
    Value filler = null;
    for (Value input : inputs) {
      if (input != null) {
        filler =
            input.isConstant()
                ? input
                : graph.constant(
                    input.rep.isNumber()
                        ? (Object) 0
                        : input.rep == Rep.BOOLEAN ? false : UNDEFINED);
      }
    }
    for (int i = 0; i < inputs.length; i++) {
      inputs[i] = inputs[i] == null ? filler : inputs[i];
    }
  }

  /** Null if some path has no value, since the slot is then dead. */
  @SuppressWarnings("NullAway") // The loop returns at any null input.
  private @Nullable Value merge(@Nullable Value[] inputs) {
    Value first = inputs[0];
    boolean same = true;
    boolean numbers = true;
    boolean sameRep = true;
    boolean strings = true;
    for (Value input : inputs) {
      if (input == null) {
        return null;
      }
      same &= input == first;
      numbers &= input.rep.isNumber();
      sameRep &= input.rep == first.rep;
      strings &= input.isString;
    }
    if (same) {
      return first;
    }
    Value phi =
        phi(sameRep ? first.rep.type : numbers ? double.class : Object.class, inputs.clone());
    phi.isString = strings;
    return phi;
  }
}
