package dev.badak.stdlib.regex;

/**
 * Interprets a {@link Program} from one position of a subject, with its choices on a {@link Trail}.
 */
final class Backtracker {
  private Backtracker() {}

  /** Gives the end of the match that starts at {@code pos}, or -1. */
  static int attempt(
      Program program, Trail trail, int[] registers, String s, int begin, int end, int pos) {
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
          int after = program.runWide(pc + 1, s, pos, end, 1, 1);
          if (after >= 0) {
            pos = after;
            pc += 1 + Op.SET_SIZE;
            continue;
          }
        }
        case Op.ONE_OF_BEHIND -> {
          pos = program.oneBehind(pc, s, begin, pos);
          if (pos >= 0) {
            pc += 2 + Op.SET_SIZE;
            continue;
          }
        }
        case Op.RUN, Op.RUN_WIDE -> {
          int min = code[pc + 1];
          int max = code[pc + 2];
          int shortest;
          int longest;
          if (code[pc] == Op.RUN) {
            longest = program.run(pc + 4, s, pos, pos + Math.min(max, end - pos));
            shortest = longest - pos < min ? -1 : pos + min;
          } else {
            shortest = program.runWide(pc + 4, s, pos, end, min, min);
            longest = shortest < 0 ? pos : program.runWide(pc + 4, s, shortest, end, 0, max - min);
          }
          trail.spend(longest - pos);
          if (shortest >= 0) {
            boolean givesBack = code[pc + 3] != 0;
            pos = longest;
            pc += 4 + Op.SET_SIZE;
            if (givesBack) {
              if (longest > shortest) {
                sp = trail.push(sp, shortest, Trail.SHORTEST_END);
                sp = trail.push(sp, longest, pc);
              }
              pc += 2 + Guard.WORDS;
            }
            continue;
          }
        }
        case Op.GIVE_BACK -> {
          int shortest = trail.at(sp - 2);
          do {
            pos--;
          } while (pos >= shortest
              && (!Guard.allows(code, pc + 2, Subjects.slot(s, pos, end))
                  || (code[pc + 1] != 0 && Subjects.splitsPair(s, begin, end, pos))));
          if (pos >= shortest) {
            sp = trail.push(sp, pos, pc);
            pc += 2 + Guard.WORDS;
            continue;
          }
        }
        case Op.FORK -> {
          int slot = Subjects.slot(s, pos, end);
          boolean second = Guard.allows(code, pc + 2 + Guard.WORDS, slot);
          if (Guard.allows(code, pc + 2, slot)) {
            if (second) {
              sp = trail.push(sp, pos, code[pc + 1]);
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
          trail.spend(1);
          pc = code[pc + 1];
          continue;
        }
        case Op.SAVE -> {
          sp = trail.assign(sp, registers, code[pc + 1], pos);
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
            sp = trail.assign(sp, registers, code[pc + 1] + i, -1);
          }
          pc += 3;
          continue;
        }
        case Op.COUNT_START, Op.COUNT_ROUND -> {
          int counter = code[pc + 1];
          int rounds = code[pc] == Op.COUNT_START ? 0 : registers[counter] + 1;
          sp = trail.assign(sp, registers, counter, rounds);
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
          pos = program.reference(pc, trail, registers, s, begin, end, pos);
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
          sp = trail.dropChoices(sp, registers[code[pc + 1] + 1]);
          pc += 2;
          continue;
        }
        case Op.LOOK_REFUTED -> sp = trail.dropChoices(sp, registers[code[pc + 1] + 1]);
        default -> throw new IllegalStateException("Unknown regex instruction " + code[pc]);
      }
      trail.spend(1);
      while (sp > 0) {
        pc = trail.at(--sp);
        pos = trail.at(--sp);
        if (pc >= 0) {
          continue run;
        }
        registers[~pc] = pos;
      }
      return -1;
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
}
