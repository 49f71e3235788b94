package dev.badak.interpreter.execution;

/** What the compiler installs at an {@link EntryPoint}. */
public abstract class CompiledCode extends FunctionCode {
  protected CompiledCode(FunctionTemplate template) {
    super(template);
  }

  /**
   * Runs the rest of the function, from a loop or a suspension, on the values in the frame. Returns
   * its result or a {@link Handover}.
   */
  public abstract Object enter(Frame frame);
}
