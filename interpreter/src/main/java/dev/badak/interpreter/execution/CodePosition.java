package dev.badak.interpreter.execution;

import dev.badak.runtime.event.Location;

/**
 * A running function, and where it is.
 *
 * @param borrowed whether it is running on the interpreted frame below, which is then no call of
 *     its own
 */
public record CodePosition(
    FunctionTemplate template, int position, boolean compiled, boolean borrowed) {
  public Location location() {
    return template.locate(position);
  }
}
