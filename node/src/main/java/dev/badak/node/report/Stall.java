package dev.badak.node.report;

import dev.badak.node.profile.CallNode;
import dev.badak.node.profile.Slice;
import dev.badak.runtime.event.EngineEvent.PhaseRan;
import dev.badak.runtime.event.Location;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A stretch in which the event loop could do nothing else.
 *
 * @param stack the program's own functions in its commonest sample, innermost first
 * @param place where the innermost of those spent the most
 */
record Stall(String phase, double milliseconds, List<Location> stack, Location place) {
  private static final int SHOWN_CALLERS = 3;

  /** Null if the phase was long only because it waited. */
  static @Nullable Stall of(PhaseRan phase, Costs costs) {
    Map<CallNode, Double> calls = new HashMap<>();
    Map<Location, Double> places = new HashMap<>();
    double time = 0;
    for (Slice slice : costs.longestBusyRun(phase.span())) {
      time += slice.span().milliseconds();
      if (slice.place() != null) {
        calls.merge(slice.call(), slice.span().milliseconds(), Double::sum);
        places.merge(slice.place(), slice.span().milliseconds(), Double::sum);
      }
    }
    List<Location> whole = Costs.greatest(calls).map(CallNode::stack).orElse(List.of());
    if (time < Recording.STALL_MILLISECONDS || whole.isEmpty()) {
      return null;
    }
    List<Location> stack = Words.withoutBuiltIns(whole);
    Location culprit = stack.getFirst();
    places
        .keySet()
        .removeIf(
            p -> !p.function().equals(culprit.function()) || !p.file().equals(culprit.file()));
    return new Stall(phase.phase(), time, stack, Costs.greatest(places).orElse(culprit));
  }

  Location culprit() {
    return stack.getFirst();
  }

  String calledFrom() {
    List<String> names =
        stack.stream()
            .distinct()
            .skip(1)
            .filter(caller -> !caller.function().isEmpty())
            .limit(SHOWN_CALLERS)
            .map(Words::name)
            .toList();
    return names.isEmpty() ? "" : ", by way of " + String.join(" → ", names.reversed());
  }
}
