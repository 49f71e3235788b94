package dev.badak.node.report;

import dev.badak.node.profile.Slice;
import dev.badak.runtime.event.EngineEvent.Collected;
import dev.badak.runtime.event.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * How busy each lane was, in a fixed number of buckets. They double in width as the run goes on, so
 * a server's millions of callbacks take no more room than a script's few.
 */
final class Timeline {
  private static final int BUCKETS = 512;
  private static final int MAX_MARKS = 1500;

  /** Each lane holds, for each bucket, the share of it that was busy. */
  record Data(
      double duration,
      double bucket,
      Map<String, List<Double>> activities,
      Map<String, List<Double>> phases,
      Map<String, List<Double>> threads,
      List<Mark> compilations,
      List<Mark> setbacks,
      List<Heap> heap) {}

  record Mark(double time, String text, int function) {}

  /** Sizes are in megabytes. */
  record Heap(double time, double milliseconds, double before, double after) {}

  private final long origin;
  private final Map<String, double[]> activities = new LinkedHashMap<>();
  private final Map<String, double[]> phases = new HashMap<>();
  private final Map<String, double[]> threads = new HashMap<>();
  private double bucket = 0.125;

  Timeline(long origin) {
    this.origin = origin;
  }

  double timeOf(long nanoTime) {
    return Math.max(0, nanoTime - origin) / 1e6;
  }

  void addPhase(String phase, Span busy) {
    add(phases, phase, busy);
  }

  void addJob(String thread, Span busy) {
    add(threads, thread, busy);
  }

  private void add(Map<String, double[]> group, String name, Span span) {
    double start = timeOf(span.start());
    double end = timeOf(span.end());
    while (end >= bucket * BUCKETS) {
      widen();
    }
    double[] lane = group.computeIfAbsent(name, _ -> new double[BUCKETS]);
    for (int i = (int) (start / bucket); i * bucket < end; i++) {
      lane[i] += Math.min(end, (i + 1) * bucket) - Math.max(start, i * bucket);
    }
  }

  private void widen() {
    bucket *= 2;
    for (Map<String, double[]> group : List.of(activities, phases, threads)) {
      for (double[] lane : group.values()) {
        for (int i = 0; i < BUCKETS; i++) {
          lane[i] = i < BUCKETS / 2 ? lane[2 * i] + lane[2 * i + 1] : 0;
        }
      }
    }
  }

  Data finish(List<Slice> slices, Recording recording, FunctionTable functions) {
    slices.forEach(slice -> add(activities, slice.activity().name(), slice.span()));
    double duration = timeOf(slices.getLast().span().end());
    List<Mark> compilations = new ArrayList<>();
    List<Mark> setbacks = new ArrayList<>();
    for (FunctionRecord function : functions.all()) {
      for (FunctionRecord.Step step : function.history) {
        (step.isSetback() ? setbacks : compilations)
            .add(new Mark(step.time(), function.where.name() + ": " + step.title(), function.id));
      }
    }
    List<Heap> heap = new ArrayList<>();
    for (Collected collection : recording.collections) {
      heap.add(
          new Heap(
              timeOf(collection.span().start()),
              collection.span().milliseconds(),
              collection.bytesBefore() / 0x1p20,
              collection.bytesAfter() / 0x1p20));
    }
    return new Data(
        duration,
        bucket,
        shares(activities, duration),
        shares(phases, duration),
        shares(threads, duration),
        thinned(compilations),
        thinned(setbacks),
        thinned(heap));
  }

  private Map<String, List<Double>> shares(Map<String, double[]> group, double duration) {
    Map<String, List<Double>> lanes = new HashMap<>();
    long used = (long) Math.ceil(duration / bucket);
    group.forEach(
        (name, lane) ->
            lanes.put(name, Arrays.stream(lane).limit(used).mapToObj(t -> t / bucket).toList()));
    return lanes;
  }

  /** More marks than this would only be drawn over one another. */
  private static <T> List<T> thinned(List<T> marks) {
    int step = marks.size() / MAX_MARKS + 1;
    return IntStream.range(0, marks.size())
        .filter(i -> i % step == 0)
        .mapToObj(marks::get)
        .toList();
  }
}
