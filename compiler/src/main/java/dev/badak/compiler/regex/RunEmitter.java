package dev.badak.compiler.regex;

import static dev.badak.compiler.regex.Local.BEGIN;
import static dev.badak.compiler.regex.Local.END;
import static dev.badak.compiler.regex.Local.LIMIT;
import static dev.badak.compiler.regex.Local.POS;
import static dev.badak.compiler.regex.Local.SHORTEST;
import static dev.badak.compiler.regex.Local.SUBJECT;
import static dev.badak.compiler.regex.Local.TRAIL;
import static dev.badak.grammar.regex.RegexNode.UNBOUNDED;

import dev.badak.stdlib.regex.Op;
import dev.badak.stdlib.regex.Program;
import dev.badak.stdlib.regex.Trail;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;

/** Emits the loops that consume members of one set, and those that give them back. */
final class RunEmitter {
  private final Program program;
  private final Bytecode out;
  private final CharacterTests tests;
  private final Choices choices;

  RunEmitter(Program program, Bytecode out, CharacterTests tests, Choices choices) {
    this.program = program;
    this.out = out;
    this.tests = tests;
    this.choices = choices;
  }

  /** {@link Op#RUN} or {@link Op#RUN_WIDE}. It leaves the run's shortest end for giving back. */
  void run(int pc) {
    int min = program.word(pc + 1);
    int max = program.word(pc + 2);
    int set = pc + 4;
    boolean wide = program.word(pc) == Op.RUN_WIDE;
    if (wide && min > 0) {
      consumeWide(set, min, min);
      out.load(POS).jump(Opcodes.IFLT, choices.fail);
    }
    out.load(POS).store(SHORTEST);
    if (!wide) {
      consume(set, max);
    } else if (max > min) {
      consumeWide(set, 0, max - min);
    }
    out.load(TRAIL, POS, SHORTEST).then(Opcodes.ISUB).plus(wide ? min : 0).call(Callee.SPEND);
    if (!wide && min > 0) {
      out.load(POS, SHORTEST).then(Opcodes.ISUB).number(min).jump(Opcodes.IF_ICMPLT, choices.fail);
      out.increment(SHORTEST, min);
    }
  }

  /**
   * {@link Op#GIVE_BACK}. Even the longest end must pass the guard here, so a run leaves a choice
   * only where the rest of the pattern has a chance.
   */
  void giveBack(int pc) {
    Label resume = new Label();
    Label shorten = new Label();
    Label test = new Label();
    Label done = new Label();
    out.jump(test);
    out.mark(resume);
    choices.pop(SHORTEST);
    out.mark(shorten);
    out.increment(POS, -1);
    out.load(POS, SHORTEST).jump(Opcodes.IF_ICMPLT, choices.fail);
    out.mark(test);
    tests.guard(pc + 2, shorten);
    if (program.word(pc + 1) != 0) {
      out.load(SUBJECT, BEGIN, END, POS).result(Callee.SPLITS_PAIR).jump(Opcodes.IFNE, shorten);
    }
    out.load(POS, SHORTEST).jump(Opcodes.IF_ICMPEQ, done);
    choices.push(SHORTEST, Trail.SHORTEST_END);
    choices.offer(resume);
    out.mark(done);
  }

  /** Moves over at most {@code max} code units of the set. */
  void consume(int set, int max) {
    Label again = new Label();
    Label done = new Label();
    if (max != UNBOUNDED) {
      out.load(POS, END, POS)
          .then(Opcodes.ISUB)
          .number(max)
          .result(Callee.MIN)
          .then(Opcodes.IADD)
          .store(LIMIT);
    }
    out.mark(again);
    out.load(POS, max == UNBOUNDED ? END : LIMIT).jump(Opcodes.IF_ICMPGE, done);
    tests.member(set, 0, done);
    out.increment(POS, 1);
    out.jump(again);
    out.mark(done);
  }

  /** Moves over code points of the set. The position is -1 if there are too few. */
  void consumeWide(int set, int min, int max) {
    out.constant(program)
        .number(set)
        .load(SUBJECT, POS, END)
        .number(min)
        .number(max)
        .result(Callee.RUN_WIDE)
        .store(POS);
  }
}
