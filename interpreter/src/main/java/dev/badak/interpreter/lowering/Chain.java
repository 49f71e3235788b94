package dev.badak.interpreter.lowering;

import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Stmt;
import java.util.ArrayList;
import java.util.List;

/**
 * Keeps a long run of operations, each on the result of the last, from becoming a tree so deep that
 * walking it overflows the stack.
 *
 * <pre>
 *   a + b + … + y + z    =&gt;    t = a + b + …; t = t + … ; t + y + z
 * </pre>
 */
final class Chain {
  /** The most links of a chain that stay nested. */
  static final int PIECE = 100;

  private final Lowering lowering;
  private final List<Stmt> pieces = new ArrayList<>();
  private int links;
  private int slot = -1;

  Chain(Lowering lowering) {
    this.lowering = lowering;
  }

  /** What the next operation should take for the result so far. */
  Expr link(Expr soFar) {
    if (++links % PIECE != 0) {
      return soFar;
    } else if (slot < 0) {
      slot = lowering.newSlot();
    }
    pieces.add(Nodes.set(slot, soFar));
    return Nodes.local(slot);
  }

  Expr end(Expr last) {
    return pieces.isEmpty() ? last : Nodes.after(pieces, last);
  }
}
