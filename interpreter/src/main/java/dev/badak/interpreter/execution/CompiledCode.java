package dev.badak.interpreter.execution;

import org.jspecify.annotations.Nullable;

/** What the compiler installs at an {@link EntryPoint}. */
public abstract class CompiledCode extends FunctionCode {
  protected CompiledCode(FunctionTemplate template) {
    super(template);
  }

  /**
   * Runs a loop, a part, or the rest of a coroutine, on the values in the frame. It completes as a
   * {@link Stmt} does.
   */
  public abstract @Nullable Object enter(Frame frame);
}
