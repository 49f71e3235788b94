package dev.badak.compiler.regex;

import dev.badak.stdlib.regex.CompiledPattern;
import dev.badak.stdlib.regex.Program;
import dev.badak.stdlib.regex.Trail;
import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandles;
import java.util.List;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Makes one subclass of {@link CompiledPattern} for a program. It is a hidden class, so the JVM
 * unloads it with the pattern.
 */
final class PatternClass {
  private static final String NAME =
      PatternClass.class.getPackageName().replace('.', '/') + "/Pattern";
  private static final String BASE = Type.getInternalName(CompiledPattern.class);
  private static final String SEARCH =
      "(" + Trail.class.descriptorString() + "[ILjava/lang/String;IIII)I";

  private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
  private final Bytecode search;
  private final int codeSize;

  PatternClass(Program program) {
    writer.visit(Opcodes.V25, Opcodes.ACC_FINAL | Opcodes.ACC_SUPER, NAME, null, BASE, null);
    search =
        new Bytecode(NAME, writer.visitMethod(Opcodes.ACC_PUBLIC, "search", SEARCH, null, null));
    new SearchEmitter(program, search).emit();
    codeSize = search.size();
  }

  /** The size of the compiled search, in bytes. */
  int codeSize() {
    return codeSize;
  }

  CompiledPattern load() throws ReflectiveOperationException {
    search.finish();
    emitConstructor();
    emitInitializer(search.constants);
    return MethodHandles.lookup()
        .defineHiddenClassWithClassData(writer.toByteArray(), search.constants.toArray(), true)
        .lookupClass()
        .asSubclass(CompiledPattern.class)
        .getDeclaredConstructor()
        .newInstance();
  }

  private void emitConstructor() {
    MethodVisitor out = writer.visitMethod(0, ConstantDescs.INIT_NAME, "()V", null, null);
    out.visitVarInsn(Opcodes.ALOAD, 0);
    out.visitMethodInsn(Opcodes.INVOKESPECIAL, BASE, ConstantDescs.INIT_NAME, "()V", false);
    out.visitInsn(Opcodes.RETURN);
    out.visitMaxs(0, 0);
  }

  /** Each constant is a static final field, so HotSpot knows a table's address and length. */
  private void emitInitializer(List<Object> constants) {
    MethodVisitor out =
        writer.visitMethod(Opcodes.ACC_STATIC, ConstantDescs.CLASS_INIT_NAME, "()V", null, null);
    Callee.LOOKUP.emit(out);
    out.visitLdcInsn(ConstantDescs.DEFAULT_NAME);
    out.visitLdcInsn(Type.getType(Object[].class));
    Callee.CLASS_DATA.emit(out);
    out.visitTypeInsn(Opcodes.CHECKCAST, Type.getInternalName(Object[].class));
    for (int i = 0; i < constants.size(); i++) {
      Type type = Type.getType(constants.get(i).getClass());
      String field = Bytecode.fieldOf(i);
      writer.visitField(
          Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_FINAL,
          field,
          type.getDescriptor(),
          null,
          null);
      out.visitInsn(Opcodes.DUP);
      out.visitLdcInsn(i);
      out.visitInsn(Opcodes.AALOAD);
      out.visitTypeInsn(Opcodes.CHECKCAST, type.getInternalName());
      out.visitFieldInsn(Opcodes.PUTSTATIC, NAME, field, type.getDescriptor());
    }
    out.visitInsn(Opcodes.RETURN);
    out.visitMaxs(0, 0);
  }
}
