package dev.badak.compiler.ir;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Checks the graph's invariants. It runs after each pass wherever assertions are on, as in tests.
 */
public final class GraphVerifier {
  private final Dominators dominators;
  private final Set<Value> defined = new HashSet<>();

  private GraphVerifier(Graph graph) {
    this.dominators = new Dominators(graph);
  }

  /** Returns true or throws, for use in an {@code assert}. */
  public static boolean verify(Graph graph) {
    GraphVerifier verifier = new GraphVerifier(graph);
    graph.blocks.forEach(verifier::verifyValues);
    graph.blocks.forEach(verifier::verifyPhis);
    return true;
  }

  private void verifyValues(BasicBlock block) {
    require(block.last().op.compareTo(Op.GOTO) >= 0, block.last(), "does not end its block");
    defined.addAll(block.phis);
    for (Value value : block.values) {
      require(value.block == block, value, "is not in the block that it names");
      for (Value input : value.inputs) {
        requireAvailable(input, block);
      }
      if (value.check != null) {
        value.check.state().forEachValue(input -> requireAvailable(input, block));
      }
      defined.add(value);
    }
  }

  private void verifyPhis(BasicBlock block) {
    for (Value phi : block.phis) {
      require(
          phi.inputs.length == block.predecessors.size(),
          phi,
          "needs one input for each predecessor");
      for (int i = 0; i < phi.inputs.length; i++) {
        require(block.predecessors.get(i).successors.size() == 1, phi, "is on a critical edge");
        requireAvailable(phi.inputs[i], block.predecessors.get(i));
      }
    }
  }

  private void requireAvailable(Value value, BasicBlock user) {
    if (!value.isConstant()) {
      require(defined.contains(value), value, "is used where it is not defined");
      require(isAvailable(requireNonNull(value.block), user), value, "does not dominate a use");
    }
  }

  /** What was computed before every call that throws to a pad is available after the pad too. */
  private boolean isAvailable(BasicBlock definition, BasicBlock user) {
    ArrayDeque<BasicBlock> work = new ArrayDeque<>(List.of(user));
    Set<BasicBlock> seen = new HashSet<>();
    for (BasicBlock block = work.poll(); block != null; block = work.poll()) {
      if (seen.add(block) && !dominators.dominates(definition, block)) {
        if (block.predecessors.isEmpty()) {
          return false;
        }
        work.addAll(block.predecessors);
      }
    }
    return true;
  }

  private static void require(boolean holds, Value value, String complaint) {
    if (!holds) {
      throw new IllegalStateException("v" + value.id + " (" + value.op + ") " + complaint);
    }
  }
}
