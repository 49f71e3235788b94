package dev.badak.compiler.code;

/** Decides when code that was compiled in stress mode leaves for no reason. */
public final class Stress {
  private int seed = 1;

  /** False now and then, in the same way on every run. */
  public boolean survives() {
    seed = seed * 1103515245 + 12345;
    return (seed >>> 16) % 11 != 0;
  }
}
