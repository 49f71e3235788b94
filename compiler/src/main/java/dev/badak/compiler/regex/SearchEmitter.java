package dev.badak.compiler.regex;

import static dev.badak.compiler.regex.Local.BEGIN;
import static dev.badak.compiler.regex.Local.END;
import static dev.badak.compiler.regex.Local.LAST_START;
import static dev.badak.compiler.regex.Local.POS;
import static dev.badak.compiler.regex.Local.REGISTERS;
import static dev.badak.compiler.regex.Local.SP;
import static dev.badak.compiler.regex.Local.START;
import static dev.badak.compiler.regex.Local.SUBJECT;
import static dev.badak.compiler.regex.Local.TRAIL;
import static dev.badak.grammar.regex.RegexNode.UNBOUNDED;

import dev.badak.stdlib.regex.Guard;
import dev.badak.stdlib.regex.Op;
import dev.badak.stdlib.regex.Program;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;

/**
 * Translates a {@link Program}, instruction by instruction, into one method. Every analysis of the
 * pattern is already in the instructions and their guards, so none is made here.
 *
 * <pre>
 * attempt:  the instructions; one that fails goes to fail
 * fail:     undo registers down to the newest choice, and switch to where it resumes
 *           with no choice left, seek the next start and go to attempt
 * </pre>
 */
final class SearchEmitter {
  private final Program program;
  private final Bytecode out;
  private final CharacterTests tests;
  private final Choices choices;
  private final RunEmitter runs;
  private final Label fail;
  private final BitSet targets = new BitSet();
  private final Map<Integer, Label> labels = new HashMap<>();

  SearchEmitter(Program program, Bytecode out) {
    this.program = program;
    this.out = out;
    this.tests = new CharacterTests(program, out);
    this.choices = new Choices(out);
    this.runs = new RunEmitter(program, out, tests, choices);
    this.fail = choices.fail;
  }

  void emit() {
    findTargets();
    Label attempt = new Label();
    out.mark(attempt);
    out.load(POS).store(START);
    out.number(0).store(SP);
    for (int pc = 0; pc < program.opening; ) {
      if (targets.get(pc)) {
        out.mark(labelOf(pc));
      }
      pc = emitFrom(pc);
    }
    choices.emitBacktracking();
    seekNextStart(attempt);
  }

  private void findTargets() {
    for (int pc = 0; pc < program.opening; pc = Op.next(program, pc)) {
      int op = program.word(pc);
      if (op == Op.FORK || op == Op.JUMP) {
        targets.set(program.word(pc + 1));
      } else if (op == Op.COUNT_TEST) {
        targets.set(program.word(pc + 4));
        targets.set(program.word(pc + 5));
      }
    }
  }

  /** Emits one instruction, or several that go together, and gives the address after them. */
  private int emitFrom(int pc) {
    if (program.word(pc) == Op.FORK) {
      return fork(pc);
    }
    Stretch stretch = Stretch.at(program, pc, targets);
    if (stretch.length() == 0) {
      instruction(pc);
      return Op.next(program, pc);
    }
    stretch.test(program, out, tests, fail);
    out.increment(POS, stretch.length());
    return stretch.to();
  }

  /**
   * The stretch that opens the first way is tested before a choice is left. So {@code cat|cow|crow}
   * compares its way to the right word without touching the trail.
   */
  private int fork(int pc) {
    int firstGuard = pc + 2;
    int secondGuard = firstGuard + Guard.WORDS;
    int target = program.word(pc + 1);
    int next = Op.next(program, pc);
    Stretch opening =
        targets.get(next) ? new Stretch(next, next, 0) : Stretch.at(program, next, targets);
    boolean secondTestsItself =
        Stretch.widthOf(program, target) > 0 || program.word(target) == Op.FORK;
    Label second = secondTestsItself ? labelOf(target) : new Label();
    Label first = new Label();
    if (opening.length() > 0) {
      opening.test(program, out, tests, second);
    } else {
      tests.guard(firstGuard, second);
    }
    if (opening.length() > 0
        ? opening.canOpenUnder(program, tests, secondGuard)
        : tests.overlap(firstGuard, secondGuard)) {
      tests.guard(secondGuard, first);
      choices.offer(labelOf(target));
    }
    if (!secondTestsItself) {
      out.jump(first);
      out.mark(second);
      tests.guard(secondGuard, fail);
      out.jump(labelOf(target));
    }
    out.mark(first);
    if (opening.length() > 0) {
      out.increment(POS, opening.length());
    }
    return opening.to();
  }

