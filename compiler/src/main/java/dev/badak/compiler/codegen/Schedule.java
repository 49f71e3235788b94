package dev.badak.compiler.codegen;

import dev.badak.compiler.ir.BasicBlock;
import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.Op;
import dev.badak.compiler.ir.Value;

/**
 * Decides which values need a JVM local. One that is used once, in its own block, and that nothing
 * in between could change, is computed on the operand stack where it is used. Shorter bytecode
 * matters: HotSpot's inlining and compilation limits count bytes.
 */
final class Schedule {
  private static final int MAX_DEPTH = 12;

  private final int[] uses;
  private final boolean[] onStack;

  Schedule(Graph graph) {
    int count = graph.valueCount();
    uses = new int[count];
    onStack = new boolean[count];
    graph.forEachValue(
        value -> {
          for (Value input : value.inputs) {
            uses[input.id] += value.op == Op.PHI || readsTwice(value, input) ? 2 : 1;
          }
        });
    graph.forEachState(
        state -> {
          for (Value value : state.values) {
            if (value != null) {
              uses[value.id] += 2;
            }
          }
        });
    int[] writesLater = new int[count];
    int[] depth = new int[count];
    for (BasicBlock block : graph.blocks) {
      schedule(block, writesLater, depth);
    }
  }

  /** Goes backwards; {@code writesLater} tells how many writes follow where a value is computed. */
  private void schedule(BasicBlock block, int[] writesLater, int[] depth) {
    int writes = 0;
    for (Value value : block.values.reversed()) {
      boolean movable =
          value.effect == Effect.NONE
              || (value.effect.isRemovable() && writesLater[value.id] == writes);
      onStack[value.id] =
          depth[value.id] > 0
              && depth[value.id] < MAX_DEPTH
              && uses[value.id] == 1
              && movable
              && value.op != Op.PARAMETER;
      if (!onStack[value.id]) {
        writes += value.effect == Effect.WRITES || value.effect == Effect.ANY ? 1 : 0;
        writesLater[value.id] = writes;
        depth[value.id] = 0;
      }
      for (Value input : value.inputs) {
        if (input.block == block) {
          writesLater[input.id] = writesLater[value.id];
          depth[input.id] = depth[value.id] + 1;
        }
      }
    }
  }

  private static boolean readsTwice(Value user, Value input) {
    return switch (user.op) {
      case TO_INT, TO_DOUBLE, TRUNCATE, CHECK_CLASS -> user.check != null;
      case EXACT -> user.inputs[1].isConstant();
      case IN_BOUNDS -> input == user.inputs[0];
      default -> false;
    };
  }

  boolean isOnStack(Value value) {
    return onStack[value.id];
  }

  boolean isUsed(Value value) {
    return uses[value.id] > 0;
  }

  boolean needsLocal(Value value) {
    return !value.isConstant() && !onStack[value.id] && uses[value.id] > 0;
  }
}
