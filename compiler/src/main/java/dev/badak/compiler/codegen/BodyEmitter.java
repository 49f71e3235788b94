package dev.badak.compiler.codegen;

import static java.util.Objects.requireNonNull;

import dev.badak.compiler.code.CompiledFunction;
import dev.badak.compiler.code.ExitPoint;
import dev.badak.compiler.code.FastPaths;
import dev.badak.compiler.ir.BasicBlock;
import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.Exact;
import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.Op;
import dev.badak.compiler.ir.Origin;
import dev.badak.compiler.ir.Rep;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.ir.Value;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Emits the blocks of a graph as the body of one method. */
final class BodyEmitter {
  private static final Routine IS_INT32 = new Routine(Numbers.class, "isInt32", Effect.NONE);
  private static final Routine IS_NUMBER = new Routine(Numbers.class, "isNumber", Effect.NONE);
  private static final Routine GET_CLASS = new Routine(Object.class, "getClass", Effect.NONE);
  private static final Routine DOUBLE_VALUE = new Routine(Double.class, "doubleValue", Effect.NONE);
  private static final Routine INT_AS_DOUBLE =
      new Routine(Integer.class, "doubleValue", Effect.NONE);
  private static final Routine THROWN = new Routine(FastPaths.class, "thrown", Effect.ALLOCATES);
  private static final Routine CAUGHT =
      Routine.known(Errors.class, "caught", Effect.ANY, Object.class, Throwable.class, Realm.class);

  /** The line number of code that stands for no JavaScript frame. */
  private static final int NO_LINE = 0xFFFF;

  /** What a stack walk reads: a line number of the method is an index here, from 1. */
  final List<Origin> origins = new ArrayList<>();

  private final Graph graph;
  private final MethodVisitor out;
  private final Schedule schedule;
  private final Locals locals;
  private final ValueEmitter values;
  private final ExitEmitter exits;
  private final @Nullable ShadowEmitter shadow;
  private final Label[] labels;
  private @Nullable Origin marked;

  BodyEmitter(
      Graph graph, ClassWriter owner, MethodVisitor out, Constants constants, int parameterWords) {
    this.graph = graph;
    this.out = out;
    this.schedule = new Schedule(graph);
    this.shadow = ShadowEmitter.of(graph, out, constants, parameterWords, /* isBody= */ true);
    this.locals =
        new Locals(
            graph, schedule, parameterWords + (shadow == null ? 0 : ShadowEmitter.LOCAL_WORDS));
    this.values = new ValueEmitter(out, schedule, locals, constants);
    this.exits =
        new ExitEmitter(
            owner,
            constants.className,
            out,
            values,
            CompiledFunction.arityOf(graph.entry) == CompiledFunction.FROM_FRAME);
    this.labels = new Label[graph.blocks.size()];
    Arrays.setAll(labels, _ -> new Label());
  }

  List<ExitPoint> emit() {
    List<BasicBlock> emitted = new ArrayList<>(graph.blocks);
    emitted.removeIf(block -> isForwarding(block) || isOnlyExit(block));
    if (shadow != null) {
      shadow.enter();
    }
    for (int i = 0; i < emitted.size(); i++) {
      BasicBlock block = emitted.get(i);
      out.visitLabel(labels[block.index]);
      for (Value value : block.values) {
        if (shadow != null) {
          shadow.before(value);
        }
        if (value == block.last()) {
          end(block, i + 1 < emitted.size() ? labels[emitted.get(i + 1).index] : null);
        } else if (!schedule.isOnStack(value) && value.op != Op.PARAMETER) {
          emit(value);
        }
      }
    }
    if (shadow != null) {
      shadow.leaveIfThrown();
    }
    if (!exits.isEmpty()) {
      markLine(NO_LINE);
    }
    return exits.emitAll(shadow);
  }

