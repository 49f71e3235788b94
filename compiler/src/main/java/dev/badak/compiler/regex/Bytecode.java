package dev.badak.compiler.regex;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** The body of a compiled search as it is written. Calls chain, in the order of the JVM's stack. */
final class Bytecode {
  /** The objects that the code refers to, each of which needs a field. */
  final List<Object> constants = new ArrayList<>();

  private final String className;
  private final MethodVisitor out;

  Bytecode(String className, MethodVisitor out) {
    this.className = className;
    this.out = out;
  }

  static String fieldOf(int constant) {
    return "k" + constant;
  }

  Bytecode load(Local... locals) {
    for (Local local : locals) {
      out.visitVarInsn(local.isReference() ? Opcodes.ALOAD : Opcodes.ILOAD, slotOf(local));
    }
    return this;
  }

  Bytecode number(int value) {
    out.visitLdcInsn(value);
    return this;
  }

  Bytecode text(String value) {
    out.visitLdcInsn(value);
    return this;
  }

  Bytecode constant(Object value) {
    if (!constants.contains(value)) {
      constants.add(value);
    }
    out.visitFieldInsn(
        Opcodes.GETSTATIC,
        className,
        fieldOf(constants.indexOf(value)),
        value.getClass().descriptorString());
    return this;
  }

  /** Adds to the number on top of the stack. */
  Bytecode plus(int amount) {
    return amount == 0 ? this : number(amount).then(Opcodes.IADD);
  }

  /** Loads the code unit at an offset from the position. */
  Bytecode unitAt(int offset) {
    return load(Local.SUBJECT, Local.POS).plus(offset).result(Callee.CHAR_AT);
  }

  Bytecode register(int register) {
    return load(Local.REGISTERS).number(register).then(Opcodes.IALOAD);
  }

  /** An instruction that leaves a value. */
  Bytecode then(int opcode) {
    out.visitInsn(opcode);
    return this;
  }

  /** A call that leaves a value. */
  Bytecode result(Callee callee) {
    callee.emit(out);
    return this;
  }

  /** An instruction that leaves nothing. */
  void end(int opcode) {
    out.visitInsn(opcode);
  }

  /** A call that leaves nothing. */
  void call(Callee callee) {
    callee.emit(out);
  }

  void store(Local local) {
    out.visitVarInsn(Opcodes.ISTORE, slotOf(local));
  }

  void setRegister(int register, Local value) {
    load(Local.REGISTERS).number(register).load(value).end(Opcodes.IASTORE);
  }

  void increment(Local local, int amount) {
    if (amount == (short) amount) {
      out.visitIincInsn(slotOf(local), amount);
    } else {
      load(local).plus(amount).store(local);
    }
  }

  void jump(int opcode, Label target) {
    out.visitJumpInsn(opcode, target);
  }

  void jump(Label target) {
    jump(Opcodes.GOTO, target);
  }

  /** Goes to the target whose index is on the stack. */
  void jumpByIndex(List<Label> targets) {
    out.visitTableSwitchInsn(
        0, targets.size() - 1, targets.getLast(), targets.toArray(new Label[0]));
  }

  void mark(Label label) {
    out.visitLabel(label);
  }

  /** The bytes so far. */
  int size() {
    Label here = new Label();
    mark(here);
    return here.getOffset();
  }

  void finish() {
    out.visitMaxs(0, 0);
  }

  @SuppressWarnings("EnumOrdinal") // The constants are declared in the order of their slots.
  private static int slotOf(Local local) {
    return local.ordinal();
  }
}
