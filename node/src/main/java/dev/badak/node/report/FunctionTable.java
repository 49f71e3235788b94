package dev.badak.node.report;

import static java.util.Objects.requireNonNullElse;

import dev.badak.runtime.event.EngineEvent.ClassEmitted;
import dev.badak.runtime.event.EngineEvent.Deoptimized;
import dev.badak.runtime.event.EngineEvent.Invalidated;
import dev.badak.runtime.event.EngineEvent.IrPrinted;
import dev.badak.runtime.event.EngineEvent.NotOptimized;
import dev.badak.runtime.event.EngineEvent.Optimized;
import dev.badak.runtime.event.Location;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Every function that ran, with its costs and its history. */
final class FunctionTable {
  static final String DISCARDED = "code discarded";

  private static final int LISTED = 200;

  /** Graphs and bytecode are most of a page's size, so only the costliest functions bring them. */
  private static final int LISTED_WITH_CODE = 20;

  private static final Comparator<Location> ORDER =
      Comparator.comparing(Location::file)
          .thenComparing(Location::function)
          .thenComparingInt(Location::line)
          .thenComparingInt(Location::column);

  private final TreeMap<Location, FunctionRecord> functions = new TreeMap<>(ORDER);
  private @Nullable IrPrinted ir;
  private @Nullable ClassEmitted code;

  FunctionTable(Recording recording, Costs costs) {
    recording.lowered.forEach(function -> add(function.where(), function.lastLine()));
    costs.total.forEach(
        (where, total) -> {
          FunctionRecord function = add(where, where.line());
          function.total = total;
          function.own = costs.own.getOrDefault(where, 0.0);
          function.interpreted = costs.interpreted.getOrDefault(where, 0.0);
        });
    recording.compiler.forEach(this::take);
  }

  private FunctionRecord add(Location where, int lastLine) {
    FunctionRecord known = functions.get(where);
    if (known == null) {
      known = new FunctionRecord(functions.size(), where, lastLine);
      functions.put(where, known);
    }
    return known;
  }

  Collection<FunctionRecord> all() {
    return functions.values();
  }

  /** The innermost function of the place's name that holds it. */
  FunctionRecord around(Location place) {
    for (FunctionRecord function : functions.headMap(place, true).reversed().values()) {
      if (!function.where.function().equals(place.function())
          || !function.where.file().equals(place.file())) {
        break;
      } else if (function.lastLine >= place.line()) {
        return function;
      }
    }
    return add(place, place.line());
  }

  /** A compilation's graphs and class come just before the news that it was installed. */
  private void take(Recording.Timed timed) {
    double time = timed.time();
    switch (timed.event()) {
      case IrPrinted printed -> ir = printed;
      case ClassEmitted emitted -> code = emitted;
      case Optimized e -> compiled(time, e);
      case NotOptimized e -> {
        around(e.where()).refusal = e.reason();
        setback(time, e.where(), "not compiled", e.reason(), e.where());
      }
      case Deoptimized e ->
          setback(time, e.frames().getLast(), "deoptimised", e.reason(), e.frames().getFirst());
      case Invalidated e ->
          setback(
              time, e.where(), DISCARDED, e.reason(), requireNonNullElse(timed.cause(), e.where()));
      default -> throw new IllegalArgumentException(timed.toString());
    }
  }

  private void compiled(double time, Optimized event) {
    Location where = event.where();
    FunctionRecord function = around(where);
    function.compilations++;
    function.entries.merge(where, 1, Integer::sum);
    String title =
        switch (event.entry()) {
          case CALL -> "compiled";
          case LOOP -> "loop at line " + where.line() + " compiled";
          case RESUMPTION -> "compiled from line " + where.line();
          case PART -> "part at line " + where.line() + " compiled";
        };
    function.history.add(
        new FunctionRecord.Step(time, false, title, Explanations.ofCompilation(event), where));
    function.outputs.add(
        new FunctionRecord.Output(
            title + " at " + Words.time(time),
            ir != null && ir.where().equals(where) ? ir : null,
            code != null && code.where().equals(where) ? code : null));
    ir = null;
    code = null;
  }

  private void setback(double time, Location owner, String what, String reason, Location place) {
    around(owner)
        .history
        .add(
            new FunctionRecord.Step(
                time, true, what + " (" + reason + ")", Explanations.ofReason(reason), place));
  }

  /** Those that the findings name, the costliest, and then the program's own before Node's. */
  List<FunctionRecord> listed(List<Finding> findings) {
    Set<Integer> named = findings.stream().map(Finding::function).collect(Collectors.toSet());
    return all().stream()
        .filter(f -> f.total > 0 || f.compilations > 0 || !Words.isBuiltIn(f.where))
        .sorted(
            Comparator.comparing((FunctionRecord f) -> !named.contains(f.id))
                .thenComparingDouble(f -> -f.own)
                .thenComparingDouble(f -> -f.total)
                .thenComparingInt(f -> f.id))
        .limit(LISTED)
        .toList();
  }

  List<FunctionRecord.Data> describe(List<FunctionRecord> listed) {
    List<FunctionRecord.Data> described = new ArrayList<>();
    int withCode = 0;
    for (FunctionRecord function : listed) {
      described.add(function.describe(function.compilations > 0 && ++withCode <= LISTED_WITH_CODE));
    }
    return described;
  }
}
