package dev.badak.compiler.pass;

import dev.badak.compiler.ir.BasicBlock;
import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.Value;
import org.jspecify.annotations.Nullable;

/**
 * Replaces a phi that can have only one value with that value.
 *
 * <pre>
 *   x2 = phi(x1, x2)   =&gt;   x1
 * </pre>
 *
 * The builder makes such phis for the variables that a loop assigns only in code it left out.
 */
final class PhiElimination implements Pass {
  @Override
  public void run(Graph graph) {
    boolean changed = true;
    while (changed) {
      changed = false;
      for (BasicBlock block : graph.blocks) {
        for (Value phi : block.phis) {
          if (phi.replacement == null) {
            phi.replacement = onlyInput(phi);
            changed |= phi.replacement != null;
          }
        }
      }
    }
    graph.applyReplacements();
  }

  /** A phi that would have to convert its input is left to {@link RepresentationSelection}. */
  private static @Nullable Value onlyInput(Value phi) {
    Value only = null;
    for (Value input : phi.inputs) {
      Value value = input.resolved();
      if (value != phi && value != only) {
        if (only != null) {
          return null;
        }
        only = value;
      }
    }
    return only != null && only.rep == phi.rep ? only : null;
  }
}
