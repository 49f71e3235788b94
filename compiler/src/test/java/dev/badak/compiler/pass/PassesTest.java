package dev.badak.compiler.pass;

import static org.assertj.core.api.Assertions.assertThat;

import dev.badak.compiler.builder.GraphBuilder;
import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.GraphPrinter;
import dev.badak.compiler.ir.GraphVerifier;
import dev.badak.compiler.ir.Value;
import dev.badak.grammar.source.Source;
import dev.badak.interpreter.Interpreter;
import dev.badak.interpreter.execution.Closure;
import dev.badak.interpreter.execution.Tiering;
import dev.badak.runtime.object.Agent;
import dev.badak.runtime.option.Options;
import dev.badak.stdlib.StandardLibrary;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each pass, on the printed graph of a small function just before and just after it. */
class PassesTest {
  private record Change(String before, String after, int heldBefore, int heldAfter) {}

  /** The script gives {@code f} its feedback. The graph is verified after every pass. */
  private static Change run(Class<? extends Pass> type, String script) {
    Agent agent = new Agent(Options.DEFAULTS, new StandardLibrary());
    Agent outer = agent.enter();
    try {
      Interpreter interpreter = new Interpreter(agent, Tiering.NONE);
      agent.setEvaluator(interpreter);
      Closure f =
          (Closure) interpreter.evaluateScript(agent.realm, new Source("f.js", script + "; f"));
      Graph graph =
          GraphBuilder.build(
              f.template.entry, new GraphBuilder.Settings(true, false, true, 80, 300, null), null);
      for (Pass pass : Pass.pipeline()) {
        String before = new GraphPrinter().print(graph);
        int held = heldByStates(graph);
        pass.run(graph);
        assertThat(GraphVerifier.verify(graph)).isTrue();
        if (type.isInstance(pass)) {
          return new Change(before, new GraphPrinter().print(graph), held, heldByStates(graph));
        }
      }
      throw new AssertionError(type + " is not in the pipeline");
    } finally {
      Agent.leave(outer);
    }
  }

  private static int heldByStates(Graph graph) {
    List<Value> held = new ArrayList<>();
    graph.forEachState(state -> state.forEachValue(held::add));
    return held.size();
  }

  private static long count(String graph, String text) {
    return graph.lines().filter(line -> line.contains(text)).count();
  }

  @Test
  void statePruningForgetsWhatIsNotReadAgain() {
    Change dead =
        run(
            StatePruning.class,
            "function f(o, a, b) { o.x = a; return o.y + 1; } f({ x: 0, y: 0 }, 1, 2)");
    assertThat(dead.heldAfter).isLessThan(dead.heldBefore);
    assertThat(dead.after).isEqualTo(dead.before);
  }

  @Test
  void phiEliminationDropsAVariableThatOnlyColdCodeAssigns() {
    Change change =
        run(
            PhiElimination.class,
            "function f(n, a) { for (var i = 0; i < n; i++) { if (n < 0) a = i; } return a; } f(3,"
                + " {})");
    assertThat(count(change.before, "= phi")).isGreaterThan(1);
    assertThat(count(change.after, "= phi")).isEqualTo(1);
  }

  @Test
  void deadCodeEliminationKeepsOnlyWhatIsUsed() {
    Change change =
        run(
            DeadCodeElimination.class,
            "function f(a, b) { var unused = a ^ b; return a & b; } f(1, 2)");
    assertThat(change.before).contains("IXOR");
    assertThat(change.after).doesNotContain("IXOR").contains("IAND");
  }

  @Test
  void representationSelectionUnboxesLoopVariables() {
    Change change =
        run(
            RepresentationSelection.class,
            "function f(n) { var x = 0.5; for (var i = 0; i < n; i++) x *= 1.5; return x; } f(3)");
    assertThat(change.before).contains("Object = phi");
    assertThat(change.after).contains("int = phi", "double = phi").doesNotContain("Object = phi");
  }

  @Test
  void redundantCheckEliminationComputesOnce() {
    Change change =
        run(
            RedundantCheckElimination.class,
            "function f(a, b) { return (a ^ b) * (a ^ b); } f(1, 2)");
    assertThat(count(change.before, "IXOR")).isEqualTo(2);
    assertThat(count(change.after, "IXOR")).isEqualTo(1);
  }

  @Test
  void redundantCheckEliminationLeavesWhatOnlyOnePathComputes() {
    Change change =
        run(
            RedundantCheckElimination.class,
            "function f(c, a, b) { return c ? a ^ b : 1 + (a ^ b); } f(true, 1, 2); f(false, 1,"
                + " 2)");
    assertThat(count(change.after, "IXOR")).isEqualTo(2);
  }

  @Test
  void overflowCheckEliminationLetsATruncatedSumWrap() {
    Change change =
        run(
            OverflowCheckElimination.class,
            "function f(a, b) { var s = a + b; return s & 7; } f(1, 2)");
    assertThat(change.before).contains("int overflow");
    assertThat(change.after).contains("IADD").doesNotContain("int overflow");
  }

  @Test
  void overflowCheckEliminationKeepsTheCheckOfASumThatIsAlsoUsedWhole() {
    Change change =
        run(
            OverflowCheckElimination.class,
            "function f(a, b) { var s = a + b; return [s & 1, s]; } f(1, 2)");
    assertThat(change.after).contains("int overflow");
  }
}
