package dev.badak.stdlib.regex;

import java.util.List;

/**
 * The instructions of the {@link Backtracker}, each described with its operands.
 *
 * <p>A <i>guard</i> operand is the bitmap of a {@link Guard}. A <i>set</i> operand is such a bitmap
 * followed by the index of a {@link CodePointSet}, which decides characters above Latin-1.
 * Registers 2n and 2n + 1 hold the ends of group n, or -1; loops and lookarounds use those above.
 */
public final class Op {
  /** The size of a set operand. */
  public static final int SET_SIZE = Guard.WORDS + 1;

  /** What a <i>folding</i> operand is an index into. */
  public static final List<CaseFolding> FOLDINGS = List.of(CaseFolding.values());

  /** The match is complete. */
  public static final int ACCEPT = 0;

  /** {@code length, unit...}: consumes those code units. */
  public static final int TEXT = 1;

  /** {@code set}: consumes one code unit of the set. */
  public static final int ONE_OF = 2;

  /** {@code set}: consumes one code point of the set. */
  public static final int ONE_OF_WIDE = 3;

  /** {@code wide, set}: consumes the code unit or code point before the position. */
  public static final int ONE_OF_BEHIND = 4;

  /** {@code min, max, givesBack, set}: consumes as many code units of the set as it may. */
  public static final int RUN = 5;

  /** The same for code points. */
  public static final int RUN_WIDE = 6;

  /**
   * {@code wide, guard}: follows a run that gives back, which skips it. Backtracking enters it to
   * shorten the run to the next place that the guard allows.
   */
  public static final int GIVE_BACK = 7;

  /**
   * {@code target, guard, targetGuard}: goes on, keeping {@code target} as the way to try if that
   * fails. A way that its guard rules out is not tried, so most forks leave the stack alone.
   */
  public static final int FORK = 8;

  /** {@code target} */
  public static final int JUMP = 9;

  /** {@code register}: stores the position, to be undone on backtracking. */
  public static final int SAVE = 10;

  /** {@code register}: stores the position where no path can see a stale value. */
  public static final int SAVE_FINAL = 11;

  /** {@code register, count}: sets that many registers to -1. */
  public static final int CLEAR = 12;

  /** {@code counter}: sets a loop's count of rounds to 0. */
  public static final int COUNT_START = 13;

  /** {@code counter} */
  public static final int COUNT_ROUND = 14;

  /** {@code counter, min, max, body, exit}: jumps if the count leaves no choice. */
  public static final int COUNT_TEST = 15;

  /** {@code register, counter, min}: fails a round that has not moved, if it was optional. */
  public static final int CHECK_PROGRESS = 16;

  public static final int INPUT_START = 17;
  public static final int INPUT_END = 18;
  public static final int LINE_START = 19;
  public static final int LINE_END = 20;

  /** {@code negated, folded} */
  public static final int BOUNDARY = 21;

  /** {@code group, folding, backward}: consumes the text of a group again. */
  public static final int REFERENCE = 22;

  /** {@code register}: stores the position there, and the height of the stack in the next. */
  public static final int LOOK = 23;

  /** {@code register}: returns to the position and forgets the body's choices, not its groups. */
  public static final int LOOK_PASSED = 24;

  /** {@code register}: undoes everything since the {@link #LOOK}, and fails. */
  public static final int LOOK_REFUTED = 25;

  private Op() {}

  /** The address of the instruction after the one at {@code pc}. */
  public static int next(Program program, int pc) {
    return pc
        + 1
        + switch (program.word(pc)) {
          case TEXT -> 1 + program.word(pc + 1);
          case ONE_OF, ONE_OF_WIDE -> SET_SIZE;
          case ONE_OF_BEHIND -> 1 + SET_SIZE;
          case RUN, RUN_WIDE -> 3 + SET_SIZE;
          case GIVE_BACK -> 1 + Guard.WORDS;
          case FORK -> 1 + 2 * Guard.WORDS;
          case ACCEPT, INPUT_START, INPUT_END, LINE_START, LINE_END -> 0;
          case JUMP, SAVE, SAVE_FINAL, COUNT_START, COUNT_ROUND, LOOK, LOOK_PASSED, LOOK_REFUTED ->
              1;
          case CLEAR, BOUNDARY -> 2;
          case CHECK_PROGRESS, REFERENCE -> 3;
          case COUNT_TEST -> 5;
          default ->
              throw new IllegalStateException("Unknown regex instruction " + program.word(pc));
        };
  }
}
