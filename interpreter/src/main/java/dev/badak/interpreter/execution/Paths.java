package dev.badak.interpreter.execution;

import static java.util.Objects.requireNonNull;

import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Finds the way down to each entry point of one function. Each is first sought by a walk of the
 * tree. A function with many gets an index instead, or it would take quadratic time.
 */
final class Paths {
  private static final int WALKS = 32;

  private record Place(@Nullable Place parent, int child, int depth) {}

  private final Node root;
  private final IdentityHashMap<Node, Place> places = new IdentityHashMap<>(0);
  private int walks;

  Paths(Node root) {
    this.root = root;
  }

  /** The indices of the children that lead from the root to the target. */
  int[] to(Stmt target) {
    if (walks++ == WALKS) {
      index(root, new Place(null, 0, 0));
    }
    Place place = places.get(target);
    if (place == null) {
      return Resumption.pathTo(root, target);
    }
    int[] path = new int[place.depth];
    for (; place.depth > 0; place = requireNonNull(place.parent)) {
      path[place.depth - 1] = place.child;
    }
    return path;
  }

  private void index(Node node, Place place) {
    if (node instanceof Stmt) {
      places.put(node, place);
    }
    Node[] children = node.children();
    for (int i = 0; i < children.length; i++) {
      index(children[i], new Place(place, i, place.depth + 1));
    }
  }
}
