package dev.badak.runtime.interrupt;

/**
 * Proves that the stack has room before work that must not stop half-way.
 *
 * <p>Calls are not counted: running out of stack is Java's {@link StackOverflowError}, which a
 * script sees as a RangeError. That is harmless in plain JavaScript, but would leave a class
 * initialiser or a many-step update broken for good. Such work first overflows here, if at all.
 */
public final class StackRoom {
  private static final int FRAMES = 128;

  private StackRoom() {}

  public static void ensure() {
    descend(FRAMES, 1, 2, 3, 4, 5, 6, 7);
  }

  /** Enough for loading and initialising classes. */
  public static void ensureAmple() {
    descend(8 * FRAMES, 1, 2, 3, 4, 5, 6, 7);
  }

  /** The arguments stay live across the call, so that the frames are large even once compiled. */
  private static long descend(int depth, long a, long b, long c, long d, long e, long f, long g) {
    return depth == 0
        ? a
        : (((((descend(depth - 1, b, c, d, e, f, g, a + depth) * a + b) * c) + d) * e) + f) * g;
  }
}
