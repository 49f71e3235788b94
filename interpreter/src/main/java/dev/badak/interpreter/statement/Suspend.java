package dev.badak.interpreter.statement;

import dev.badak.interpreter.execution.CoroutineFrame;
import dev.badak.interpreter.execution.EntryPoint;
import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;
import dev.badak.interpreter.execution.FunctionTemplate;
import dev.badak.runtime.coroutine.Coroutine;
import dev.badak.runtime.event.EngineEvent;

/** Leaves a coroutine, which will continue after this statement. */
public final class Suspend extends Exit {
  private final FunctionTemplate template;
  private final Coroutine.Outcome outcome;
  private final EntryPoint after;

  public Suspend(FunctionTemplate template, int position, Coroutine.Outcome outcome, Expr value) {
    super(position, value);
    this.template = template;
    this.outcome = outcome;
    this.after = new EntryPoint(template, EngineEvent.Entry.RESUMPTION, this);
  }

  @Override
  public Object leave(Frame frame, Object result) {
    template.lastSuspension = position;
    ((CoroutineFrame) frame).suspend(after, outcome);
    return result;
  }

  @Override
  public Exit with(Expr operand) {
    return new Suspend(template, position, outcome, operand);
  }
}
