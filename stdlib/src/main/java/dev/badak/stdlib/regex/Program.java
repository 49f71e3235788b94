package dev.badak.stdlib.regex;

/**
 * A pattern as instructions, which {@link Op} describes. The {@link Backtracker} interprets them,
 * and compiled code calls the methods here for the longer ones. Any thread may read a program.
 */
public final class Program {
  /** The value of {@link #leadingRun} for a pattern that has none. */
  public static final int NO_RUN = -1;

  /** Whether the subject is read by code point. */
  public final boolean unicode;

  /** The address of a guard operand, past the last instruction: what a later start must see. */
  public final int opening;

  /** The address of a set operand, whose run holds no further start once one has failed. */
  public final int leadingRun;

  final int[] code;
  final int registerCount;
  private final CodePointSet[] sets;

  Program(
      int[] code,
      CodePointSet[] sets,
      boolean unicode,
      int registerCount,
      int opening,
      int leadingRun) {
    this.code = code;
    this.sets = sets;
    this.unicode = unicode;
    this.registerCount = registerCount;
    this.opening = opening;
    this.leadingRun = leadingRun;
  }

  /** An opcode or an operand. */
  public int word(int at) {
    return code[at];
  }

  /** Whether the guard or set operand that starts at {@code at} allows a {@link Guard} slot. */
  public boolean allows(int at, int slot) {
    return Guard.allows(code, at, slot);
  }

  /** Whether a character belongs to the set operand that starts at {@code at}. */
  public boolean inSet(int at, int c) {
    return c < Guard.HIGH ? Guard.allows(code, at, c) : set(at).contains(c);
  }

  /** The members of the set operand that starts at {@code at}. */
  public CodePointSet set(int at) {
    return sets[code[at + Guard.WORDS]];
  }

  /** Gives the position after the code units of a set operand, or {@code limit}. */
  int run(int set, String s, int pos, int limit) {
    while (pos < limit && inSet(set, s.charAt(pos))) {
      pos++;
    }
    return pos;
  }

  /** Gives the position after at most {@code max} code points of a set, or -1 if too few. */
  public int runWide(int set, String s, int pos, int end, int min, int max) {
    // Text stays within one script, so the range that held a character likely holds the next.
    int first = 0;
    int last = -1;
    int count = 0;
    for (; count < max && pos < end; count++) {
      int c = Subjects.codePointAt(s, pos, end);
      if (c < Guard.HIGH) {
        if (!allows(set, c)) {
          break;
        }
      } else if (c < first || c > last) {
        CodePointSet members = set(set);
        int range = members.rangeOf(c);
        if (range < 0) {
          break;
        }
        first = members.first(range);
        last = members.last(range);
      }
      pos += Character.charCount(c);
    }
    return count < min ? -1 : pos;
  }

  /** Runs the {@link Op#ONE_OF_BEHIND} at {@code pc}, and gives the new position or -1. */
  public int oneBehind(int pc, String s, int begin, int pos) {
    if (pos == begin) {
      return -1;
    }
    int c = code[pc + 1] != 0 ? Subjects.codePointBefore(s, begin, pos) : s.charAt(pos - 1);
    return inSet(pc + 2, c) ? pos - Character.charCount(c) : -1;
  }

  /** Runs the {@link Op#REFERENCE} at {@code pc}, and gives the new position or -1. */
  public int reference(
      int pc, Trail trail, int[] registers, String s, int begin, int end, int pos) {
    int from = registers[2 * code[pc + 1]];
    int to = registers[2 * code[pc + 1] + 1];
    CaseFolding folding = Op.FOLDINGS.get(code[pc + 2]);
    // A group that is still open has only one end.
    trail.spend(Math.max(to - from, 0));
    return Subjects.repeat(s, begin, end, pos, from, to, folding, unicode, code[pc + 3] != 0);
  }
}
