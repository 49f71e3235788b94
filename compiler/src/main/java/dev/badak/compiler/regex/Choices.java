package dev.badak.compiler.regex;

import static dev.badak.compiler.regex.Local.POS;
import static dev.badak.compiler.regex.Local.REGISTERS;
import static dev.badak.compiler.regex.Local.SCRATCH;
import static dev.badak.compiler.regex.Local.SP;
import static dev.badak.compiler.regex.Local.TRAIL;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;

/** Emits the uses of the trail. A choice's tag is an index into the places that can be resumed. */
final class Choices {
  /** Where a path that has failed goes. */
  final Label fail = new Label();

  private final Bytecode out;
  private final List<Label> resumptions = new ArrayList<>();
  private boolean used;

  Choices(Bytecode out) {
    this.out = out;
  }

  /** Leaves a choice that goes on at {@code resumption}, from the current position. */
  void offer(Label resumption) {
    push(POS, resumptions.size());
    resumptions.add(resumption);
  }

  void push(Local value, int tag) {
    used = true;
    out.load(TRAIL, SP, value).number(tag).result(Callee.PUSH).store(SP);
  }

  /** Takes the top entry's value. */
  void pop(Local value) {
    out.increment(SP, -2);
    out.load(TRAIL, SP).result(Callee.AT).store(value);
  }

  /** Sets a register, until backtracking undoes it, to the value that the caller loads. */
  void assign(int register, UnaryOperator<Bytecode> value) {
    used = true;
    value.apply(out.load(TRAIL, SP, REGISTERS).number(register)).result(Callee.ASSIGN).store(SP);
  }

  /** Forgets the choices above the height that a register holds. */
  void dropAbove(int register) {
    out.load(TRAIL, SP).register(register).result(Callee.DROP_CHOICES).store(SP);
  }

  void spendOne() {
    out.load(TRAIL).number(1).call(Callee.SPEND);
  }

  /** Emits {@link #fail}, after every choice. The code falls through when no choice is left. */
  void emitBacktracking() {
    out.mark(fail);
    spendOne();
    if (!used) {
      return;
    }
    Label unwind = new Label();
    Label undo = new Label();
    Label exhausted = new Label();
    out.mark(unwind);
    out.load(SP).jump(Opcodes.IFEQ, exhausted);
    pop(POS);
    out.load(TRAIL, SP).plus(1).result(Callee.AT).store(SCRATCH);
    if (!resumptions.isEmpty()) {
      out.load(SCRATCH).jump(Opcodes.IFLT, undo);
      out.load(SCRATCH).jumpByIndex(resumptions);
    }
    out.mark(undo);
    out.load(REGISTERS, SCRATCH).number(-1).then(Opcodes.IXOR).load(POS).end(Opcodes.IASTORE);
    out.jump(unwind);
    out.mark(exhausted);
  }
}
