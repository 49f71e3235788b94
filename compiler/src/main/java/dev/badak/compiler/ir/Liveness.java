package dev.badak.compiler.ir;

import static java.util.Objects.requireNonNull;

import dev.badak.interpreter.execution.FunctionBody;
import dev.badak.interpreter.execution.FunctionTemplate;
import dev.badak.interpreter.execution.JumpTarget;
import dev.badak.interpreter.execution.Node;
import dev.badak.interpreter.execution.Part;
import dev.badak.interpreter.expression.Conditional;
import dev.badak.interpreter.expression.Local;
import dev.badak.interpreter.expression.Logical;
import dev.badak.interpreter.expression.SetLocal;
import dev.badak.interpreter.statement.Exit;
import dev.badak.interpreter.statement.If;
import dev.badak.interpreter.statement.Jump;
import dev.badak.interpreter.statement.Labelled;
import dev.badak.interpreter.statement.Loop;
import dev.badak.interpreter.statement.Suspend;
import dev.badak.interpreter.statement.Switch;
import dev.badak.interpreter.statement.TryCatch;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** Which slots of a function's frame may still be read, before and after each of its nodes. */
public final class Liveness {
  /** The sets are never changed once made, so most nodes share theirs with a neighbour. */
  private final Map<Node, BitSet[]> sets = new HashMap<>();

  private final Map<JumpTarget, BitSet> targets = new HashMap<>();
  private final int receivedSlot;

  /** What the enclosing {@code catch} clauses need, which is live all through their bodies. */
  private BitSet handlers = new BitSet();

  private boolean changed = true;

  private Liveness(FunctionBody body) {
    this.receivedSlot = body.receivedSlot();
    while (changed) {
      changed = false;
      visit(body.root(), handlers);
    }
  }

  /** It is worked out once for each function, on whichever thread first asks. */
  public static Liveness of(FunctionTemplate template) {
    if (template.analysis instanceof Liveness known) {
      return known;
    }
    Liveness liveness = new Liveness(template.body());
    template.analysis = liveness;
    return liveness;
  }

  public BitSet at(Node node, boolean after) {
    return setsOf(node, after)[after ? 1 : 0];
  }

  public BitSet at(JumpTarget target) {
    return requireNonNull(targets.get(target));
  }

  /** What the {@code catch} clauses around the node may read. */
  public BitSet caughtAround(Node node) {
    return setsOf(node, false)[2];
  }

  private BitSet[] setsOf(Node node, boolean last) {
    return requireNonNull(
        sets.get(node instanceof Part part ? part.body[last ? part.body.length - 1 : 0] : node));
  }

  private BitSet visit(Node node, BitSet after) {
    BitSet before =
        switch (node) {
          case Local local -> with(after, local.slot, true);
          case SetLocal set -> visit(set.value, without(after, set.slot));
          case If s -> visit(s.test, union(visit(s.then, after), visit(s.otherwise, after)));
          case Conditional e ->
              visit(e.test, union(visit(e.then, after), visit(e.otherwise, after)));
          case Logical e -> visit(e.left, union(visit(e.right, after), after));
          case Loop loop -> visitLoop(loop, after);
          case Switch s -> visitSwitch(s, after);
          case Jump jump -> union(requireNonNull(targets.get(jump.target)), handlers);
          case Suspend s ->
              visit(s.value, with(with(after, receivedSlot, false), receivedSlot + 1, false));
          case Exit exit -> visit(exit.value, handlers);
          case Labelled s -> {
            targets.put(s.exit, after);
            yield visit(s.body, after);
          }
          case TryCatch s -> {
            BitSet outer = handlers;
            handlers = union(outer, without(visit(s.handler, after), s.slot));
            BitSet live = visit(s.body, union(after, handlers));
            handlers = outer;
            yield live;
          }
          default -> {
            BitSet live = after;
            Node[] children = node.children();
            for (int i = children.length - 1; i >= 0; i--) {
              live = visit(children[i], live);
            }
            yield live;
          }
        };
    sets.put(node, new BitSet[] {before, after, handlers});
    return before;
  }

  private BitSet visitLoop(Loop loop, BitSet after) {
    BitSet[] known = sets.get(loop);
    BitSet head = known == null ? handlers : known[0];
    targets.put(loop.exit, after);
    BitSet next = visit(loop.update, head);
    targets.put(loop.next, next);
    BitSet before = union(head, visit(loop.test, union(visit(loop.body, next), after)));
    changed |= !before.equals(head);
    return before;
  }

  private BitSet visitSwitch(Switch node, BitSet after) {
    targets.put(node.exit, after);
    BitSet any = after;
    BitSet live = after;
    for (int i = node.clauses.length - 1; i >= 0; i--) {
      live = visit(node.clauses[i], live);
      any = union(any, live);
    }
    return visit(node.selector, any);
  }

  private BitSet without(BitSet set, int slot) {
    return handlers.get(slot) ? set : with(set, slot, false);
  }

  private static BitSet with(BitSet set, int slot, boolean live) {
    if (set.get(slot) == live) {
      return set;
    }
    BitSet copy = (BitSet) set.clone();
    copy.set(slot, live);
    return copy;
  }

  private static BitSet union(BitSet a, BitSet b) {
    if (a == b || b.isEmpty()) {
      return a;
    }
    BitSet both = (BitSet) a.clone();
    both.or(b);
    return both.equals(a) ? a : both;
  }
}
