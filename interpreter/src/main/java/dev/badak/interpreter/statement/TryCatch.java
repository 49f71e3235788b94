package dev.badak.interpreter.statement;

import dev.badak.interpreter.execution.Frame;
import dev.badak.interpreter.execution.Node;
import dev.badak.interpreter.execution.Resumption;
import dev.badak.interpreter.execution.Stmt;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import org.jspecify.annotations.Nullable;

/** Runs the handler, with the thrown value in a slot. {@code finally} is lowered to this too. */
public final class TryCatch extends Stmt {
  public final Stmt body;
  public final int slot;
  public final Stmt handler;
  public boolean sawThrow;

  public TryCatch(Stmt body, int slot, Stmt handler) {
    super(body.position);
    this.body = body;
    this.slot = slot;
    this.handler = handler;
  }

  @Override
  protected @Nullable Object execute(Frame frame) {
    return attempt(frame, null);
  }

  @Override
  protected @Nullable Object resumeIn(int child, Frame frame, Resumption point) {
    sawThrow |= child == 1;
    return child == 0 ? attempt(frame, point) : handler.resume(frame, point);
  }

  private @Nullable Object attempt(Frame frame, @Nullable Resumption point) {
    try {
      return point == null ? body.run(frame) : body.resume(frame, point);
    } catch (JsException | StackOverflowError thrown) {
      frame.locals[slot] = Errors.caught(thrown, frame.template.realm);
    }
    sawThrow = true;
    return handler.run(frame);
  }

  @Override
  public Node[] children() {
    return new Node[] {body, handler};
  }
}
