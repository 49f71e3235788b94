package dev.badak.stdlib.regex;

import dev.badak.runtime.interrupt.Interrupts;
import dev.badak.runtime.object.Errors;
import java.util.Arrays;

/**
 * Runs a {@link Program} from one position of a subject. One engine's patterns share one of these,
 * so that an attempt allocates nothing.
 *
 * <p>Open choices live on an explicit stack, which makes the Java stack independent of the subject.
 * Its entries are pairs: a position and the address to resume at, or a register's old value and the
 * complement of its number. Failing pops entries until it finds a choice, so a failed attempt
 * leaves the registers as it found them.
 */
final class Backtracker {
  private static final int INITIAL_STACK = 256;
  private static final int RETAINED_STACK = 1 << 16;
  private static final int MAX_STACK = 1 << 26;

  /** Roughly how many characters and choices go by between two polls for an interrupt. */
  private static final int POLL_INTERVAL = 1 << 16;

  private final Interrupts interrupts;
  private int[] stack = new int[INITIAL_STACK];
  private int fuel = POLL_INTERVAL;

  Backtracker(Interrupts interrupts) {
    this.interrupts = interrupts;
  }

  /** Gives the end of the match that starts at {@code pos}, or -1. */
  int attempt(Program program, int[] registers, String s, int begin, int end, int pos) {
    int[] code = program.code;
    int pc = 0;
    int sp = 0;
    // An instruction that succeeds continues the loop, and one that fails leaves the switch.
    run:
    while (true) {
      switch (code[pc]) {
        case Op.ACCEPT -> {
          return pos;
        }
        case Op.TEXT -> {
          int length = code[pc + 1];
          if (length <= end - pos && hasText(code, pc + 2, length, s, pos)) {
            pos += length;
            pc += 2 + length;
            continue;
          }
        }
        case Op.ONE_OF -> {
          if (pos < end && program.inSet(pc + 1, s.charAt(pos))) {
            pos++;
            pc += 1 + Op.SET_SIZE;
            continue;
          }
        }
        case Op.ONE_OF_WIDE -> {
          int after = runWide(program, pc + 1, s, pos, end, 1, 1);
          if (after >= 0) {
            pos = after;
            pc += 1 + Op.SET_SIZE;
            continue;
          }
        }
        case Op.ONE_OF_BEHIND -> {
          if (pos > begin) {
            int c = code[pc + 1] != 0 ? Subjects.codePointBefore(s, begin, pos) : s.charAt(pos - 1);
            if (program.inSet(pc + 2, c)) {
              pos -= Character.charCount(c);
              pc += 2 + Op.SET_SIZE;
              continue;
            }
          }
        }
        case Op.RUN, Op.RUN_WIDE -> {
          int min = code[pc + 1];
          int max = code[pc + 2];
          int shortest;
          int longest;
          if (code[pc] == Op.RUN) {
            longest = run(program, pc + 4, s, pos, pos + Math.min(max, end - pos));
            shortest = longest - pos < min ? -1 : pos + min;
          } else {
            shortest = runWide(program, pc + 4, s, pos, end, min, min);
            longest = shortest < 0 ? pos : runWide(program, pc + 4, s, shortest, end, 0, max - min);
          }
          spend(longest - pos);
          if (shortest >= 0) {
            boolean givesBack = code[pc + 3] != 0;
            pos = longest;
            pc += 4 + Op.SET_SIZE;
            if (givesBack) {
              if (longest > shortest) {
                // The shortest end lies under the choice, dressed as an undo of the unused end of
                // group 0 so that everything else that walks the stack can treat it as one.
                sp = push(push(sp, shortest, ~1), longest, pc);
              }
              pc += 2 + Guard.WORDS;
            }
            continue;
          }
        }
        case Op.GIVE_BACK -> {
          int shortest = stack[sp - 2];
          do {
            pos--;
          } while (pos >= shortest
              && (!Guard.allows(code, pc + 2, Subjects.slot(s, pos, end))
                  || (code[pc + 1] != 0 && Subjects.splitsPair(s, begin, end, pos))));
          if (pos >= shortest) {
            sp = push(sp, pos, pc);
            pc += 2 + Guard.WORDS;
            continue;
          }
        }
        case Op.FORK -> {
          int slot = Subjects.slot(s, pos, end);
          boolean second = Guard.allows(code, pc + 2 + Guard.WORDS, slot);
          if (Guard.allows(code, pc + 2, slot)) {
            if (second) {
              sp = push(sp, pos, code[pc + 1]);
            }
            pc += 2 + 2 * Guard.WORDS;
            continue;
          }
          if (second) {
            pc = code[pc + 1];
            continue;
          }
        }
        case Op.JUMP -> {
          spend(1);
          pc = code[pc + 1];
          continue;
        }
        case Op.SAVE -> {
          sp = assign(registers, code[pc + 1], pos, sp);
          pc += 2;
          continue;
        }
        case Op.SAVE_FINAL -> {
          registers[code[pc + 1]] = pos;
          pc += 2;
          continue;
        }
        case Op.CLEAR -> {
          for (int i = 0; i < code[pc + 2]; i++) {
            sp = assign(registers, code[pc + 1] + i, -1, sp);
          }
          pc += 3;
          continue;
        }
        case Op.COUNT_START, Op.COUNT_ROUND -> {
          int counter = code[pc + 1];
          int rounds = code[pc] == Op.COUNT_START ? 0 : registers[counter] + 1;
          sp = assign(registers, counter, rounds, sp);
          pc += 2;
          continue;
        }
        case Op.COUNT_TEST -> {
          int rounds = registers[code[pc + 1]];
          pc = rounds < code[pc + 2] ? code[pc + 4] : rounds < code[pc + 3] ? pc + 6 : code[pc + 5];
          continue;
        }
        case Op.CHECK_PROGRESS -> {
          int min = code[pc + 3];
          if (pos != registers[code[pc + 1]] || (min > 0 && registers[code[pc + 2]] < min)) {
            pc += 4;
            continue;
          }
        }
        case Op.INPUT_START, Op.LINE_START -> {
          if (pos == begin
              || (code[pc] == Op.LINE_START && Subjects.isLineTerminator(s.charAt(pos - 1)))) {
            pc++;
            continue;
          }
        }
        case Op.INPUT_END, Op.LINE_END -> {
          if (pos == end || (code[pc] == Op.LINE_END && Subjects.isLineTerminator(s.charAt(pos)))) {
            pc++;
            continue;
          }
        }
        case Op.BOUNDARY -> {
          if (Subjects.isBoundary(s, begin, end, pos, code[pc + 2] != 0) == (code[pc + 1] == 0)) {
            pc += 3;
            continue;
          }
        }
        case Op.REFERENCE -> {
          int from = registers[2 * code[pc + 1]];
          int to = registers[2 * code[pc + 1] + 1];
          CaseFolding folding = Op.FOLDINGS.get(code[pc + 2]);
          boolean backward = code[pc + 3] != 0;
          spend(to - from);
          pos = Subjects.repeat(s, begin, end, pos, from, to, folding, program.unicode, backward);
          if (pos >= 0) {
            pc += 4;
            continue;
          }
        }
        case Op.LOOK -> {
          registers[code[pc + 1]] = pos;
          registers[code[pc + 1] + 1] = sp;
          pc += 2;
          continue;
        }
        case Op.LOOK_PASSED -> {
          pos = registers[code[pc + 1]];
          sp = dropChoices(registers[code[pc + 1] + 1], sp);
          pc += 2;
          continue;
        }
        case Op.LOOK_REFUTED -> sp = dropChoices(registers[code[pc + 1] + 1], sp);
        default -> throw new IllegalStateException("Unknown regex instruction " + code[pc]);
      }
      spend(1);
      while (sp > 0) {
        pc = stack[--sp];
        pos = stack[--sp];
        if (pc >= 0) {
          continue run;
        }
        registers[~pc] = pos;
      }
      return -1;
    }
  }

