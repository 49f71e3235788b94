package dev.badak.compiler.codegen;

import dev.badak.compiler.code.FastPaths;
import dev.badak.compiler.ir.BasicBlock;
import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.Op;
import dev.badak.compiler.ir.Origin;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.ir.Value;
import dev.badak.runtime.interrupt.Flag;
import dev.badak.runtime.interrupt.PollSite;
import dev.badak.runtime.object.Code;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Chooses where profiled code says that it has moved to another site. Each move is a store, so
 * there are few: on the way into a loop, before a call into the runtime, which can be slow, and
 * where the code passes into or out of an inlined function that calls or is large.
 */
final class SiteMoves {
  /** An inlined function that weighs less counts as its caller, except while it calls. */
  private static final int MIN_WEIGHT = 100;

  /** Beside 1 for an instruction. */
  private static final int BUILT_IN_WEIGHT = 25;

  private final Map<Value, Origin> moves = new HashMap<>();
  private final IdentityHashMap<Origin, Value> slowPaths = new IdentityHashMap<>();

  /** The weight of what was inlined at each call. */
  private final IdentityHashMap<Origin, Integer> weights = new IdentityHashMap<>();

  private SiteMoves() {}

  /** The site to move to before each value that needs one. */
  static Map<Value, Origin> of(Graph graph) {
    SiteMoves chooser = new SiteMoves();
    graph.forEachValue(chooser::count);
    chooser.place(graph);
    return chooser.moves;
  }

  static Origin entryOf(Graph graph) {
    return new Origin(graph.entry.template, graph.entry.root(), null);
  }

  private void count(Value value) {
    Origin origin = value.builtFor;
    for (; origin != null && origin.caller() != null; origin = origin.caller()) {
      weights.merge(origin.caller(), weightOf(value), Integer::sum);
    }
  }

  /** In an inlined function a poll is the sign of a loop. The compiler's own routines are tiny. */
  private static int weightOf(Value value) {
    if (value.op != Op.CALL || !(value.data instanceof Routine routine)) {
      return 1;
    } else if (routine.owner == PollSite.class) {
      return MIN_WEIGHT;
    }
    return routine.owner == FastPaths.class
            || routine.owner == Flag.class
            || routine.owner == Double.class
            || (routine.owner == Math.class && routine.name.equals("abs"))
        ? 1
        : BUILT_IN_WEIGHT;
  }

  private void place(Graph graph) {
    Origin entry = entryOf(graph);
    @Nullable Origin[] atEnd = new Origin[graph.blocks.size()];
    for (BasicBlock block : graph.blocks) {
      Origin head = siteOfLoop(block);
      Origin current = block.index == 0 ? entry : head != null ? head : agreed(block, atEnd);
      for (Value value : block.values) {
        Origin origin = value.builtFor;
        if (origin == null || value == block.last()) {
          continue;
        }
        boolean calls = value.effect == Effect.ANY;
        Origin wanted = calls ? origin : worthAMove(origin);
        boolean isSlow = calls && !callsFunction(value);
        // What follows a slow path must not be taken for it.
        if (current == null
            || !sameFunction(wanted, current)
            || (calls && wanted != current && (isSlow || slowPaths.containsKey(current)))) {
          moves.put(value, wanted);
          current = wanted;
        }
        if (isSlow) {
          slowPaths.put(wanted, value);
        }
      }
      for (BasicBlock next : block.successors) {
        Origin loop = siteOfLoop(next);
        if (loop != null
            && (next.index > block.index
                || current == null
                || !sameFunction(loop, current)
                || slowPaths.containsKey(current))) {
          moves.put(block.last(), loop);
          current = loop;
        }
      }
      atEnd[block.index] = current;
    }
  }

  /**
   * Null unless the block heads a loop. The ways into it move there, so that a plain turn need not.
   */
  private @Nullable Origin siteOfLoop(BasicBlock block) {
    if (block.beforeTry == null
        && block.predecessors.stream().anyMatch(other -> other.index >= block.index)) {
      for (Value value : block.values) {
        if (value.builtFor != null) {
          return worthAMove(value.builtFor);
        }
      }
    }
    return null;
  }

  /** A function that is called tells where the time goes by itself. */
  private static boolean callsFunction(Value call) {
    return call.data instanceof Routine routine
        && (Code.class.isAssignableFrom(routine.owner) || routine.name.equals(Routine.BODY));
  }

  /** The site that holds on every way into the block, give or take a line; null if none does. */
  private static @Nullable Origin agreed(BasicBlock block, @Nullable Origin[] atEnd) {
    Origin common = null;
    for (BasicBlock predecessor : block.predecessors) {
      Origin site = block.beforeTry != null ? null : atEnd[predecessor.index];
      if (site == null || (common != null && !sameFunction(site, common))) {
        return null;
      }
      common = site;
    }
    return common;
  }

  private Origin worthAMove(Origin origin) {
    Origin caller = origin.caller();
    return caller == null || weights.getOrDefault(caller, 0) >= MIN_WEIGHT
        ? origin
        : worthAMove(caller);
  }

  private static boolean sameFunction(Origin one, Origin other) {
    return one.template() == other.template() && callerOf(one) == callerOf(other);
  }

  /** A function that is inlined into itself counts as one frame. */
  private static @Nullable Origin callerOf(Origin origin) {
    Origin caller = origin.caller();
    return caller != null && caller.template() == origin.template() ? callerOf(caller) : caller;
  }
}
