package dev.badak.interpreter.execution;

import dev.badak.runtime.event.Location;
import dev.badak.runtime.object.StackEntry;

/** A running function, and where it is. */
public record CodePosition(FunctionTemplate template, int position, boolean compiled)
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
