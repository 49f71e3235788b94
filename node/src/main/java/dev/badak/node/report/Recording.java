package dev.badak.node.report;

import dev.badak.node.trace.FunctionFilter;
import dev.badak.runtime.event.EngineEvent;
import dev.badak.runtime.event.EngineEvent.CacheChanged;
import dev.badak.runtime.event.EngineEvent.ClassEmitted;
import dev.badak.runtime.event.EngineEvent.Collected;
import dev.badak.runtime.event.EngineEvent.Deoptimized;
import dev.badak.runtime.event.EngineEvent.InliningDecided;
import dev.badak.runtime.event.EngineEvent.Invalidated;
import dev.badak.runtime.event.EngineEvent.IrPrinted;
import dev.badak.runtime.event.EngineEvent.JobRan;
import dev.badak.runtime.event.EngineEvent.Lowered;
import dev.badak.runtime.event.EngineEvent.NotOptimized;
import dev.badak.runtime.event.EngineEvent.Optimized;
import dev.badak.runtime.event.EngineEvent.Parsed;
import dev.badak.runtime.event.EngineEvent.PhaseRan;
import dev.badak.runtime.event.EngineEvent.ShapeAbandoned;
import dev.badak.runtime.event.EngineEvent.ShapeMade;
import dev.badak.runtime.event.Events;
import dev.badak.runtime.event.Location;
import dev.badak.runtime.event.Span;
import dev.badak.runtime.object.Agent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The events of a run. Listening does little but keep them, and keeps only so many. */
final class Recording {
  /** A phase of the loop that takes longer than this is one that people notice. */
  static final double STALL_MILLISECONDS = 50;

  private static final int MANY = 300_000;
  private static final int SOME = 30_000;
  private static final int FEW = 10_000;

  /** Printing a graph after each pass costs more than compiling it. */
  private static final int GRAPHS = 100;

  /** For discarded code, {@code cause} is where the program was then. */
  record Timed(double time, EngineEvent event, @Nullable Location cause) {}

  final List<Timed> compiler = new ArrayList<>();
  final List<CacheChanged> caches = new ArrayList<>();
  final List<InliningDecided> decisions = new ArrayList<>();
  final List<ShapeMade> shapes = new ArrayList<>();
  final List<ShapeAbandoned> abandoned = new ArrayList<>();
  final List<Lowered> lowered = new ArrayList<>();
  final List<Parsed> parsed = new ArrayList<>();
  final List<Collected> collections = new ArrayList<>();
  final List<PhaseRan> longPhases = new ArrayList<>();
  final Timeline timeline;

  /** What there was too much of to keep. */
  final List<String> omissions = new ArrayList<>();

  /** For how long some job was waiting for a thread of the pool. */
  double queuedMilliseconds;

  long lastPhaseStart;

  private final Agent agent;
  private final Events events;
  private long queuedUntil;
  private int graphs;

  Recording(Agent agent, FunctionFilter chosen) {
    long origin = System.nanoTime();
    this.agent = agent;
    this.events = agent.events;
    this.timeline = new Timeline(origin);
    this.queuedUntil = origin;
    keep(CacheChanged.class, caches::add, MANY, "changes of inline caches");
    keep(InliningDecided.class, decisions::add, MANY, "inlining decisions");
    keep(ShapeMade.class, shapes::add, SOME, "hidden classes");
    keep(ShapeAbandoned.class, abandoned::add, FEW, "changes to dictionaries");
    keep(Lowered.class, lowered::add, MANY, "functions");
    keep(Parsed.class, parsed::add, FEW, "sources");
    keep(Optimized.class, this::note, SOME, "compilations");
    keep(NotOptimized.class, this::note, SOME, "failed compilations");
    keep(Deoptimized.class, this::note, SOME, "deoptimisations");
    keep(Invalidated.class, this::note, SOME, "discards");
    keep(ClassEmitted.class, this::note, FEW, "generated classes");
    events.listen(
        IrPrinted.class,
        function -> chosen.isEmpty() ? ++graphs <= GRAPHS : chosen.matches(function),
        this::note);
    events.listen(Collected.class, collections::add);
    events.listen(PhaseRan.class, this::phaseRan);
    events.listen(JobRan.class, this::jobRan);
  }

  private <E extends EngineEvent> void keep(
      Class<E> type, Consumer<E> keeper, int limit, String what) {
    class Limited implements Consumer<E> {
      final Runnable stop = events.listen(type, this);
      int count;

      @Override
      public void accept(E event) {
        keeper.accept(event);
        if (++count == limit) {
          omissions.add("Only the first " + Words.count(limit) + " " + what + " were kept.");
          stop.run();
        }
      }
    }
    var _ = new Limited();
  }

  private void note(EngineEvent event) {
    Location cause = event instanceof Invalidated ? agent.runningPlace() : null;
    compiler.add(new Timed(timeline.timeOf(System.nanoTime()), event, cause));
  }

  private void phaseRan(PhaseRan phase) {
    if (phase.callbacks() > 0) {
      lastPhaseStart = phase.span().start();
      long busyFrom = phase.span().start() + (long) (phase.idleMilliseconds() * 1e6);
      timeline.addPhase(phase.phase(), new Span(busyFrom, phase.span().end()));
      if (phase.span().milliseconds() >= STALL_MILLISECONDS && longPhases.size() < SOME) {
        longPhases.add(phase);
      }
    }
  }

  private void jobRan(JobRan job) {
    timeline.addJob(job.thread(), job.span());
    long begun = job.span().start();
    queuedMilliseconds += Math.clamp((begun - queuedUntil) / 1e6, 0, job.queuedMilliseconds());
    queuedUntil = Math.max(queuedUntil, begun);
  }

  long count(Class<? extends EngineEvent> type) {
    return compiler.stream().filter(timed -> type.isInstance(timed.event)).count();
  }
}
