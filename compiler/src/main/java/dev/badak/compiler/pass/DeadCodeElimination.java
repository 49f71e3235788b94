package dev.badak.compiler.pass;

import dev.badak.compiler.ir.BasicBlock;
import dev.badak.compiler.ir.Check;
import dev.badak.compiler.ir.FrameState;
import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.Op;
import dev.badak.compiler.ir.Value;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Removes the values that have no effect and that nothing with an effect depends on. */
final class DeadCodeElimination implements Pass {
  @Override
  public void run(Graph graph) {
    boolean[] live = new boolean[graph.valueCount()];
    ArrayDeque<Value> work = new ArrayDeque<>();
    Consumer<Value> mark =
        value -> {
          if (!live[value.id]) {
            live[value.id] = true;
            work.push(value);
          }
        };
    Set<FrameState> states = new HashSet<>();
    Consumer<@Nullable Check> markState =
        check -> {
          if (check != null && states.add(check.state())) {
            check.state().forEachValue(mark);
          }
        };
    for (BasicBlock block : graph.blocks) {
      markState.accept(block.entryCheck);
      for (Value value : block.values) {
        // An overflow matters only to what uses the result.
        if (!value.effect.isRemovable() && value.op != Op.EXACT) {
          mark.accept(value);
        }
      }
    }
    for (Value value = work.poll(); value != null; value = work.poll()) {
      for (Value input : value.inputs) {
        mark.accept(input);
      }
      markState.accept(value.check);
    }
    for (BasicBlock block : graph.blocks) {
      block.phis.removeIf(value -> !live[value.id]);
      block.values.removeIf(value -> !live[value.id]);
    }
  }
}
