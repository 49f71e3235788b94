package dev.badak.runtime.interrupt;

/**
 * Proves that the stack has room before work that must not stop half-way.
 *
 * <p>Calls are not counted: running out of stack is Java's {@link StackOverflowError}, which a
 * script sees as a RangeError. That is harmless in plain JavaScript, but would leave a class
 * initialiser or a many-step update broken for good. Such work first overflows here, if at all.
 */
public final class StackRoom {
  private StackRoom() {}

  public static void ensure() {
    LargeFrames.enter16K();
  }

  /** Enough for loading and initialising classes. */
  public static void ensureAmple() {
    LargeFrames.enter96K();
  }
}
