package dev.badak.interpreter.execution;

import dev.badak.runtime.event.Location;
import dev.badak.runtime.object.StackEntry;

/**
 * A running function, and where it is.
 *
 * @param borrowed whether it is running on the interpreted frame below, which is then no call of
 *     its own
 */
public record CodePosition(
    FunctionTemplate template, int position, boolean compiled, boolean borrowed)
    implements StackEntry {
  @Override
  public Location location() {
    return template.locate(position);
  }

  @Override
  public boolean isConstructor() {
    return template.isClassConstructor();
  }

  @Override
  public boolean isEval() {
    return template.isEval;
  }
}
