package dev.badak.compiler.pass;

import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.Liveness;
import java.util.BitSet;

/**
 * Drops from each frame state the slots that the interpreter would never read, or that its frame
 * still has.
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

    graph.forEachState(
        state -> {
          BitSet live = Liveness.of(state.template).at(state.node, state.after);
          BitSet changing = state.caller == null ? graph.changingSlots : null;
          for (int slot = 0, count = state.slotCount(); slot < count; slot++) {
            if (!live.get(slot) || (changing != null && !changing.get(slot))) {
              state.values[slot] = null;
            }
          }
        });
  }
}
