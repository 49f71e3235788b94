package dev.badak.interpreter.execution;

import dev.badak.runtime.event.EngineEvent;
import org.jspecify.annotations.Nullable;

/**
 * Statements of a function that is too large to compile whole. Its compiled code calls each part on
 * a frame, and the part gets hot and is compiled by itself. A part is not in the function's tree.
 */
public final class Part extends Stmt {
  public final Stmt[] body;
  private final EntryPoint entry;

  public Part(FunctionTemplate template, Stmt[] body) {
    super(body[0].position);
    this.body = body;
    this.entry = new EntryPoint(template, EngineEvent.Entry.PART, this);
  }

  @Override
  protected @Nullable Object execute(Frame frame) {
    CompiledCode compiled = --entry.budget < 0 ? entry.tierUp() : null;
    if (compiled == null) {
      return runFrom(body, 0, frame);
    }
    entry.budget = 0;
    return compiled.enter(frame);
  }

  @Override
  protected @Nullable Object resumeIn(int child, Frame frame, Resumption point) {
    Object completion = body[child].resume(frame, point);
    return completion != null ? completion : runFrom(body, child + 1, frame);
  }

  @Override
  public Node[] children() {
    return body;
  }
}
