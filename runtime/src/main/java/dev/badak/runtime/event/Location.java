package dev.badak.runtime.event;

/** A place in a function; line and column count from 1. */
public record Location(String function, String file, int line, int column) {
  @Override
  public String toString() {
    return (function.isEmpty() ? "<anonymous>" : function)
        + " ("
        + file
        + ":"
        + line
        + ":"
        + column
        + ")";
  }
}
