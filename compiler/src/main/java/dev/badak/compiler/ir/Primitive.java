package dev.badak.compiler.ir;

import org.objectweb.asm.Opcodes;

/** A JVM instruction on unboxed numbers. */
public enum Primitive {
  IADD(Opcodes.IADD, Rep.INT),
  ISUB(Opcodes.ISUB, Rep.INT),
  IMUL(Opcodes.IMUL, Rep.INT),
  IREM(Opcodes.IREM, Rep.INT),
  INEG(Opcodes.INEG, Rep.INT),
  ISHL(Opcodes.ISHL, Rep.INT),
  ISHR(Opcodes.ISHR, Rep.INT),
  IUSHR(Opcodes.IUSHR, Rep.INT),
  IAND(Opcodes.IAND, Rep.INT),
  IOR(Opcodes.IOR, Rep.INT),
  IXOR(Opcodes.IXOR, Rep.INT),
  DADD(Opcodes.DADD, Rep.DOUBLE),
  DSUB(Opcodes.DSUB, Rep.DOUBLE),
  DMUL(Opcodes.DMUL, Rep.DOUBLE),
  DDIV(Opcodes.DDIV, Rep.DOUBLE),
  DNEG(Opcodes.DNEG, Rep.DOUBLE),
  LADD(Opcodes.LADD, Rep.LONG),
  LSUB(Opcodes.LSUB, Rep.LONG),
  LMUL(Opcodes.LMUL, Rep.LONG),
  LDIV(Opcodes.LDIV, Rep.LONG),
  LREM(Opcodes.LREM, Rep.LONG),
  LSHL(Opcodes.LSHL, Rep.LONG),
  LSHR(Opcodes.LSHR, Rep.LONG),
  LUSHR(Opcodes.LUSHR, Rep.LONG),
  LAND(Opcodes.LAND, Rep.LONG),
  LOR(Opcodes.LOR, Rep.LONG),
  LXOR(Opcodes.LXOR, Rep.LONG),
  I2L(Opcodes.I2L, Rep.LONG),
  L2I(Opcodes.L2I, Rep.INT);

  public final int opcode;
  public final Rep result;

  Primitive(int opcode, Rep result) {
    this.opcode = opcode;
    this.result = result;
  }
}
