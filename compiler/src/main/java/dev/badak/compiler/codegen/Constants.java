package dev.badak.compiler.codegen;

import dev.badak.compiler.ir.Rep;
import dev.badak.compiler.ir.Value;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** The objects that the code refers to. Each is a static final field, which HotSpot folds. */
final class Constants {
  final String className;
  private final Map<Value, Integer> indices = new LinkedHashMap<>();

  Constants(String className) {
    this.className = className;
  }

  void push(MethodVisitor out, Value constant) {
    Object value = constant.data;
    if (value == null) {
      out.visitInsn(Opcodes.ACONST_NULL);
    } else if (constant.rep == Rep.INT || constant.rep == Rep.BOOLEAN) {
      pushInt(out, value instanceof Boolean truth ? (truth ? 1 : 0) : (Integer) value);
    } else if (constant.rep != Rep.REFERENCE) {
      out.visitLdcInsn(value);
    } else {
      int index = indices.computeIfAbsent(constant, _ -> indices.size());
      out.visitFieldInsn(
          Opcodes.GETSTATIC, className, "k" + index, constant.type.descriptorString());
    }
  }

  static void pushInt(MethodVisitor out, int value) {
    if (value >= -1 && value <= 5) {
      out.visitInsn(Opcodes.ICONST_0 + value);
    } else if (value == (short) value) {
      out.visitIntInsn(value == (byte) value ? Opcodes.BIPUSH : Opcodes.SIPUSH, value);
    } else {
      out.visitLdcInsn(value);
    }
  }

  @Nullable Object[] values() {
    @Nullable Object[] values = new Object[indices.size()];
    indices.forEach((constant, index) -> values[index] = constant.data);
    return values;
  }

  /** Declares the fields, and fills them from the array on top of the initialiser's stack. */
  void define(ClassWriter owner, MethodVisitor initializer) {
    indices.forEach(
        (constant, index) -> {
          String descriptor = constant.type.descriptorString();
          owner.visitField(
              Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_FINAL,
              "k" + index,
              descriptor,
              null,
              null);
          initializer.visitInsn(Opcodes.DUP);
          pushInt(initializer, index);
          initializer.visitInsn(Opcodes.AALOAD);
          initializer.visitTypeInsn(Opcodes.CHECKCAST, Type.getInternalName(constant.type));
          initializer.visitFieldInsn(Opcodes.PUTSTATIC, className, "k" + index, descriptor);
        });
  }
}
