package dev.badak.runtime.operation;

import dev.badak.runtime.object.Agent;
import java.util.function.IntUnaryOperator;

/**
 * Finds a pattern in text or bytes by the method of Knuth, Morris and Pratt, which reads each unit
 * once. Trying the likely places one by one is far quicker as a rule, but quadratic in repetitive
 * text, so a search starts that way and comes here when {@link #isDue}.
 */
public final class LinearSearch {
  /** A vector comparison covers about so many units in the time that this takes for one. */
  private static final long SLOWNESS = 32;

  private static final int POLL_MASK = 0xFFFF;

  private LinearSearch() {}

  /** Whether the failed tries, over a distance, may have cost more than this search would. */
  public static boolean isDue(int misses, int size, int distance) {
    return (long) misses * size > SLOWNESS * ((long) distance + size);
  }

  /**
   * The first of the places {@code first}, {@code first + step}, and so on as far as {@code last},
   * at which the pattern starts, or -1. The step may be negative.
   */
  public static int find(
      IntUnaryOperator text, IntUnaryOperator pattern, int size, int first, int last, int step) {
    int direction = Integer.signum(step);
    int lead = step > 0 ? 0 : size - 1;
    IntUnaryOperator inOrder = i -> pattern.applyAsInt(lead + direction * i);
    // For each length of a partial match, the longest shorter one that ends with it.
    int[] shorter = new int[size + 1];
    for (int i = 1; i < size; i++) {
      shorter[i + 1] = extend(shorter[i], inOrder.applyAsInt(i), inOrder, shorter);
    }
    int matched = 0;
    for (int i = 0, end = Math.abs(last - first) + size; i < end; i++) {
      if ((i & POLL_MASK) == 0) {
        Agent.current().interrupts.poll();
      }
      matched = extend(matched, text.applyAsInt(first + lead + direction * i), inOrder, shorter);
      if (matched == size) {
        int distance = i + 1 - size;
        if (distance % step == 0) {
          return first + direction * distance;
        }
        matched = shorter[size];
      }
    }
    return -1;
  }

  /** The length of the partial match after one more unit. */
  private static int extend(int matched, int unit, IntUnaryOperator pattern, int[] shorter) {
    for (int length = matched; ; length = shorter[length]) {
      if (pattern.applyAsInt(length) == unit) {
        return length + 1;
      } else if (length == 0) {
        return 0;
      }
    }
  }
}
