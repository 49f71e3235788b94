package dev.badak.interpreter.execution;

import static java.util.Objects.requireNonNull;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A point inside a function to continue from: just before or just after one of its nodes.
 * Generators, {@code await} and deoptimisation all continue this way.
 *
 * <p>Each node on the path down to the point skips the children that have already run. An operation
 * takes their values from {@code pending}, which lists them outermost first:
 *
 * <pre>
 *   a + f(b, g())      after g():  pending = [a, undefined, f, b], result = what g returned
 * </pre>
 */
public final class Resumption {
  private final int[] path;
  private final boolean after;
  private final Object[] pending;
  private final Supplier<Object> result;
  private int depth;
  private int taken;

  /** {@code result} is asked once the point is reached, so it may itself run an inlined callee. */
  public Resumption(int[] path, boolean after, Object[] pending, Supplier<Object> result) {
    this.path = path;
    this.after = after;
    this.pending = pending;
    this.result = result;
  }

  /** The indices of the children that lead from the root to the target. */
  public static int[] pathTo(Node root, Node target) {
    return requireNonNull(search(root, target, 0), "the node is not in this function");
  }

  private static int @Nullable [] search(Node node, Node target, int depth) {
    if (node == target) {
      return new int[depth];
    }
    Node[] children = node.children();
    for (int i = 0; i < children.length; i++) {
      int[] path = search(children[i], target, depth + 1);
      if (path != null) {
        path[depth] = i;
        return path;
      }
    }
    return null;
  }

  public Object takePending() {
    return pending[taken++];
  }

  boolean arrived() {
    return depth == path.length;
  }

  int descend() {
    return path[depth++];
  }

  boolean isAfter() {
    return after;
  }

  Object result() {
    return result.get();
  }
}
