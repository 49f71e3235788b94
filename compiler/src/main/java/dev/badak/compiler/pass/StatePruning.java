package dev.badak.compiler.pass;

import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.Liveness;
import dev.badak.interpreter.execution.FunctionTemplate;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * Drops from each frame state the slots that the interpreter would never read.
 *
 * <pre>
 *   t = f(); u = t + 1; check(…) [t, u]; return u   =&gt;   … check(…) [u] …
 * </pre>
 *
 * That keeps exits small, and lets the values and phis that only they held die.
 */
final class StatePruning implements Pass {
  @Override
  public void run(Graph graph) {
    Map<FunctionTemplate, Liveness> analyses = new HashMap<>();
    graph.forEachState(
        state -> {
          BitSet live =
              analyses
                  .computeIfAbsent(state.template, template -> new Liveness(template.body()))
                  .at(state.node, state.after);
          for (int slot = 0, count = state.slotCount(); slot < count; slot++) {
            if (!live.get(slot)) {
              state.values[slot] = null;
            }
          }
        });
  }
}