  private void emit(Value value) {
    if (value.op == Op.CAUGHT) {
      values.push(value.inputs[0]);
      values.invoke(CAUGHT);
    } else if (value.op == Op.EXACT
        && value.inputs[1].constant() instanceof Integer step
        && (value.data == Exact.ADD || value.data == Exact.SUBTRACT)) {
      addConstant(value, value.data == Exact.ADD ? step : -(long) step);
    } else if (value.op == Op.EXACT) {
      call(value, exits.labelOf(requireNonNull(value.check), true), ArithmeticException.class);
    } else if (value.op == Op.TO_DOUBLE && value.check != null) {
      unboxDouble(value.inputs[0], exits.labelOf(value.check, false));
    } else if (value.pad != null) {
      call(value, labels[value.pad.index], JsException.class, StackOverflowError.class);
    } else if (value.effect.mayThrow()) {
      call(value, null);
    } else {
      if (value.check != null) {
        check(value, exits.labelOf(value.check, false));
      }
      if (value.op == Op.GUARD || (value.check != null && !schedule.isUsed(value))) {
        return;
      }
      values.compute(value);
    }
    values.store(value);
  }

  private void call(Value call, @Nullable Label handler, Class<?>... caught) {
    Routine routine = (Routine) requireNonNull(call.data);
    Label start = new Label();
    Label end = new Label();
    for (Class<?> type : caught) {
      out.visitTryCatchBlock(start, end, handler, Type.getInternalName(type));
    }
    if (call.effect.mayThrow() && call.origin != marked) {
      marked = call.origin;
      if (marked != null) {
        origins.add(marked);
      }
      markLine(marked == null ? NO_LINE : origins.size());
    }
    values.pushArguments(routine, call.inputs);
    out.visitLabel(start);
    values.invoke(routine);
    out.visitLabel(end);
  }

  /** Unlike an exact addition, this test is one that HotSpot removes from a counted loop. */
  private void addConstant(Value sum, long step) {
    values.push(sum.inputs[0]);
    Constants.pushInt(out, (int) ((step >= 0 ? Integer.MAX_VALUE : Integer.MIN_VALUE) - step));
    out.visitJumpInsn(
        step >= 0 ? Opcodes.IF_ICMPGT : Opcodes.IF_ICMPLT,
        exits.labelOf(requireNonNull(sum.check), false));
    values.push(sum.inputs[0]);
    Constants.pushInt(out, (int) step);
    out.visitInsn(Opcodes.IADD);
  }

  /** Written out, so that HotSpot learns for each site by itself which class of number it meets. */
  private void unboxDouble(Value input, Label exit) {
    Label notDouble = new Label();
    Label end = new Label();
    values.instanceOf(input, Double.class);
    out.visitJumpInsn(Opcodes.IFEQ, notDouble);
    values.call(DOUBLE_VALUE, input);
    out.visitJumpInsn(Opcodes.GOTO, end);
    out.visitLabel(notDouble);
    values.instanceOf(input, Integer.class);
    out.visitJumpInsn(Opcodes.IFEQ, exit);
    values.call(INT_AS_DOUBLE, input);
    out.visitLabel(end);
  }

  private void markLine(int line) {
    Label here = new Label();
    out.visitLabel(here);
    out.visitLineNumber(line, here);
  }

  private void check(Value value, Label exit) {
    Value input = value.inputs[0];
    if (value.op == Op.GUARD) {
      values.jump(input, false, exit);
      return;
    } else if (value.op == Op.CHECK_CLASS && value.type == Object[].class) {
      // Knowing the exact class, HotSpot need not check what is stored in the array.
      values.call(GET_CLASS, input);
      out.visitLdcInsn(Type.getType(value.type));
      out.visitJumpInsn(Opcodes.IF_ACMPNE, exit);
      return;
    } else if (value.op == Op.CHECK_CLASS
        || (value.op == Op.TO_INT && input.rep == Rep.REFERENCE)) {
      values.instanceOf(input, value.op == Op.TO_INT ? Integer.class : value.type);
    } else {
      values.call(value.op == Op.TO_INT ? IS_INT32 : IS_NUMBER, input);
    }
    out.visitJumpInsn(Opcodes.IFEQ, exit);
  }

