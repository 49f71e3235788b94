package dev.badak.interpreter.lowering;

import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.JumpTarget;
import dev.badak.interpreter.execution.Stmt;
import dev.badak.interpreter.statement.Block;
import dev.badak.interpreter.statement.If;
import dev.badak.interpreter.statement.Jump;
import dev.badak.interpreter.statement.Labelled;
import dev.badak.interpreter.statement.Return;
import dev.badak.interpreter.statement.Throw;
import dev.badak.interpreter.statement.TryCatch;
import dev.badak.runtime.object.Errors;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lowers {@code break}, {@code continue}, {@code return} and {@code finally}.
 *
 * <pre>
 *   try { A; return x; } finally { F }    =&gt;    how = NORMAL;
 *                                               L: try { A; value = x; how = 2; break L; }
 *                                                  catch (value) { how = THROWN; }
 *                                               F;
 *                                               if (how == THROWN) throw value;
 *                                               if (how == 2) return value;
 * </pre>
 *
 * The pending completion is in slots, so a frame can be resumed inside F like anywhere else.
 */
final class Control {
  private static final int NORMAL = 0;
  private static final int THROWN = 1;

  sealed interface Enclosing {}

  /**
   * {@code next} is null unless it is a loop. A plain labelled statement is not {@code breakable}.
   */
  private record Target(
      List<String> labels, boolean breakable, JumpTarget exit, @Nullable JumpTarget next)
      implements Enclosing {}

  /** A region with a finalizer, and the ways out of it that wait for the finalizer to run. */
  record Guard(int how, int value, JumpTarget end, List<Supplier<Stmt>> exits)
      implements Enclosing {
    Expr threw() {
      return Nodes.same(Nodes.local(how), THROWN);
    }

    private Stmt divert(Supplier<Stmt> exit) {
      exits.add(exit);
      return Nodes.block(Nodes.set(how, Nodes.constant(THROWN + exits.size())), new Jump(end));
    }
  }

  private final Lowering lowering;
  private final List<Enclosing> enclosing = new ArrayList<>();
  private Function<Expr, Stmt> returning = Return::new;

  Control(Lowering lowering) {
    this.lowering = lowering;
  }

  /** Replaces what a return does once every finalizer has run. */
  void returnBy(Function<Expr, Stmt> lastStep) {
    returning = lastStep;
  }

  <T> T inside(
      List<String> labels,
      boolean breakable,
      JumpTarget exit,
      @Nullable JumpTarget next,
      Supplier<T> body) {
    enclosing.add(new Target(labels, breakable, exit, next));
    T result = body.get();
    enclosing.removeLast();
    return result;
  }

  Stmt jump(@Nullable String label, boolean continues) {
    for (int i = enclosing.size() - 1; ; i--) {
      if (enclosing.get(i) instanceof Target target) {
        JumpTarget goal = continues ? target.next : target.exit;
        if (goal != null && (label == null ? target.breakable : target.labels.contains(label))) {
          return jumpOut(i, goal);
        }
      }
    }
  }

  private Stmt jumpOut(int depth, JumpTarget goal) {
    Guard guard = innermostGuard(depth);
    return guard == null ? new Jump(goal) : guard.divert(() -> jumpOut(depth, goal));
  }

  Stmt returns(Expr value) {
    Guard guard = innermostGuard(0);
    return guard == null
        ? returning.apply(value)
        : Nodes.block(
            Nodes.set(guard.value, value), guard.divert(() -> returns(Nodes.local(guard.value))));
  }

  private @Nullable Guard innermostGuard(int depth) {
    for (int i = enclosing.size() - 1; i >= depth; i--) {
      if (enclosing.get(i) instanceof Guard guard) {
        return guard;
      }
    }
    return null;
  }

  /** The body, followed by the finalizer however the body ends. */
  Stmt protect(Supplier<Stmt> body, Function<Guard, Stmt> finalizer) {
    List<Stmt> out = new ArrayList<>();
    int how = lowering.keep(Nodes.constant(NORMAL), out);
    Guard guard =
        new Guard(how, lowering.keep(Nodes.undefined(), out), new JumpTarget(), new ArrayList<>());
    enclosing.add(guard);
    Stmt attempt = tryCatch(body.get(), guard.value, Nodes.set(how, Nodes.constant(THROWN)));
    enclosing.removeLast();
    out.add(guard.exits.isEmpty() ? attempt : new Labelled(attempt, guard.end));
    out.add(finalizer.apply(guard));
    out.add(new If(guard.threw(), new Throw(0, Nodes.local(guard.value))));
    for (int i = 0; i < guard.exits.size(); i++) {
      out.add(new If(Nodes.same(Nodes.local(how), THROWN + 1 + i), guard.exits.get(i).get()));
    }
    return Block.of(out);
  }

  Stmt tryCatch(Stmt body, int slot, Stmt handler) {
    Errors.reserveOverflow(lowering.realm);
    return new TryCatch(body, slot, handler);
  }
}
