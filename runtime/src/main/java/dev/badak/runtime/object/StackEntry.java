package dev.badak.runtime.object;

import dev.badak.runtime.event.Location;

/** One frame of a captured stack. */
public interface StackEntry {
  Location location();

  /** Whether the frame is a class constructor's. */
  boolean isConstructor();

  boolean isEval();
}
