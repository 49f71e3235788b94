package dev.badak.compiler.ir;

/** Which blocks always run before which. */
public final class Dominators {
  private final int[] parent;

  /** Each block's subtree is a range of numbers, so that a query is two comparisons. */
  private final int[] first;

  private final int[] size;

  public Dominators(Graph graph) {
    int count = graph.blocks.size();
    parent = new int[count];
    first = new int[count];
    size = new int[count];
    for (BasicBlock block : graph.blocks.subList(1, count)) {
      parent[block.index] =
          block.beforeTry != null ? block.beforeTry.index : commonDominator(block);
    }
    for (int i = count - 1; i > 0; i--) {
      size[parent[i]] += ++size[i];
    }
    size[0]++;
    int[] used = new int[count];
    for (int i = 1; i < count; i++) {
      first[i] = first[parent[i]] + 1 + used[parent[i]];
      used[parent[i]] += size[i];
    }
  }

  private int commonDominator(BasicBlock block) {
    int common = block.predecessors.getFirst().index;
    for (BasicBlock predecessor : block.predecessors) {
      int other = predecessor.index < block.index ? predecessor.index : common;
      while (other != common) {
        if (other > common) {
          other = parent[other];
        } else {
          common = parent[common];
        }
      }
    }
    return common;
  }

  /** A block dominates itself. */
  public boolean dominates(BasicBlock a, BasicBlock b) {
    return first[b.index] >= first[a.index] && first[b.index] < first[a.index] + size[a.index];
  }
}
