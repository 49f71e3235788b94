package dev.badak.compiler.builder;

import static java.util.Objects.requireNonNull;

import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.Liveness;
import dev.badak.compiler.ir.Member;
import dev.badak.compiler.ir.Op;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.ir.Value;
import dev.badak.interpreter.execution.Activation;
import dev.badak.interpreter.execution.EntryPoint;
import dev.badak.interpreter.execution.Frame;
import dev.badak.interpreter.execution.FunctionTemplate;
import dev.badak.interpreter.execution.JumpTarget;
import dev.badak.interpreter.execution.Part;
import dev.badak.interpreter.execution.Stmt;
import dev.badak.interpreter.statement.Suspend;
import dev.badak.runtime.event.EngineEvent;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Moves values between compiled code and an interpreter's frame: where the code starts from a frame
 * or hands one back (a loop, a part, a coroutine), and where it calls a part.
 */
final class FrameTraffic {
  private static final Member LOCALS = new Member(Frame.class, "locals", Object[].class, true);
  private static final Routine NEW_FRAME =
      Routine.constructor(Frame.class, FunctionTemplate.class, int.class);
  private static final Routine SUSPEND = new Routine(Suspend.class, "leave", Effect.WRITES);
  private static final Routine RUN = new Routine(Stmt.class, "run", Effect.ANY);
  private static final Routine ACTIVATE = new Routine(Activation.class, "run", Effect.ANY);

  private final GraphBuilder builder;
  private final Assembler as;
  private final EntryPoint entry;
  private final Value frame;
  private final Value slots;
  private final Liveness liveness;

  /** The slots whose values may differ from the frame's. */
  private final BitSet changing;

  FrameTraffic(GraphBuilder builder, EntryPoint entry) {
    this.builder = builder;
    this.as = builder.as;
    this.entry = entry;
    this.liveness = Liveness.of(entry.template);
    int size = as.function.locals.length;
    if (entry.kind == EngineEvent.Entry.CALL) {
      this.frame = as.call(NEW_FRAME, as.constant(entry.template), as.constant(size));
      this.changing = new BitSet();
      changing.set(0, size);
    } else {
      this.frame = as.parameter(1, Frame.class);
      this.changing = new Usage(entry.root()).assigned;
      as.graph.changingSlots = changing;
    }
    this.slots = as.get(LOCALS, frame);
  }

  /** Takes every slot from the frame; the loads that nothing needs are dropped later. */
  void enter(@Nullable Frame running) {
    @Nullable Value[] entered = new Value[as.function.locals.length];
    Arrays.setAll(entered, this::load);
    as.function.locals = entered;
    Stmt loop = entry.target;
    if (running != null && loop != null && loop.misses == 0) {
      // Otherwise a variable that holds a fraction now might be guessed to be an int.
      as.at(loop);
      as.before(loop);
      liveness.at(loop, false).stream()
          .filter(slot -> changing.get(slot) && running.locals[slot] instanceof Double)
          .forEach(slot -> as.function.set(slot, as.toDouble(as.function.get(slot))));
    }
  }

  /**
   * Builds a loop or a part. However it ends, the frame is then as if the interpreter had run it.
   */
  void region(Stmt root) {
    Map<JumpTarget, Label> exits = new LinkedHashMap<>();
    new Usage(root).exits.forEach(target -> exits.put(target, new Label()));
    as.function.targets.putAll(exits);
    BitSet caught = liveness.caughtAround(root);
    Catcher catcher = caught.intersects(changing) ? builder.statements.beginTry() : null;
    builder.statements.build(root);
    as.catcher = null;
    complete(liveness.at(root, true), null);
    exits.forEach(
        (target, label) -> {
          label.keepsPartialSlots = true;
          as.bind(label);
          complete(liveness.at(target), target);
        });
    if (catcher != null) {
      Value thrown = as.bind(builder.statements.handlerOf(catcher));
      save(caught);
      as.end(Op.THROW, null, as.box(thrown));
    }
  }

  private void complete(BitSet live, @Nullable JumpTarget completion) {
    save(live);
    as.end(Op.RETURN, null, as.constant(completion));
  }

  /** Saves the slots that the rest of the coroutine needs, and returns to its driver. */
  void suspend(Suspend node, Value result) {
    BitSet live = (BitSet) liveness.at(node, true).clone();
    live.clear(entry.template.body().receivedSlot(), entry.template.body().receivedSlot() + 2);
    save(live);
    as.end(Op.RETURN, null, as.call(SUSPEND, as.constant(node), frame, result));
  }

  /** The part's frames on the stack stand for this function's too, so the call has no origin. */
  void call(Part part) {
    Usage usage = new Usage(part);
    BitSet needed = (BitSet) usage.read.clone();
    needed.or(usage.assigned);
    needed.and(liveness.at(part, false));
    save(needed);
    Value completion =
        entry.isRegion()
            ? as.call(RUN, as.constant(part), frame)
            : as.call(ACTIVATE, frame, as.constant(part), as.constant(null));
    completion.origin = null;
    usage.assigned.stream().forEach(slot -> as.function.set(slot, load(slot)));
    for (JumpTarget target : usage.exits) {
      as.jumpUnless(
          as.not(as.is(completion, target)), requireNonNull(as.function.targets.get(target)));
    }
    if (usage.returns) {
      Label goesOn = new Label();
      as.jumpUnless(as.not(as.is(completion, null)), goesOn);
      builder.statements.leave(completion);
      as.bind(goesOn);
    }
  }

  private Value load(int slot) {
    return as.load(Object[].class, slots, as.constant(slot), Effect.READS);
  }

  private void save(BitSet live) {
    for (int slot = live.nextSetBit(0);
        slot >= 0 && !as.isDead();
        slot = live.nextSetBit(slot + 1)) {
      Value value = as.function.locals[slot];
      if (value != null && changing.get(slot)) {
        as.store(Object[].class, slots, as.constant(slot), value);
      }
    }
  }
}
