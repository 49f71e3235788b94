package dev.badak.compiler.codegen;

import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Loads ASM ahead of the first compilation, once in each JVM and on a thread of its own. Its class
 * files are too old for the JVM's ahead-of-time cache, and take longer to load than a function does
 * to compile.
 */
public final class Preloading {
  static {
    Thread.ofPlatform().name("badak-preloading").daemon().start(Preloading::emitAnyClass);
  }

  private Preloading() {}

  /** Calling it initialises this class, which is all that is needed. */
  public static void start() {}

  private static void emitAnyClass() {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    writer.visit(Opcodes.V25, 0, "Any", null, Type.getInternalName(Object.class), null);
    writer.visitField(0, "field", "I", null, null);
    MethodVisitor method = writer.visitMethod(Opcodes.ACC_STATIC, "method", "()V", null, null);
    Label loop = new Label();
    method.visitLabel(loop);
    method.visitJumpInsn(Opcodes.GOTO, loop);
    method.visitMaxs(0, 0);
    writer.toByteArray();
  }
}