  private void end(BasicBlock block, @Nullable Label next) {
    Value last = block.last();
    switch (last.op) {
      case GOTO -> {
        List<Value> moves = moves(block);
        int edge = block.successors.getFirst().predecessors.indexOf(block);
        moves.forEach(phi -> values.push(phi.inputs[edge]));
        moves.reversed().forEach(values::store);
        jump(labelOf(block.successors.getFirst()), next);
      }
      case BRANCH -> {
        Label ifTrue = labelOf(block.successors.get(0));
        Label ifFalse = labelOf(block.successors.get(1));
        boolean inverted = ifTrue == next;
        values.jump(last.inputs[0], !inverted, inverted ? ifFalse : ifTrue);
        jump(inverted ? ifTrue : ifFalse, next);
      }
      case SWITCH -> table(last, block.successors);
      case RETURN -> {
        values.push(last.inputs[0]);
        if (shadow != null) {
          shadow.leave();
        }
        out.visitInsn(Opcodes.ARETURN);
      }
      case THROW -> {
        values.call(THROWN, last.inputs);
        out.visitInsn(Opcodes.ATHROW);
      }
      default -> jump(exits.labelOf(requireNonNull(last.check), false), next);
    }
  }

  private void table(Value node, List<BasicBlock> successors) {
    int[][] table = (int[][]) requireNonNull(node.data);
    int[] keys = table[0];
    Label[] targets = new Label[keys.length];
    Arrays.setAll(targets, i -> labelOf(successors.get(table[1][i])));
    Label fallback = labelOf(successors.getLast());
    values.push(node.inputs[0]);
    if (keys.length == 0 || (long) keys[keys.length - 1] - keys[0] > 3L * keys.length) {
      out.visitLookupSwitchInsn(fallback, keys, targets);
      return;
    }
    Label[] dense = new Label[keys[keys.length - 1] - keys[0] + 1];
    Arrays.fill(dense, fallback);
    for (int i = 0; i < keys.length; i++) {
      dense[keys[i] - keys[0]] = targets[i];
    }
    out.visitTableSwitchInsn(keys[0], keys[keys.length - 1], fallback, dense);
  }

  private void jump(Label target, @Nullable Label next) {
    if (target != next) {
      out.visitJumpInsn(Opcodes.GOTO, target);
    }
  }

  /** Where a jump to the block really goes. */
  private Label labelOf(BasicBlock block) {
    BasicBlock target = block;
    while (isForwarding(target)) {
      target = target.successors.getFirst();
    }
    return isOnlyExit(target)
        ? exits.labelOf(requireNonNull(target.last().check), false)
        : labels[target.index];
  }

  private boolean isForwarding(BasicBlock block) {
    return (shadow == null || !shadow.movesBefore(block.last()))
        && isOnly(block, Op.GOTO)
        && block.successors.getFirst().index > block.index
        && moves(block).isEmpty();
  }

  private static boolean isOnlyExit(BasicBlock block) {
    return isOnly(block, Op.DEOPTIMIZE);
  }

  private static boolean isOnly(BasicBlock block, Op op) {
    return block.index > 0 && block.values.size() == 1 && block.last().op == op;
  }

  /** The phis of the block's successor whose inputs from here are not in their locals already. */
  private List<Value> moves(BasicBlock block) {
    BasicBlock successor = block.successors.getFirst();
    if (successor.phis.isEmpty()) {
      return List.of();
    }
    int edge = successor.predecessors.indexOf(block);
    List<Value> moves = new ArrayList<>();
    for (Value phi : successor.phis) {
      if (phi.inputs[edge].isConstant() || locals.of(phi.inputs[edge]) != locals.of(phi)) {
        moves.add(phi);
      }
    }
    return moves;
  }
}
