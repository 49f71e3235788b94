package dev.badak.interpreter.execution;

import dev.badak.runtime.coroutine.Coroutine;

/**
 * A frame that outlives its calls. Each place it can be resumed at is an {@link EntryPoint} that
 * gets hot and is compiled by itself, like a loop.
 */
public final class CoroutineFrame extends Frame implements Coroutine {
  private EntryPoint next;
  private Outcome outcome = Outcome.RETURNED;

  CoroutineFrame(FunctionTemplate template, Object[] locals) {
    super(template, locals);
    this.next = template.entry;
  }

  /** Makes the return that follows a suspension. */
  public void suspend(EntryPoint after, Outcome reason) {
    next = after;
    outcome = reason;
  }

  @Override
  public Object resume(Mode mode, Object value) {
    FunctionBody body = template.body();
    locals[body.receivedSlot()] = value;
    locals[body.receivedSlot() + 1] = mode;
    outcome = Outcome.RETURNED;
    EntryPoint entry = next;
    CompiledCode compiled = entry.budget <= 0 ? entry.tierUp() : null;
    if (compiled != null) {
      return Stmt.resultOf(compiled.enter(this));
    }
    entry.budget--;
    template.entry.calls++;
    backEdges = 0;
    return Stmt.resultOf(Activation.run(this, body.root(), entry.resumption()));
  }

  @Override
  public Outcome outcome() {
    return outcome;
  }
}
