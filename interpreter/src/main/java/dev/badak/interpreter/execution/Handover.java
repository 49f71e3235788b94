package dev.badak.interpreter.execution;

/**
 * The completion with which a hot loop leaves the interpreter (on-stack replacement). The compiled
 * code runs the rest of the function, its {@code catch} clauses included, so it is entered only
 * once the interpreter's own nodes have unwound.
 */
public record Handover(CompiledCode code, Frame frame) {
  Object finish() {
    return finish(this);
  }

  /** The function's result, given how the interpreter or compiled code completed. */
  public static Object finish(Object completion) {
    Object result = completion;
    while (result instanceof Handover handover) {
      result = handover.code.enter(handover.frame);
    }
    return result;
  }
}
