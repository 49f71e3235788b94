package dev.badak.compiler.codegen;

import dev.badak.compiler.code.CompiledFunction;
import dev.badak.compiler.code.FastPaths;
import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.Parameter;
import dev.badak.compiler.ir.Routine;
import dev.badak.interpreter.execution.FunctionCode;
import dev.badak.runtime.interrupt.Flag;
import dev.badak.runtime.value.Numbers;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Emits what a call from outside goes through before it reaches the body. */
final class EntryEmitter {
  private static final Routine IS_RAISED = new Routine(Flag.class, "isRaised", Effect.READS);
  private static final Routine NEEDS_DETOUR =
      new Routine(CompiledFunction.class, "needsDetour", Effect.READS);
  private static final Routine DETOUR = new Routine(CompiledFunction.class, "detour", Effect.ANY);
  private static final Routine MISFIT = new Routine(CompiledFunction.class, "misfit", Effect.ANY);
  private static final Routine HAS_SHAPE = new Routine(FastPaths.class, "hasShape", Effect.READS);
  private static final Routine IS_NUMBER = new Routine(Numbers.class, "isNumber", Effect.NONE);
  private static final Routine UNBOX = new Routine(Numbers.class, "unbox", Effect.NONE);
  private static final Routine INT_VALUE = new Routine(Integer.class, "intValue", Effect.NONE);

  private final Graph graph;
  private final MethodVisitor out;
  private final Constants constants;
  private final String method;
  private final String descriptor;

  EntryEmitter(
      Graph graph, MethodVisitor out, Constants constants, String method, String descriptor) {
    this.graph = graph;
    this.out = out;
    this.constants = constants;
    this.method = method;
    this.descriptor = descriptor;
  }

  /** Closures keep pointing at discarded code until they are next called, and are then sent on. */
  void emitTest() {
    Label proceed = new Label();
    if (graph.switchesRealm) {
      out.visitVarInsn(Opcodes.ALOAD, 0);
    } else {
      constants.push(out, graph.reference(graph.discarded));
    }
    ValueEmitter.invoke(out, graph.switchesRealm ? NEEDS_DETOUR : IS_RAISED);
    out.visitJumpInsn(Opcodes.IFEQ, proceed);
    divert(DETOUR);
    out.visitLabel(proceed);
  }

  /** Checks and converts the arguments for a body that is a method of its own, and calls it. */
  void emitCall(List<Parameter> parameters, String bodyDescriptor) {
    Label misfit = new Label();
    for (int i = 1; i < parameters.size(); i++) {
      Parameter parameter = parameters.get(i);
      if (parameter != Parameter.ANY) {
        out.visitVarInsn(Opcodes.ALOAD, i + 1);
        test(parameter);
        out.visitJumpInsn(Opcodes.IFEQ, misfit);
      }
    }
    ShadowEmitter shadow =
        ShadowEmitter.of(graph, out, constants, parameters.size() + 1, /* isBody= */ false);
    if (shadow != null) {
      shadow.enter();
    }
    for (int i = 0; i < parameters.size(); i++) {
      out.visitVarInsn(Opcodes.ALOAD, i + 1);
      convert(parameters.get(i));
    }
    out.visitMethodInsn(
        Opcodes.INVOKESTATIC, constants.className, Routine.BODY, bodyDescriptor, false);
    if (shadow != null) {
      shadow.leave();
    }
    out.visitInsn(Opcodes.ARETURN);
    if (shadow != null) {
      shadow.leaveIfThrown();
    }
    out.visitLabel(misfit);
    divert(MISFIT);
    out.visitMaxs(0, 0);
  }

  private void test(Parameter parameter) {
    if (parameter.shape() != null) {
      constants.push(out, graph.reference(parameter.shape()));
      ValueEmitter.invoke(out, HAS_SHAPE);
    } else if (parameter == Parameter.INT) {
      out.visitTypeInsn(Opcodes.INSTANCEOF, Type.getInternalName(Integer.class));
    } else {
      ValueEmitter.invoke(out, IS_NUMBER);
    }
  }

  private void convert(Parameter parameter) {
    if (parameter == Parameter.INT) {
      out.visitTypeInsn(Opcodes.CHECKCAST, Type.getInternalName(Integer.class));
      ValueEmitter.invoke(out, INT_VALUE);
    } else if (parameter == Parameter.DOUBLE) {
      ValueEmitter.invoke(out, UNBOX);
    } else if (parameter.shape() != null) {
      out.visitTypeInsn(Opcodes.CHECKCAST, Type.getInternalName(parameter.type()));
    }
  }

  /** Passes the call on to the code that the routine gives. */
  private void divert(Routine routine) {
    out.visitVarInsn(Opcodes.ALOAD, 0);
    out.visitVarInsn(Opcodes.ALOAD, 1);
    ValueEmitter.invoke(out, routine);
    for (int local = 1; local <= Type.getArgumentCount(descriptor); local++) {
      out.visitVarInsn(Opcodes.ALOAD, local);
    }
    out.visitMethodInsn(
        Opcodes.INVOKEVIRTUAL, Type.getInternalName(FunctionCode.class), method, descriptor, false);
    out.visitInsn(Opcodes.ARETURN);
  }
}
