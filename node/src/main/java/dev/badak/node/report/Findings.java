package dev.badak.node.report;

import static java.util.Objects.requireNonNull;

import dev.badak.node.profile.Activity;
import dev.badak.node.profile.Slice;
import dev.badak.runtime.event.EngineEvent.Collected;
import dev.badak.runtime.event.EngineEvent.PhaseRan;
import dev.badak.runtime.event.Location;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Works out the few things that cost a run most. */
final class Findings {
  private static final int SHOWN = 5;

  /** Of the busy time, what a cause that can be named must cost, and what anything else must. */
  private static final double NAMED_SHARE = 0.02;

  private static final double PLAIN_SHARE = 0.05;

  /** Beside a cause that can be named, code that is merely hot must cost this much. */
  private static final double RIVAL_SHARE = 0.2;

  /** Below this there are too few samples to go by. */
  private static final double MIN_MILLISECONDS = 10;

  private static final int MANY_RECOMPILATIONS = 3;
  private static final int MANY_FUNCTIONS = 30;

  /** With less, the time is that of starting the parser, which no program can save. */
  private static final int MUCH_TEXT = 100_000;

  private final Recording recording;
  private final Costs costs;
  private final FunctionTable functions;
  private final List<Finding> found = new ArrayList<>();

  /** The functions whose time a finding has accounted for. */
  private final Set<FunctionRecord> explained = new HashSet<>();

  Findings(Recording recording, Costs costs, FunctionTable functions, Collection<CacheSite> sites) {
    this.recording = recording;
    this.costs = costs;
    this.functions = functions;
    findStalls();
    findMegamorphism(sites);
    functions.all().forEach(this::findSetbacks);
    double share = found.isEmpty() ? PLAIN_SHARE : RIVAL_SHARE;
    functions.all().forEach(function -> findHeat(function, share));
    findOverheads();
  }

  List<Finding> mostCostly() {
    // One line may have discarded the code of several functions.
    Set<Object> told = new HashSet<>();
    return found.stream()
        .sorted(Comparator.comparingDouble(Finding::milliseconds).reversed())
        .filter(finding -> told.add(Arrays.asList(finding.kind(), finding.place())))
        .limit(SHOWN)
        .toList();
  }

  private boolean matters(double milliseconds, double share) {
    return milliseconds >= Math.max(MIN_MILLISECONDS, share * costs.busy());
  }

  private void add(
      String kind, double time, String title, String detail, String advice, Location place) {
    FunctionRecord function = functions.around(place);
    explained.add(function);
    found.add(new Finding(kind, time, title, detail, advice, function.id, place));
  }

  private void addGeneral(String kind, double time, String title, String detail, String advice) {
    if (matters(time, PLAIN_SHARE)) {
      found.add(new Finding(kind, time, title, detail, advice, null, null));
    }
  }

  /** A long phase harms nothing if the loop had no more to do. */
  private void findStalls() {
    Map<Location, List<Stall>> byCulprit = new LinkedHashMap<>();
    for (PhaseRan phase : recording.longPhases) {
      Stall stall = Stall.of(phase, costs);
      if (stall != null && phase.span().start() < recording.lastPhaseStart) {
        byCulprit.computeIfAbsent(stall.culprit(), _ -> new ArrayList<>()).add(stall);
      }
    }
    byCulprit.forEach(
        (culprit, stalls) -> {
          Stall worst = Collections.max(stalls, Comparator.comparingDouble(Stall::milliseconds));
          add(
              "blocked loop",
              stalls.stream().mapToDouble(Stall::milliseconds).sum(),
              "%s blocked the event loop%s for %s%s"
                  .formatted(
                      Words.name(culprit),
                      stalls.size() == 1 ? "" : " " + Words.times(stalls.size()) + ",",
                      stalls.size() == 1 ? "" : "up to ",
                      Words.time(worst.milliseconds())),
              "No timer could fire and no input be read meanwhile. It ran in the %s phase%s."
                  .formatted(worst.phase(), worst.calledFrom()),
              "Use the asynchronous form of what it calls, split the work with `setImmediate`, or"
                  + " move it to a worker thread.",
              worst.place());
        });
  }

  private void findMegamorphism(Collection<CacheSite> sites) {
    Map<FunctionRecord, List<CacheSite>> byFunction = new LinkedHashMap<>();
    for (CacheSite site : sites) {
      if (site.isMegamorphic() && costs.at(site.where()) > 0) {
        byFunction
            .computeIfAbsent(functions.around(site.where()), _ -> new ArrayList<>())
            .add(site);
      }
    }
    double scattered = 0;
    for (List<CacheSite> slow : byFunction.values()) {
      double time = slow.stream().map(CacheSite::where).distinct().mapToDouble(costs::at).sum();
      CacheSite worst = Collections.max(slow, Comparator.comparingDouble(s -> costs.at(s.where())));
      if (matters(time, NAMED_SHARE)) {
        add(
            "megamorphic",
            time,
            "%s %ss %s on objects of too many shapes"
                .formatted(
                    Words.name(worst.where()),
                    worst.noun(),
                    Words.list(
                        slow.stream().map(site -> Words.code(site.key())).distinct().toList())),
            "Each %s is a search in a table, not one comparison. Among the shapes: %s."
                .formatted(
                    worst.noun(),
                    Words.list(worst.shapes.stream().limit(2).map(Words::shape).toList())),
            "Give these objects the same properties in the same order, from one constructor or one"
                + " literal.",
            worst.where());
      } else {
        scattered += time;
      }
    }
    addGeneral(
        "scattered shapes",
        scattered,
        "Many places met objects of too many shapes",
        "No one of them cost much. They are underlined in red in the functions below.",
        "Give objects that the same code reads the same properties, in the same order.");
  }

