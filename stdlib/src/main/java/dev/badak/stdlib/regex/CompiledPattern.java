package dev.badak.stdlib.regex;

/** A {@link Program} as JVM bytecode. */
public abstract class CompiledPattern {
  protected CompiledPattern() {}

  /**
   * Tries {@code pos}, and then the later starts up to {@code lastStart} that {@link
   * Program#opening} and {@link Program#leadingRun} leave. The groups' registers must be clear.
   *
   * @return the end of the first match, whose start is then in register 0; failing that, the
   *     complement of the last start that is ruled out
   */
  public abstract int search(
      Trail trail, int[] registers, String s, int begin, int end, int pos, int lastStart);
}
