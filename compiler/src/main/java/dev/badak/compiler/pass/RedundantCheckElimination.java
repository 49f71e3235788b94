package dev.badak.compiler.pass;

import static java.util.Objects.requireNonNull;

import dev.badak.compiler.ir.BasicBlock;
import dev.badak.compiler.ir.Dominators;
import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.Op;
import dev.badak.compiler.ir.Value;
import dev.badak.runtime.option.Option;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Drops a check, or a pure computation, that an earlier one already makes on every path to it.
 *
 * <pre>
 *   a = to_int(x); …; b = to_int(x); c = b + 1   =&gt;   a = to_int(x); …; c = a + 1
 * </pre>
 *
 * Only facts about values are used, which nothing can change. Shapes can change, so the builder
 * tracks those as it goes; repeated loads are left to HotSpot.
 */
final class RedundantCheckElimination implements Pass {
  /** Keeps the pass linear where thousands of branches each make the same check. */
  private static final int MOST_CANDIDATES = 128;

  /** Casts and class checks of one value all have the same key, since one may stand for another. */
  private static final class Key {
    final Op op;
    final @Nullable Object data;
    final Value[] inputs;

    Key(Value value) {
      boolean narrows = value.op == Op.CAST || value.op == Op.CHECK_CLASS;
      this.op = narrows ? Op.CAST : value.op;
      this.data = value.data;
      this.inputs = narrows ? new Value[] {value.stripped()} : value.inputs;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Key key
          && op == key.op
          && data == key.data
          && Arrays.equals(inputs, key.inputs);
    }

    @Override
    public int hashCode() {
      int hash = op.hashCode() + System.identityHashCode(data);
      for (Value input : inputs) {
        hash = 31 * hash + input.id;
      }
      return hash;
    }
  }

  @Override
  public void run(Graph graph) {
    if (!graph.uses(Option.CHECK_ELIMINATION)) {
      return;
    }
    Dominators dominators = new Dominators(graph);
    Map<Key, List<Value>> seen = new HashMap<>();
    for (BasicBlock block : graph.blocks) {
      for (Value value : block.values) {
        for (int i = 0; i < value.inputs.length; i++) {
          value.inputs[i] = value.inputs[i].resolved();
        }
        if (value.replacement == null
            && (value.effect == Effect.NONE || value.effect == Effect.CHECKS)) {
          List<Value> alike = seen.computeIfAbsent(new Key(value), _ -> new ArrayList<>(2));
          value.replacement = findEarlier(value, alike, dominators, block);
          if (value.replacement == null) {
            alike.add(value);
          }
        }
      }
    }
    graph.applyReplacements();
  }

  private static @Nullable Value findEarlier(
      Value value, List<Value> alike, Dominators dominators, BasicBlock block) {
    for (int i = alike.size() - 1; i >= Math.max(0, alike.size() - MOST_CANDIDATES); i--) {
      Value earlier = alike.get(i);
      if (value.type.isAssignableFrom(earlier.type)
          && dominators.dominates(requireNonNull(earlier.block), block)) {
        return earlier;
      }
    }
    return null;
  }
}
