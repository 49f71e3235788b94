package dev.badak.interpreter.statement;

import dev.badak.interpreter.execution.CompiledCode;
import dev.badak.interpreter.execution.EntryPoint;
import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;
import dev.badak.interpreter.execution.Handover;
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

  private @Nullable Handover poll(Frame frame) {
    frame.template.machine.agent.interrupts.poll();
    if (entry == null) {
      entry = new EntryPoint(frame.template, EngineEvent.Entry.LOOP, this);
    }
    CompiledCode compiled = entry.tierUp();
    return compiled == null ? null : new Handover(compiled, frame);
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
    return completion == null ? execute(frame) : completion == exit ? null : completion;
  }

  @Override
  public Node[] children() {
    return new Node[] {test, body, update};
  }
}
