package dev.badak.compiler.pass;

import dev.badak.compiler.ir.Graph;
import java.util.List;

/** One transformation of the graph. */
public interface Pass {
  void run(Graph graph);

  /** All of them, in order. */
  static List<Pass> pipeline() {
    return List.of(
        new StatePruning(),
        new PhiElimination(),
        new DeadCodeElimination(),
        new RepresentationSelection(),
        new RedundantCheckElimination(),
        new OverflowCheckElimination(),
        new DeadCodeElimination());
  }
}
