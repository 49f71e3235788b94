package dev.badak.benchmarks;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.benchmarks.workload.Script;
import dev.badak.benchmarks.workload.Tier;
import dev.badak.benchmarks.workload.Workload;
import dev.badak.runtime.event.EngineEvent;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** The time of one turn of a loop that loads a property, for each state of the load's cache. */
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class InlineCacheBenchmark extends Forked {
  /** In lower case, these are the states that the engine reports. */
  public enum Cache {
    MONOMORPHIC(1),
    POLYMORPHIC(4),
    MEGAMORPHIC(32);

    private final int shapes;

    Cache(int shapes) {
      this.shapes = shapes;
    }
  }

  @Param public Cache cache = Cache.MONOMORPHIC;
  @Param public Tier tier = Tier.COMPILED;

  private String state = "unused";

  @Setup
  public void start() {
    Workload workload = load(Script.bundled("caches"), tier.options());
    workload.function("prepare").call(UNDEFINED, cache.shapes);
    workload
        .events()
        .listen(
            EngineEvent.CacheChanged.class,
            change -> state = change.key().equals("weight") ? change.to() : state);
    workload.runUntil(tier);
  }

  @Benchmark
  @OperationsPerInvocation(1024)
  public Object load() {
    return workload().run();
  }

  @TearDown(Level.Iteration)
  public void check() {
    workload().requireTier(tier);
    if (!cache.name().equalsIgnoreCase(state)) {
      throw new IllegalStateException("The cache should be " + cache + " but is " + state);
    }
  }
}
