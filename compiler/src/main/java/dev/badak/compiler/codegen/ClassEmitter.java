package dev.badak.compiler.codegen;

import dev.badak.compiler.code.CompiledFunction;
import dev.badak.compiler.code.ExitPoint;
import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.Routine;
import dev.badak.interpreter.execution.Frame;
import dev.badak.runtime.object.JsFunction;
import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.function.IntPredicate;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Makes one subclass of {@link CompiledFunction} for a graph. It is a hidden class, so the JVM
 * unloads it once nothing runs it.
 */
public final class ClassEmitter {
  /** The body has more bytes than were allowed. */
  public static final class TooLarge extends RuntimeException {
    private static final long serialVersionUID = 1;
    public final int codeSize;

    TooLarge(int codeSize) {
      this.codeSize = codeSize;
    }
  }

  private static final String BASE = Type.getInternalName(CompiledFunction.class);
  private static final String PARTS = Type.getInternalName(CompiledFunction.Parts.class);
  private static final String OBJECT = "Ljava/lang/Object;";
  private static final String FUNCTION = JsFunction.class.descriptorString();

  private final Graph graph;
  private final String name;
  private final int arity;
  private final Constants constants;
  private final CompiledFunction.Parts parts;
  private final byte[] bytes;
  private int codeSize;

  private final ClassWriter writer = ClassFiles.newWriter();

  /**
   * Emits the class.
   *
   * @throws TooLarge if the size of the body is not one that {@code fits}
   */
  public ClassEmitter(Graph graph, CompiledFunction.Observer observer, IntPredicate fits) {
    this.graph = graph;
    this.name =
        CompiledFunction.class.getPackageName().replace('.', '/')
            + "/Js$"
            + identifier(graph.entry.template.debugName);
    this.arity = CompiledFunction.arityOf(graph.entry);
    this.constants = new Constants(name);
    writer.visit(Opcodes.V25, Opcodes.ACC_FINAL | Opcodes.ACC_SUPER, name, null, BASE, null);
    this.parts = emitBody(observer, fits);
    emitMembers();
    this.bytes = writer.toByteArray();
  }

  /** The size of the compiled body, in bytes. */
  public int codeSize() {
    return codeSize;
  }

  public CompiledFunction load() {
    return parts.define(bytes);
  }

  public byte[] classFile() {
    return bytes;
  }

  /** The text of {@code --print-bytecode}. */
  public static String disassemble(byte[] classFile) {
    return ClassFiles.disassemble(classFile);
  }

  private CompiledFunction.Parts emitBody(CompiledFunction.Observer observer, IntPredicate fits) {
    String method =
        arity == CompiledFunction.FROM_FRAME
            ? "run"
            : arity == CompiledFunction.VARIADIC ? "invoke" : "call" + arity;
    String parameters =
        switch (arity) {
          case CompiledFunction.FROM_FRAME -> Frame.class.descriptorString();
          case CompiledFunction.VARIADIC -> FUNCTION + OBJECT + OBJECT + "[" + OBJECT;
          default -> FUNCTION + OBJECT.repeat(arity + 1);
        };
    String descriptor = "(" + parameters + ")" + OBJECT;
    MethodVisitor out = writer.visitMethod(Opcodes.ACC_PUBLIC, method, descriptor, null, null);
    EntryEmitter entry = new EntryEmitter(graph, out, constants, method, descriptor);
    if (arity != CompiledFunction.FROM_FRAME) {
      entry.emitTest();
    }
    if (graph.parameters != null) {
      descriptor =
          Type.getMethodDescriptor(
              Type.getType(Object.class),
              graph.parameters.stream()
                  .map(parameter -> Type.getType(parameter.type()))
                  .toArray(Type[]::new));
      entry.emitCall(graph.parameters, descriptor);
      out =
          writer.visitMethod(
              Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC, Routine.BODY, descriptor, null, null);
    }
    int words =
        (Type.getArgumentsAndReturnSizes(descriptor) >> 2) - (graph.parameters == null ? 0 : 1);
    BodyEmitter body = new BodyEmitter(graph, writer, out, constants, words);
    List<ExitPoint> exits = body.emit();
    Label end = new Label();
    out.visitLabel(end);
    codeSize = end.getOffset();
    if (!fits.test(codeSize)) {
      throw new TooLarge(codeSize);
    }
    out.visitMaxs(0, 0);
    return new CompiledFunction.Parts(graph, constants.values(), exits, body.origins, observer);
  }

  private void emitMembers() {
    String takesParts = "(L" + PARTS + ";)V";
    MethodVisitor out =
        writer.visitMethod(Opcodes.ACC_PRIVATE, Routine.CONSTRUCTOR, takesParts, null, null);
    out.visitVarInsn(Opcodes.ALOAD, 0);
    out.visitVarInsn(Opcodes.ALOAD, 1);
    out.visitMethodInsn(Opcodes.INVOKESPECIAL, BASE, Routine.CONSTRUCTOR, takesParts, false);
    finish(out, Opcodes.RETURN);

    out = writer.visitMethod(Opcodes.ACC_PROTECTED, "arity", "()I", null, null);
    Constants.pushInt(out, arity);
    finish(out, Opcodes.IRETURN);

    out = writer.visitMethod(Opcodes.ACC_STATIC, "<clinit>", "()V", null, null);
    out.visitMethodInsn(
        Opcodes.INVOKESTATIC,
        Type.getInternalName(MethodHandles.class),
        "lookup",
        "()" + MethodHandles.Lookup.class.descriptorString(),
        false);
    out.visitMethodInsn(
        Opcodes.INVOKESTATIC,
        PARTS,
        "of",
        "(" + MethodHandles.Lookup.class.descriptorString() + ")L" + PARTS + ";",
        false);
    out.visitVarInsn(Opcodes.ASTORE, 0);
    out.visitVarInsn(Opcodes.ALOAD, 0);
    out.visitTypeInsn(Opcodes.NEW, name);
    out.visitInsn(Opcodes.DUP);
    out.visitVarInsn(Opcodes.ALOAD, 0);
    out.visitMethodInsn(Opcodes.INVOKESPECIAL, name, Routine.CONSTRUCTOR, takesParts, false);
    out.visitInsn(Opcodes.DUP);
    writer.visitField(
        Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_FINAL,
        ExitEmitter.INSTANCE,
        "L" + BASE + ";",
        null,
        null);
    out.visitFieldInsn(Opcodes.PUTSTATIC, name, ExitEmitter.INSTANCE, "L" + BASE + ";");
    out.visitFieldInsn(Opcodes.PUTFIELD, PARTS, "instance", "L" + BASE + ";");
    out.visitVarInsn(Opcodes.ALOAD, 0);
    out.visitFieldInsn(Opcodes.GETFIELD, PARTS, "constants", "[" + OBJECT);
    constants.define(writer, out);
    finish(out, Opcodes.RETURN);
  }

  private static void finish(MethodVisitor out, int returnOpcode) {
    out.visitInsn(returnOpcode);
    out.visitMaxs(0, 0);
  }

  /** The function's name as part of a class name, for those who profile the JVM. */
  public static String identifier(String functionName) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < Math.min(functionName.length(), 60); i++) {
      char c = functionName.charAt(i);
      text.append(c < 0x80 && Character.isLetterOrDigit(c) ? c : '_');
    }
    return text.toString();
  }
}
