package dev.badak.runtime.object;

import dev.badak.runtime.event.Location;

/** One frame of a captured stack. */
public interface StackEntry {
  Location location();

  /** Whether the function was called with {@code new}. */
  boolean isConstructor();

  /** For a method, its class or the kind of its receiver; otherwise empty. */
  String typeName();

  boolean isEval();

  /** The line of source that the frame is at. */
  String lineText();
}
