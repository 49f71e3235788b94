package dev.badak.runtime.event;

/** A place in a function; line and column count from 1. */
public record Location(String function, String file, int line, int column) {
  public String name() {
    return function.isEmpty() ? "<anonymous>" : function;
  }

  @Override
  public String toString() {
    return name() + " (" + file + ":" + line + ":" + column + ")";
  }
}
