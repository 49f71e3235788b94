package dev.badak.compiler.ir;

/** What a value does besides giving its result, which decides what passes may do with it. */
public enum Effect {
  /** Depends on its inputs alone, so it may be shared, delayed or dropped. */
  NONE,
  /** Reads memory, so it may be dropped, but not moved across a write. */
  READS,
  /** Gives a new object each time, so it may only be dropped. */
  ALLOCATES,
  /** May leave for the interpreter, so it stays unless an equal one has passed before it. */
  CHECKS,
  /** Changes memory, but runs no JavaScript and changes no shape. */
  WRITES,
  /** Throws or returns, and changes nothing. */
  THROWS,
  /** May do anything, such as run JavaScript. */
  ANY;

  public boolean isRemovable() {
    return this == NONE || this == READS || this == ALLOCATES;
  }

  public boolean mayThrow() {
    return this == THROWS || this == ANY;
  }
}
