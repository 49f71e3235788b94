package dev.badak.compiler.codegen;

import dev.badak.compiler.ir.BasicBlock;
import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.Op;
import dev.badak.compiler.ir.Value;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * For each value with a JVM local, the stretches of the method during which the local is in use.
 */
final class LiveRanges {
  private final Schedule schedule;
  private final int[] blockStart;
  private final int[] blockEnd;
  private final int[] definedAt;

  /** Pairs of first and last positions, in no order and perhaps overlapping. */
  private final int[][] ranges;

  private final int[] sizes;

  /** By value, the blocks that it is known to be live at the end of. */
  private final @Nullable BitSet[] liveOut;

  private final ArrayDeque<BasicBlock> work = new ArrayDeque<>();

  LiveRanges(Graph graph, Schedule schedule) {
    this.schedule = schedule;
    int count = graph.valueCount();
    blockStart = new int[graph.blocks.size()];
    blockEnd = new int[graph.blocks.size()];
    definedAt = new int[count];
    ranges = new int[count][];
    sizes = new int[count];
    liveOut = new BitSet[count];
    number(graph);
    for (BasicBlock block : graph.blocks) {
      for (Value phi : block.phis) {
        for (int i = 0; i < phi.inputs.length; i++) {
          BasicBlock from = block.predecessors.get(i);
          use(phi.inputs[i], from, blockEnd[from.index]);
        }
      }
      for (Value value : block.values) {
        if (!schedule.isOnStack(value)) {
          useInputs(value, block, definedAt[value.id] - 1);
        }
      }
    }
  }

  /** An instruction reads at one position and writes at the next, so the two can share a local. */
  private void number(Graph graph) {
    int position = 0;
    for (BasicBlock block : graph.blocks) {
      blockStart[block.index] = position;
      for (Value phi : block.phis) {
        define(phi, position);
      }
      for (Value value : block.values) {
        position += schedule.isOnStack(value) ? 0 : 2;
        define(value, position);
      }
      blockEnd[block.index] = position++;
    }
  }

  private void define(Value value, int position) {
    definedAt[value.id] = position;
    if (schedule.needsLocal(value)) {
      ranges[value.id] = new int[4];
      add(value, position, position);
    }
  }

  private void useInputs(Value user, BasicBlock block, int position) {
    for (Value input : user.inputs) {
      use(input, block, position);
    }
    if (user.check != null) {
      user.check.state().forEachValue(value -> use(value, block, position));
    }
  }

  private void use(Value value, BasicBlock block, int position) {
    if (value.isConstant() || value.op == Op.PARAMETER) {
      return;
    } else if (schedule.isOnStack(value)) {
      useInputs(value, block, position);
      return;
    }
    reach(value, block, position);
    for (BasicBlock earlier = work.poll(); earlier != null; earlier = work.poll()) {
      reach(value, earlier, blockEnd[earlier.index]);
    }
  }

  private void reach(Value value, BasicBlock block, int position) {
    if (value.block == block) {
      add(value, definedAt[value.id], position);
      return;
    }
    add(value, blockStart[block.index], position);
    BitSet known = liveOut[value.id];
    if (known == null) {
      known = new BitSet();
      liveOut[value.id] = known;
    }
    for (BasicBlock predecessor : block.predecessors) {
      if (!known.get(predecessor.index)) {
        known.set(predecessor.index);
        work.push(predecessor);
      }
    }
  }

  private void add(Value value, int from, int to) {
    int[] list = ranges[value.id];
    int size = sizes[value.id];
    if (size > 0 && from <= list[size - 1] + 1 && to >= list[size - 2] - 1) {
      list[size - 2] = Math.min(list[size - 2], from);
      list[size - 1] = Math.max(list[size - 1], to);
      return;
    }
    if (size == list.length) {
      list = Arrays.copyOf(list, 2 * size);
      ranges[value.id] = list;
    }
    list[size] = from;
    list[size + 1] = to;
    sizes[value.id] = size + 2;
  }

  boolean overlaps(Value value, BitSet positions) {
    int[] list = ranges[value.id];
    for (int i = 0; i < sizes[value.id]; i += 2) {
      int next = positions.nextSetBit(list[i]);
      if (next >= 0 && next <= list[i + 1]) {
        return true;
      }
    }
    return false;
  }

  void addTo(Value value, BitSet positions) {
    int[] list = ranges[value.id];
    for (int i = 0; i < sizes[value.id]; i += 2) {
      positions.set(list[i], list[i + 1] + 1);
    }
  }
}
