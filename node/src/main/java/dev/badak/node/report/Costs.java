package dev.badak.node.report;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.badak.node.profile.Activity;
import dev.badak.node.profile.CallNode;
import dev.badak.node.profile.Slice;
import dev.badak.runtime.event.EngineEvent.Parsed;
import dev.badak.runtime.event.Location;
import dev.badak.runtime.event.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The sampled time, in milliseconds, added up in the ways that the report needs. */
final class Costs {
  final List<Slice> slices;
  final Map<Activity, Double> byActivity = new EnumMap<>(Activity.class);
  final Map<Location, Double> byPlace = new HashMap<>();

  /** By function: in its own code, in its own interpreted code, and with what it called. */
  final Map<Location, Double> own = new LinkedHashMap<>();

  final Map<Location, Double> interpreted = new HashMap<>();
  final Map<Location, Double> total = new LinkedHashMap<>();

  /** By the program's function: its own, and that of the code of Node's modules that it called. */
  final Map<Location, Double> charged = new HashMap<>();

  Costs(List<Slice> sampled, List<Parsed> texts) {
    this.slices = withParsing(sampled, texts);
    Map<CallNode, Double> byCall = new LinkedHashMap<>();
    for (Slice slice : slices) {
      double time = slice.span().milliseconds();
      byActivity.merge(slice.activity(), time, Double::sum);
      Location function = slice.call().function;
      if (function != null) {
        byCall.merge(slice.call(), time, Double::sum);
        byPlace.merge(requireNonNull(slice.place()), time, Double::sum);
        own.merge(function, time, Double::sum);
        interpreted.merge(
            function, slice.activity() == Activity.INTERPRETED ? time : 0, Double::sum);
      }
    }
    for (CallNode call : slices.getFirst().call().callees()) {
      addUp(call, byCall, new HashSet<>(), null);
    }
  }

  /**
   * The time of a call with all that it called. {@code active} are the functions that called it,
   * and {@code payer} is the innermost of them that is the program's.
   */
  private double addUp(
      CallNode call, Map<CallNode, Double> byCall, Set<Location> active, @Nullable Location payer) {
    Location function = requireNonNull(call.function);
    Location charge = Words.isBuiltIn(function) ? payer : function;
    boolean isOutermost = active.add(function);
    double time = byCall.getOrDefault(call, 0.0);
    if (time > 0) {
      charged.merge(requireNonNullElse(charge, function), time, Double::sum);
    }
    for (CallNode callee : call.callees()) {
      time += addUp(callee, byCall, active, charge);
    }
    if (isOutermost) {
      active.remove(function);
      if (time > 0) {
        total.merge(function, time, Double::sum);
      }
    }
    return time;
  }

  private static List<Slice> withParsing(List<Slice> sampled, List<Parsed> texts) {
    List<Slice> slices = new ArrayList<>();
    CallNode root = sampled.getFirst().call();
    int next = 0;
    for (Slice slice : sampled) {
      long time = slice.span().start();
      while (next < texts.size() && texts.get(next).span().end() <= time) {
        next++;
      }
      boolean parses =
          next < texts.size()
              && texts.get(next).span().start() <= time
              && slice.activity() != Activity.COLLECTING;
      slices.add(parses ? new Slice(slice.span(), Activity.PARSING, root, null) : slice);
    }
    return slices;
  }

  double of(Activity activity) {
    return byActivity.getOrDefault(activity, 0.0);
  }

  double at(Location place) {
    return byPlace.getOrDefault(place, 0.0);
  }

  double duration() {
    return byActivity.values().stream().mapToDouble(Double::doubleValue).sum();
  }

  double busy() {
    return duration() - of(Activity.IDLE);
  }

  /** The longest run of samples within the span that has no idle one. */
  List<Slice> longestBusyRun(Span span) {
    int first =
        Collections.binarySearch(
            slices,
            new Slice(span, Activity.IDLE, slices.getFirst().call(), null),
            Comparator.comparingLong(slice -> slice.span().start()));
    List<Slice> longest = List.of();
    int start = first < 0 ? -first - 1 : first;
    for (int i = start; i < slices.size() && slices.get(i).span().start() < span.end(); i++) {
      if (slices.get(i).activity() == Activity.IDLE) {
        start = i + 1;
      } else if (i + 1 - start > longest.size()) {
        longest = slices.subList(start, i + 1);
      }
    }
    return longest;
  }

  /** The key with the greatest amount, if there is any key. */
  static <K> Optional<K> greatest(Map<K, Double> amounts) {
    return amounts.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey);
  }
}
