package dev.badak.compiler.codegen;

import static java.util.Objects.requireNonNull;

import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.Origin;
import dev.badak.compiler.ir.Value;
import dev.badak.interpreter.execution.ShadowStack;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Emits what keeps a {@link ShadowStack} in one method, for an engine that is being profiled.
 *
 * <pre>
 *   caller = stack.enter(entry); base = stack.word without its site;
 *   … stack.word = base + 7; slowPath(); stack.word = base + 8; (inlined code) …
 *   stack.word = caller;
 * </pre>
 *
 * <p>A function's direct call of itself can cost less than those stores. So all the calls of such a
 * body share the one frame of the method that entered it.
 */
final class ShadowEmitter {
  static final int LOCAL_WORDS = 4;

  private static final String STACK = Type.getInternalName(ShadowStack.class);

  private final Graph graph;
  private final ShadowStack stack;
  private final MethodVisitor out;
  private final Constants constants;
  private final int callerLocal;
  private final Map<Value, Origin> moves;
  private final boolean hasOwnFrame;
  private final Label start = new Label();

  /** Null unless the engine is profiled. A method that is not the body only calls it. */
  static @Nullable ShadowEmitter of(
      Graph graph, MethodVisitor out, Constants constants, int freeLocal, boolean isBody) {
    return graph.entry.template.machine.shadowStack() == null
        ? null
        : new ShadowEmitter(graph, out, constants, freeLocal, isBody);
  }

  private ShadowEmitter(
      Graph graph, MethodVisitor out, Constants constants, int freeLocal, boolean isBody) {
    this.graph = graph;
    this.stack = requireNonNull(graph.entry.template.machine.shadowStack());
    this.out = out;
    this.constants = constants;
    this.callerLocal = freeLocal;
    this.moves = isBody ? SiteMoves.of(graph) : Map.of();
    this.hasOwnFrame = !isBody || graph.parameters == null;
  }

  void enter() {
    if (hasOwnFrame) {
      constants.push(out, graph.reference(stack));
      constants.push(out, graph.reference(stack.saved));
      pushSite(SiteMoves.entryOf(graph));
      out.visitMethodInsn(Opcodes.INVOKEVIRTUAL, STACK, "enter", "([JI)J", false);
      out.visitVarInsn(Opcodes.LSTORE, callerLocal);
    }
    if (!moves.isEmpty()) {
      constants.push(out, graph.reference(stack));
      out.visitFieldInsn(Opcodes.GETFIELD, STACK, "word", "J");
      if (!hasOwnFrame) {
        out.visitInsn(Opcodes.DUP2);
        out.visitVarInsn(Opcodes.LSTORE, callerLocal);
      }
      out.visitLdcInsn(~ShadowStack.SITE_BITS);
      out.visitInsn(Opcodes.LAND);
      out.visitVarInsn(Opcodes.LSTORE, callerLocal + 2);
    }
    out.visitLabel(start);
  }

  boolean movesBefore(Value value) {
    return moves.containsKey(value);
  }

  void before(Value value) {
    Origin origin = moves.get(value);
    if (origin != null) {
      constants.push(out, graph.reference(stack));
      out.visitVarInsn(Opcodes.LLOAD, callerLocal + 2);
      pushSite(origin);
      out.visitInsn(Opcodes.I2L);
      out.visitInsn(Opcodes.LADD);
      out.visitFieldInsn(Opcodes.PUTFIELD, STACK, "word", "J");
    }
  }

  /** Precedes a return, and an exit too, after which the interpreter's frames stand for these. */
  void leave() {
    if (hasOwnFrame || !moves.isEmpty()) {
      constants.push(out, graph.reference(stack));
      out.visitVarInsn(Opcodes.LLOAD, callerLocal);
      out.visitFieldInsn(Opcodes.PUTFIELD, STACK, "word", "J");
    }
  }

  /** Ends the frame's code. The handler is declared last, so that the code's own come first. */
  void leaveIfThrown() {
    if (hasOwnFrame) {
      Label end = new Label();
      out.visitLabel(end);
      out.visitTryCatchBlock(start, end, end, null);
      leave();
      out.visitInsn(Opcodes.ATHROW);
    }
  }

  private void pushSite(Origin origin) {
    Constants.pushInt(out, stack.register(origin.frames(graph.entry.isRegion())));
  }
}