  private void findSetbacks(FunctionRecord function) {
    List<FunctionRecord.Step> setbacks = function.setbacks();
    if (function.refusal != null && matters(function.interpreted, NAMED_SHARE)) {
      add(
          "not compiled",
          function.interpreted,
          Words.name(function.where) + " is hot, but could not be compiled",
          Explanations.ofReason(function.refusal),
          "Move its hot part into a function of its own.",
          function.where);
    } else if (function.recompilations() >= MANY_RECOMPILATIONS
        && !setbacks.isEmpty()
        && matters(function.own, NAMED_SHARE)) {
      Map<String, Double> tally = new LinkedHashMap<>();
      setbacks.forEach(step -> tally.merge(step.title(), 1.0, Double::sum));
      String usual = Costs.greatest(tally).orElseThrow();
      List<FunctionRecord.Step> alike =
          setbacks.stream().filter(s -> s.title().equals(usual)).toList();
      FunctionRecord.Step example = alike.getFirst();
      explained.add(function);
      add(
          "deoptimised",
          function.own,
          "%s lost its compiled code %s"
              .formatted(Words.name(function.where), Words.times(function.recompilations())),
          "New code starts cold each time. The usual cause is the line below: %s. %s"
              .formatted(
                  usual.substring(usual.indexOf('(') + 1, usual.length() - 1),
                  example.explanation()),
          usual.startsWith(FunctionTable.DISCARDED)
              ? "Set that up once and leave it, and keep what varies in a variable or a field."
              : "Let it meet the same kinds of value from its first calls on, or give each kind a"
                  + " function of its own.",
          example.place());
    }
  }

  private void findHeat(FunctionRecord function, double share) {
    double time = costs.charged.getOrDefault(function.where, 0.0);
    if (explained.contains(function) || !matters(time, share)) {
      return;
    }
    Map<Location, Double> places = new HashMap<>();
    for (Slice slice : costs.slices) {
      if (function.where.equals(slice.call().function)) {
        places.merge(requireNonNull(slice.place()), slice.span().milliseconds(), Double::sum);
      }
    }
    add(
        "hot code",
        time,
        Words.name(function.where) + " does much of the work",
        (function.own < time / 2
            ? "Most of that time was in the modules of Node that it calls."
            : function.interpreted < function.own / 2
                ? "It ran compiled for most of that time, which includes the built-ins that it"
                    + " calls."
                : "It was interpreted for most of that time, which includes the built-ins that it"
                    + " calls."),
        "No one cause stands out. Call it less often, or have it do less.",
        Costs.greatest(places).orElse(function.where));
  }

  private void findOverheads() {
    List<FunctionRecord> cold =
        functions.all().stream()
            .filter(f -> f.interpreted > 0 && !explained.contains(f) && !Words.isBuiltIn(f.where))
            .toList();
    addGeneral(
        "warm-up",
        cold.size() < MANY_FUNCTIONS
            ? 0
            : cold.stream().mapToDouble(function -> function.interpreted).sum(),
        "Code ran in the interpreter before it was hot",
        "The time is spread over %s functions or more, with the built-ins that they call."
            .formatted(Words.count(cold.size())),
        "This share falls as a run grows longer. Do more in one process, or load less at its"
            + " start.");
    long characters = recording.parsed.stream().mapToLong(text -> text.source().length()).sum();
    addGeneral(
        "parsing",
        characters < MUCH_TEXT ? 0 : costs.of(Activity.PARSING),
        "Source text was parsed",
        "%s characters in all. The slowest was %s."
            .formatted(
                Words.count(characters),
                recording.parsed.stream()
                    .max(Comparator.comparingDouble(text -> text.span().milliseconds()))
                    .map(text -> Words.code(Words.fileName(text.file())))
                    .orElse("")),
        "Load a module where it is first needed.");
    long kept = recording.collections.stream().mapToLong(Collected::bytesAfter).max().orElse(0);
    addGeneral(
        "garbage",
        costs.of(Activity.COLLECTING),
        "The program stood still while garbage was collected",
        "That happened %s, and up to %s MB survived."
            .formatted(Words.times(recording.collections.size()), Words.count(kept >> 20)),
        "Keep fewer objects alive, or start with a larger heap: `BADAK_JAVA_OPTS=-Xms2g`.");
    addGeneral(
        "worker pool",
        recording.queuedMilliseconds,
        "Jobs waited for a thread of the pool",
        "Files, name look-ups, cryptography and compression all share those threads.",
        "Start fewer at once, or raise `UV_THREADPOOL_SIZE` if there are cores to spare.");
  }
}
