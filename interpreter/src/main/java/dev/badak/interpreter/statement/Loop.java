package dev.badak.interpreter.statement;

import static java.util.Objects.requireNonNull;

import dev.badak.interpreter.execution.CompiledCode;
import dev.badak.interpreter.execution.EntryPoint;
import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;
import dev.badak.interpreter.execution.JumpTarget;
import dev.badak.interpreter.execution.Node;
import dev.badak.interpreter.execution.Resumption;
import dev.badak.interpreter.execution.Stmt;
import dev.badak.runtime.event.EngineEvent;
import dev.badak.runtime.object.Conversions;
import org.jspecify.annotations.Nullable;

/** {@code for (; test; update) body}. Its back-edge polls for interrupts and for compiled code. */
public final class Loop extends Stmt {
  /** The back-edges from one look at anything else to the next, less one. */
  public static final int POLL_MASK = 63;

  /**
   * The completion that asks for the loop to go on from its head, in compiled code if there is
   * some.
   */
  private static final JumpTarget AGAIN = new JumpTarget();

  public final Expr test;
  public final Stmt body;
  public final Stmt update;
  public final JumpTarget exit;

  /** Where {@code continue} goes: to the update. */
  public final JumpTarget next;

  public boolean sawTrue;
  public boolean sawFalse;
  private final boolean hasUpdate;
  private @Nullable EntryPoint entry;

  public Loop(int position, Expr test, Stmt body, Stmt update, JumpTarget exit, JumpTarget next) {
    super(position);
    this.test = test;
    this.body = body;
    this.update = update;
    this.exit = exit;
    this.next = next;
    this.hasUpdate = !Block.isEmpty(update);
  }

  @Override
  protected @Nullable Object execute(Frame frame) {
    return drive(
        entry != null && entry.compiled() != null && frame.leftLoop != this
            ? AGAIN
            : interpret(frame),
        frame);
  }

  /**
   * On-stack replacement: compiled code takes the loop over from its head, on the frame's values.
   * If it deoptimises, the interpreter runs on beneath it only until the next poll, and then
   * returns here, so that the stack does not grow.
   */
  private @Nullable Object drive(@Nullable Object start, Frame frame) {
    Object completion = start;
    while (completion == AGAIN && frame.leftLoop != this) {
      CompiledCode compiled = requireNonNull(entry).compiled();
      completion = compiled != null ? compiled.enter(frame) : interpret(frame);
    }
    return completion;
  }

  private @Nullable Object interpret(Frame frame) {
    while (test.test(frame)) {
      sawTrue = true;
      Object completion = finishIteration(body.run(frame), frame);
      if (completion != null) {
        return completion == exit ? null : completion;
      }
    }
    sawFalse = true;
    return null;
  }

  /** Takes the body's completion; returns null if the loop goes on. */
  private @Nullable Object finishIteration(@Nullable Object ofBody, Frame frame) {
    if (ofBody != null && ofBody != next) {
      return ofBody;
    }
    Object completion = hasUpdate ? update.run(frame) : null;
    return completion == null && (++frame.backEdges & POLL_MASK) == 0 ? poll(frame) : completion;
  }

  private @Nullable Object poll(Frame frame) {
    frame.template.machine.agent.interrupts.poll();
    if (entry == null) {
      entry = new EntryPoint(frame.template, EngineEvent.Entry.LOOP, this);
    }
    return entry.tierUp() == null ? null : AGAIN;
  }

  @Override
  protected @Nullable Object resumeIn(int child, Frame frame, Resumption point) {
    Object completion;
    if (child == 0) {
      if (!Conversions.toBoolean(test.resume(frame, point))) {
        sawFalse = true;
        return null;
      }
      sawTrue = true;
      completion = finishIteration(body.run(frame), frame);
    } else {
      completion =
          child == 1
              ? finishIteration(body.resume(frame, point), frame)
              : update.resume(frame, point);
    }
    return completion == null
        ? execute(frame)
        : completion == exit ? null : drive(completion, frame);
  }

  @Override
  public Node[] children() {
    return new Node[] {test, body, update};
  }
}
