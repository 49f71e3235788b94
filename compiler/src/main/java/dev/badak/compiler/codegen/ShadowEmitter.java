package dev.badak.compiler.codegen;

import dev.badak.compiler.ir.BasicBlock;
import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.Origin;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.ir.Value;
import dev.badak.interpreter.execution.Machine;
import dev.badak.interpreter.execution.ShadowStack;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Emits what keeps a {@link ShadowStack}, for an engine that is being profiled.
 *
 * <pre>
 *   d = depth; beneath[d] = top; sites[d] = entry; depth = d + 1;
 *   … sites[d] = 7; call(); sites[d] = 8; (inlined code) …
 *   sites[d] = 0; depth = d;
 * </pre>
 *
 * <p>A site is stored before each call, and wherever the code passes into or out of an inlined
 * function that is large enough to be worth a store.
 */
final class ShadowEmitter {
  /** An inlined function with fewer values counts as its caller, except while it calls. */
  private static final int MIN_VALUES = 12;

  private static final String STACK = Type.getInternalName(ShadowStack.class);
  private static final Routine TOP = new Routine(Machine.class, "top", Effect.READS);

  private final Graph graph;
  private final ShadowStack stack;
  private final MethodVisitor out;
  private final Constants constants;
  private final int depthLocal;
  private final Value stackConstant;
  private final Value sites;
  private final Value beneath;
  private final Value machine;
  private final Origin entry;
  private final Map<Value, Origin> marks = new HashMap<>();

  /** The number of values that were inlined at each call. */
  private final IdentityHashMap<Origin, Integer> sizes = new IdentityHashMap<>();

  private final Label start = new Label();
  private final Label end = new Label();

  ShadowEmitter(
      Graph graph, ShadowStack stack, MethodVisitor out, Constants constants, int depthLocal) {
    this.graph = graph;
    this.stack = stack;
    this.out = out;
    this.constants = constants;
    this.depthLocal = depthLocal;
    this.stackConstant = graph.reference(stack);
    this.sites = graph.reference(stack.sites);
    this.beneath = graph.reference(stack.beneath);
    this.machine = graph.reference(graph.entry.template.machine);
    this.entry = new Origin(graph.entry.template, graph.entry.root(), null);
    graph.forEachValue(this::count);
    placeMarks();
  }

  private void count(Value value) {
    Origin origin = value.builtFor;
    for (; origin != null && origin.caller() != null; origin = origin.caller()) {
      sizes.merge(origin.caller(), 1, Integer::sum);
    }
  }

  private void placeMarks() {
    @Nullable Origin[] atEnd = new Origin[graph.blocks.size()];
    for (BasicBlock block : graph.blocks) {
      Origin current = block.index == 0 ? entry : agreed(block, atEnd);
      for (Value value : block.values) {
        if (value.builtFor != null && value != block.last()) {
          boolean calls = value.effect == Effect.ANY && value.origin != null;
          Origin wanted = calls ? value.builtFor : worthMarking(value.builtFor);
          if (current == null || (calls ? wanted != current : !sameFunction(wanted, current))) {
            marks.put(value, wanted);
            current = wanted;
          }
        }
      }
      atEnd[block.index] = current;
    }
  }

  /** The site that holds on every way into the block, give or take a line; null if none does. */
  private static @Nullable Origin agreed(BasicBlock block, @Nullable Origin[] atEnd) {
    Origin common = null;
    for (BasicBlock predecessor : block.predecessors) {
      Origin site = block.beforeTry != null ? null : atEnd[predecessor.index];
      if (site == null || (common != null && !sameFunction(site, common))) {
        return null;
      }
      common = site;
    }
    return common;
  }

  private Origin worthMarking(Origin origin) {
    Origin caller = origin.caller();
    return caller == null || sizes.getOrDefault(caller, 0) >= MIN_VALUES
        ? origin
        : worthMarking(caller);
  }

  private static boolean sameFunction(Origin one, Origin other) {
    return one.caller() == other.caller() && one.template() == other.template();
  }

  void enter() {
    constants.push(out, stackConstant);
    out.visitFieldInsn(Opcodes.GETFIELD, STACK, "depth", "I");
    out.visitVarInsn(Opcodes.ISTORE, depthLocal);
    pushEntry(beneath);
    constants.push(out, machine);
    ValueEmitter.invoke(out, TOP);
    out.visitInsn(Opcodes.AASTORE);
    mark(entry);
    pushEntry(stackConstant);
    out.visitInsn(Opcodes.ICONST_1);
    out.visitInsn(Opcodes.IADD);
    Constants.pushInt(out, ShadowStack.SIZE - 1);
    out.visitInsn(Opcodes.IAND);
    out.visitFieldInsn(Opcodes.PUTFIELD, STACK, "depth", "I");
    out.visitLabel(start);
  }

  void before(Value value) {
    Origin origin = marks.get(value);
    if (origin != null) {
      mark(origin);
    }
  }

  /** Precedes a return, and an exit too, after which the interpreter's frames stand for these. */
  void leave() {
    pushEntry(sites);
    out.visitInsn(Opcodes.LCONST_0);
    out.visitInsn(Opcodes.LASTORE);
    pushEntry(stackConstant);
    out.visitFieldInsn(Opcodes.PUTFIELD, STACK, "depth", "I");
  }

  /** Ends the body. The handler is declared last, so that the body's own come first. */
  void leaveIfThrown() {
    out.visitLabel(end);
    out.visitTryCatchBlock(start, end, end, null);
    leave();
    out.visitInsn(Opcodes.ATHROW);
  }

  private void mark(Origin origin) {
    pushEntry(sites);
    Constants.pushInt(out, stack.register(origin.frames(graph.entry.isRegion())));
    out.visitInsn(Opcodes.I2L);
    out.visitInsn(Opcodes.LASTORE);
  }

  private void pushEntry(Value holder) {
    constants.push(out, holder);
    out.visitVarInsn(Opcodes.ILOAD, depthLocal);
  }
}
