package dev.badak.compiler.regex;

import static dev.badak.compiler.regex.Local.END;
import static dev.badak.compiler.regex.Local.POS;
import static dev.badak.compiler.regex.Local.SUBJECT;

import dev.badak.stdlib.regex.Guard;
import dev.badak.stdlib.regex.Op;
import dev.badak.stdlib.regex.Program;
import java.util.BitSet;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;

/**
 * Neighbouring instructions that each consume a fixed number of code units, such as {@code
 * \d{4}-\d\d}. They share one test for the end of the subject, and are tested without moving.
 *
 * @param from the address of the first
 * @param to the address after the last
 * @param length the code units that they consume
 */
record Stretch(int from, int to, int length) {
  /** Longer texts and runs are left to a loop. */
  private static final int MAX_UNROLLED = 8;

  /** The longest one at {@code from} that contains no target of a jump; it may be empty. */
  static Stretch at(Program program, int from, BitSet targets) {
    int to = from;
    int length = 0;
    while (widthOf(program, to) > 0 && (to == from || !targets.get(to))) {
      length += widthOf(program, to);
      to = Op.next(program, to);
    }
    return new Stretch(from, to, length);
  }

  /** The code units that an instruction consumes, or 0 if it cannot be part of a stretch. */
  static int widthOf(Program program, int pc) {
    return switch (program.word(pc)) {
      case Op.TEXT -> program.word(pc + 1);
      case Op.ONE_OF -> 1;
      case Op.RUN -> {
        int max = program.word(pc + 2);
        yield program.word(pc + 1) == max && max <= MAX_UNROLLED ? max : 0;
      }
      default -> 0;
    };
  }

  /** Whether a guard allows any code unit that this stretch can begin with. */
  boolean canOpenUnder(Program program, CharacterTests tests, int guard) {
    return program.word(from) == Op.TEXT
        ? program.allows(guard, Math.min(program.word(from + 2), Guard.HIGH))
        : tests.overlap(setOf(program, from), guard);
  }

  /** Jumps unless the subject has this stretch at the position. */
  void test(Program program, Bytecode out, CharacterTests tests, Label otherwise) {
    out.load(POS).plus(length - 1).load(END).jump(Opcodes.IF_ICMPGE, otherwise);
    int offset = 0;
    for (int pc = from; pc < to; pc = Op.next(program, pc)) {
      int width = widthOf(program, pc);
      if (program.word(pc) == Op.TEXT) {
        testText(program, out, pc, offset, otherwise);
      } else {
        for (int i = 0; i < width; i++) {
          tests.member(setOf(program, pc), offset + i, otherwise);
        }
      }
      offset += width;
    }
  }

  private static int setOf(Program program, int pc) {
    return pc + (program.word(pc) == Op.RUN ? 4 : 1);
  }

  private static void testText(Program program, Bytecode out, int pc, int offset, Label otherwise) {
    char[] units = new char[program.word(pc + 1)];
    for (int i = 0; i < units.length; i++) {
      units[i] = (char) program.word(pc + 2 + i);
    }
    int unrolled = units.length <= MAX_UNROLLED ? units.length : 1;
    for (int i = 0; i < unrolled; i++) {
      out.unitAt(offset + i).number(units[i]).jump(Opcodes.IF_ICMPNE, otherwise);
    }
    if (unrolled < units.length) {
      out.load(SUBJECT)
          .text(new String(units))
          .load(POS)
          .plus(offset)
          .result(Callee.STARTS_WITH)
          .jump(Opcodes.IFEQ, otherwise);
    }
  }
}
