package dev.badak.compiler.pass;

import dev.badak.compiler.ir.Graph;
import java.util.List;

/** One transformation of the graph. */
public interface Pass {
  /** What {@code --print-ir} calls the graph that no pass has touched. */
  String BUILDING = "Building";

  void run(Graph graph);

  default String name() {
    return getClass().getSimpleName();
  }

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
