package dev.badak.stdlib.regex;

import dev.badak.runtime.interrupt.Interrupts;
import dev.badak.runtime.object.Errors;
import java.util.Arrays;

/**
 * The way back through a match, and the count of its work. One engine's patterns share one of
 * these, interpreted or compiled, so that an attempt allocates nothing.
 *
 * <p>Open choices live on this explicit stack, which makes the Java stack independent of the
 * subject. Its entries are pairs: a position and a tag that says where to resume, or a register's
 * old value and the complement of its number. Failing pops entries until it finds a choice, so a
 * failed attempt leaves the registers as it found them. The matcher holds the height, {@code sp}.
 */
public final class Trail {
  /**
   * The tag of a run's shortest end, which lies under the run's choice. It is dressed as an undo of
   * the unused end of group 0, so that everything else that walks the stack can treat it as one.
   */
  public static final int SHORTEST_END = ~1;

  private static final int INITIAL_STACK = 256;
  private static final int RETAINED_STACK = 1 << 16;
  private static final int MAX_STACK = 1 << 26;

  /** Roughly how many characters and choices go by between two polls for an interrupt. */
  private static final int POLL_INTERVAL = 1 << 16;

  private final Interrupts interrupts;
  private int[] stack = new int[INITIAL_STACK];
  private int fuel = POLL_INTERVAL;
  private long supplied = POLL_INTERVAL;

  Trail(Interrupts interrupts) {
    this.interrupts = interrupts;
  }

  /** One word of the stack. */
  public int at(int index) {
    return stack[index];
  }

  /** Adds an entry, and gives the new height. */
  public int push(int sp, int value, int tag) {
    if (sp == stack.length) {
      grow();
    }
    stack[sp] = value;
    stack[sp + 1] = tag;
    return sp + 2;
  }

  /** Sets a register until backtracking undoes it, and gives the new height. */
  public int assign(int sp, int[] registers, int register, int value) {
    int old = registers[register];
    registers[register] = value;
    return old == value ? sp : push(sp, old, ~register);
  }

  /** Removes the choices above {@code base}, keeping the undo entries, and gives the new height. */
  public int dropChoices(int sp, int base) {
    int kept = base;
    for (int i = base; i < sp; i += 2) {
      if (stack[i + 1] < 0) {
        stack[kept++] = stack[i];
        stack[kept++] = stack[i + 1];
      }
    }
    return kept;
  }

  /** Counts characters and choices, and now and then polls for an interrupt. */
  public void spend(int work) {
    fuel -= work;
    if (fuel < 0) {
      refuel();
    }
  }

  /** All the work that has been spent. */
  long spent() {
    return supplied - fuel;
  }

  /** Lets go of a stack that one unusual match made huge. */
  void trim() {
    if (stack.length > RETAINED_STACK) {
      stack = new int[INITIAL_STACK];
    }
  }

  private void refuel() {
    supplied += POLL_INTERVAL - fuel;
    fuel = POLL_INTERVAL;
    interrupts.poll();
  }

  private void grow() {
    if (stack.length >= MAX_STACK) {
      trim();
      throw Errors.rangeError("Regular expression needs too much backtracking");
    }
    stack = Arrays.copyOf(stack, stack.length * 2);
  }
}
