package dev.badak.benchmarks.curve;

import dev.badak.runtime.event.EngineEvent;
import dev.badak.runtime.event.EngineEvent.Deoptimized;
import dev.badak.runtime.event.EngineEvent.Invalidated;
import dev.badak.runtime.event.EngineEvent.Optimized;
import dev.badak.runtime.event.Events;
import dev.badak.runtime.event.Location;
import java.util.ArrayList;
import java.util.List;

/** Makes the curve of a workload on Badak, with the tier changes that the engine announces. */
public final class Recorder {
  /** Points are at least this factor apart in time, so that short runs do not fill the heap. */
  private static final double SPACING = 1.005;

  private final List<Curve.Point> points = new ArrayList<>();
  private final List<Mark> marks = new ArrayList<>();
  private long start;
  private long runs;
  private double noted;

  public void listenTo(Events events) {
    events.listen(
        Optimized.class,
        event ->
            mark(
                event.entry() == EngineEvent.Entry.LOOP ? Mark.Kind.LOOP : Mark.Kind.FUNCTION,
                event.where()));
    events.listen(
        Deoptimized.class, event -> mark(Mark.Kind.DEOPTIMIZATION, event.frames().getLast()));
    events.listen(Invalidated.class, event -> mark(Mark.Kind.DEOPTIMIZATION, event.where()));
  }

  public void beginRun() {
    if (runs == 0) {
      start = System.nanoTime();
    }
  }

  public void endRun() {
    double elapsed = elapsed();
    runs++;
    if (elapsed > noted * SPACING) {
      noted = elapsed;
      points.add(new Curve.Point(runs, elapsed));
    }
  }

  public Curve curve() {
    return new Curve(List.copyOf(points), List.copyOf(marks));
  }

  private void mark(Mark.Kind kind, Location where) {
    marks.add(new Mark(elapsed(), kind, where.function()));
  }

  private double elapsed() {
    return (System.nanoTime() - start) / 1e6;
  }
}