  /** Lets go of a stack that one unusual match made huge. */
  void trim() {
    if (stack.length > RETAINED_STACK) {
      stack = new int[INITIAL_STACK];
    }
  }

  private static boolean hasText(int[] code, int at, int length, String s, int pos) {
    for (int i = 0; i < length; i++) {
      if (s.charAt(pos + i) != code[at + i]) {
        return false;
      }
    }
    return true;
  }

  private static int run(Program program, int set, String s, int pos, int limit) {
    while (pos < limit && program.inSet(set, s.charAt(pos))) {
      pos++;
    }
    return pos;
  }

  /** Gives the position after at most {@code max} members, or -1 if there are too few. */
  private static int runWide(
      Program program, int set, String s, int pos, int end, int min, int max) {
    // Text stays within one script, so the range that held a character likely holds the next.
    int first = 0;
    int last = -1;
    int count = 0;
    for (; count < max && pos < end; count++) {
      int c = Subjects.codePointAt(s, pos, end);
      if (c < Guard.HIGH) {
        if (!program.inSet(set, c)) {
          break;
        }
      } else if (c < first || c > last) {
        CodePointSet members = program.set(set);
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

  private int assign(int[] registers, int register, int value, int sp) {
    int old = registers[register];
    registers[register] = value;
    return old == value ? sp : push(sp, old, ~register);
  }

  private int push(int sp, int value, int tag) {
    if (sp == stack.length) {
      grow();
    }
    stack[sp] = value;
    stack[sp + 1] = tag;
    return sp + 2;
  }

  private void grow() {
    if (stack.length >= MAX_STACK) {
      trim();
      throw Errors.rangeError("Regular expression needs too much backtracking");
    }
    stack = Arrays.copyOf(stack, stack.length * 2);
  }

  /** Removes the choices above {@code base}, keeping the undo entries, and gives the new height. */
  private int dropChoices(int base, int sp) {
    int kept = base;
    for (int i = base; i < sp; i += 2) {
      if (stack[i + 1] < 0) {
        stack[kept++] = stack[i];
        stack[kept++] = stack[i + 1];
      }
    }
    return kept;
  }

  private void spend(int work) {
    fuel -= work;
    if (fuel < 0) {
      fuel = POLL_INTERVAL;
      interrupts.poll();
    }
  }
}
