package dev.badak.compiler.codegen;

import static java.util.Objects.requireNonNull;

import dev.badak.compiler.ir.BasicBlock;
import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.Op;
import dev.badak.compiler.ir.Rep;
import dev.badak.compiler.ir.Value;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gives values their JVM locals. Values that are never live together share one, and a phi shares
 * with its inputs where it can, so that most edges move nothing.
 */
final class Locals {
  /** Values that will share a local. */
  private static final class Group {
    final List<Value> members = new ArrayList<>();
    final BitSet positions = new BitSet();
  }

  private final Schedule schedule;
  private final LiveRanges ranges;
  private final int[] locals;
  private final @Nullable Group[] groups;

  /**
   * By local, when it is in use; the first list is of one-word locals and the second of two-word.
   */
  private final List<List<BitSet>> busy = List.of(new ArrayList<>(), new ArrayList<>());

  private final List<List<Integer>> numbers = List.of(new ArrayList<>(), new ArrayList<>());
  private int next;

  Locals(Graph graph, Schedule schedule, int firstFree) {
    this.schedule = schedule;
    this.ranges = new LiveRanges(graph, schedule);
    this.locals = new int[graph.valueCount()];
    this.groups = new Group[graph.valueCount()];
    this.next = firstFree;
    for (BasicBlock block : graph.blocks.reversed()) {
      block.phis.forEach(this::coalesce);
    }
    graph.forEachValue(
        value -> {
          if (value.op == Op.PARAMETER) {
            locals[value.id] = (Integer) requireNonNull(value.data);
          } else if (schedule.needsLocal(value) && locals[value.id] == 0) {
            assign(value);
          }
        });
  }

  int of(Value value) {
    return locals[value.id];
  }

  private void coalesce(Value phi) {
    for (Value input : phi.inputs) {
      if (schedule.needsLocal(input) && input.op != Op.PARAMETER) {
        Group a = groupOf(phi);
        Group b = groupOf(input);
        if (a != b && !a.positions.intersects(b.positions)) {
          Group larger = a.members.size() >= b.members.size() ? a : b;
          Group smaller = larger == a ? b : a;
          larger.positions.or(smaller.positions);
          larger.members.addAll(smaller.members);
          smaller.members.forEach(member -> groups[member.id] = larger);
        }
      }
    }
  }

  private Group groupOf(Value value) {
    Group group = groups[value.id];
    if (group == null) {
      group = new Group();
      group.members.add(value);
      ranges.addTo(value, group.positions);
      groups[value.id] = group;
    }
    return group;
  }

  private void assign(Value value) {
    int width = value.rep == Rep.DOUBLE || value.rep == Rep.LONG ? 1 : 0;
    List<BitSet> candidates = busy.get(width);
    Group group = groups[value.id];
    int chosen = 0;
    while (chosen < candidates.size()
        && (group == null
            ? ranges.overlaps(value, candidates.get(chosen))
            : group.positions.intersects(candidates.get(chosen)))) {
      chosen++;
    }
    if (chosen == candidates.size()) {
      candidates.add(new BitSet());
      numbers.get(width).add(next);
      next += width + 1;
    }
    for (Value member : group == null ? List.of(value) : group.members) {
      ranges.addTo(member, candidates.get(chosen));
      locals[member.id] = numbers.get(width).get(chosen);
    }
  }
}