  private void instruction(int pc) {
    int operand = program.word(pc + 1);
    switch (program.word(pc)) {
      case Op.ACCEPT -> {
        out.setRegister(0, START);
        out.load(POS).end(Opcodes.IRETURN);
      }
      case Op.TEXT -> {} // Only an empty text is in no stretch.
      case Op.ONE_OF_WIDE -> {
        runs.consumeWide(pc + 1, 1, 1);
        failWithoutPosition();
      }
      case Op.ONE_OF_BEHIND -> {
        out.constant(program)
            .number(pc)
            .load(SUBJECT, BEGIN, POS)
            .result(Callee.ONE_BEHIND)
            .store(POS);
        failWithoutPosition();
      }
      case Op.REFERENCE -> {
        out.constant(program)
            .number(pc)
            .load(TRAIL, REGISTERS, SUBJECT, BEGIN, END, POS)
            .result(Callee.REFERENCE)
            .store(POS);
        failWithoutPosition();
      }
      case Op.RUN, Op.RUN_WIDE -> runs.run(pc);
      case Op.GIVE_BACK -> runs.giveBack(pc);
      case Op.JUMP -> {
        if (operand <= pc) {
          choices.spendOne();
        }
        out.jump(labelOf(operand));
      }
      case Op.SAVE -> choices.assign(operand, value -> value.load(POS));
      case Op.SAVE_FINAL -> out.setRegister(operand, POS);
      case Op.CLEAR -> {
        for (int i = 0; i < program.word(pc + 2); i++) {
          choices.assign(operand + i, value -> value.number(-1));
        }
      }
      case Op.COUNT_START -> choices.assign(operand, value -> value.number(0));
      case Op.COUNT_ROUND -> choices.assign(operand, value -> value.register(operand).plus(1));
      case Op.COUNT_TEST -> {
        out.register(operand)
            .number(program.word(pc + 2))
            .jump(Opcodes.IF_ICMPLT, labelOf(program.word(pc + 4)));
        out.register(operand)
            .number(program.word(pc + 3))
            .jump(Opcodes.IF_ICMPGE, labelOf(program.word(pc + 5)));
      }
      case Op.CHECK_PROGRESS -> checkProgress(operand, program.word(pc + 2), program.word(pc + 3));
      case Op.INPUT_START -> out.load(POS, BEGIN).jump(Opcodes.IF_ICMPNE, fail);
      case Op.INPUT_END -> out.load(POS, END).jump(Opcodes.IF_ICMPNE, fail);
      case Op.LINE_START -> lineEdge(BEGIN, -1);
      case Op.LINE_END -> lineEdge(END, 0);
      case Op.BOUNDARY ->
          out.load(SUBJECT, BEGIN, END, POS)
              .number(program.word(pc + 2))
              .result(Callee.IS_BOUNDARY)
              .jump(operand == 0 ? Opcodes.IFEQ : Opcodes.IFNE, fail);
      case Op.LOOK -> {
        out.setRegister(operand, POS);
        out.setRegister(operand + 1, SP);
      }
      case Op.LOOK_PASSED -> {
        out.register(operand).store(POS);
        choices.dropAbove(operand + 1);
      }
      case Op.LOOK_REFUTED -> {
        choices.dropAbove(operand + 1);
        out.jump(fail);
      }
      default -> throw new IllegalStateException("Unknown regex instruction " + program.word(pc));
    }
  }

  private void failWithoutPosition() {
    out.load(POS).jump(Opcodes.IFLT, fail);
  }

  private void checkProgress(int start, int counter, int min) {
    Label passed = new Label();
    if (min > 0) {
      out.register(counter).number(min).jump(Opcodes.IF_ICMPLT, passed);
    }
    out.register(start).load(POS).jump(Opcodes.IF_ICMPEQ, fail);
    out.mark(passed);
  }

  private void lineEdge(Local edge, int offset) {
    Label passed = new Label();
    out.load(POS, edge).jump(Opcodes.IF_ICMPEQ, passed);
    out.unitAt(offset).result(Callee.IS_LINE_TERMINATOR).jump(Opcodes.IFEQ, fail);
    out.mark(passed);
  }

  /** The end of the subject is no later start here; the scanner comes back for it. */
  private void seekNextStart(Label attempt) {
    Label advance = new Label();
    Label none = new Label();
    out.load(START).store(POS);
    if (program.leadingRun != Program.NO_RUN && program.unicode) {
      runs.consumeWide(program.leadingRun, 0, UNBOUNDED);
    } else if (program.leadingRun != Program.NO_RUN) {
      runs.consume(program.leadingRun, UNBOUNDED);
    }
    out.load(LAST_START, END).plus(-1).result(Callee.MIN).store(LAST_START);
    out.mark(advance);
    out.load(POS, LAST_START).jump(Opcodes.IF_ICMPGE, none);
    out.increment(POS, 1);
    tests.slot(program.opening, 0, advance);
    if (program.unicode) {
      out.load(SUBJECT, BEGIN, END, POS).result(Callee.SPLITS_PAIR).jump(Opcodes.IFNE, advance);
    }
    out.jump(attempt);
    out.mark(none);
    out.load(POS).number(-1).then(Opcodes.IXOR).end(Opcodes.IRETURN);
  }

  private Label labelOf(int pc) {
    return labels.computeIfAbsent(pc, _ -> new Label());
  }
}
