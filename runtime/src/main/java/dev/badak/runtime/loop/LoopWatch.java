package dev.badak.runtime.loop;

import dev.badak.runtime.event.EngineEvent;
import dev.badak.runtime.event.Span;
import dev.badak.runtime.object.Agent;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Tells an agent's listeners what its loop and pool do. Only a watched loop has one. */
public final class LoopWatch {
  private final Agent agent;
  private final EventLoop loop;
  private volatile @Nullable String phase;
  private long start;
  private long callbacksBefore;
  private long idleBefore;

  private LoopWatch(Agent agent, EventLoop loop) {
    this.agent = agent;
    this.loop = loop;
  }

  public static LoopWatch attach(Agent agent, EventLoop loop) {
    if (loop.watch == null) {
      loop.watch = new LoopWatch(agent, loop);
    }
    return loop.watch;
  }

  /** Any thread may ask. */
  public boolean isPolling() {
    return EventLoop.POLL.equals(phase);
  }

  /** Ends the current phase, which is told of if it ran a callback or waited. */
  void enter(@Nullable String next) {
    String ended = phase;
    phase = next;
    if (!agent.events.wanted(EngineEvent.PhaseRan.class)) {
      return;
    }
    long callbacks = agent.callbackCount() - callbacksBefore;
    long idle = loop.idleNanos() - idleBefore;
    long now = System.nanoTime();
    if (ended != null && (callbacks > 0 || idle > 0)) {
      agent.events.emit(
          new EngineEvent.PhaseRan(ended, new Span(start, now), callbacks, idle / 1e6));
    }
    start = now;
    callbacksBefore += callbacks;
    idleBefore += idle;
  }

  /** The same work, which also tells of itself on the loop's thread. */
  <T> Supplier<T> timed(Supplier<T> work) {
    if (!agent.events.wanted(EngineEvent.JobRan.class)) {
      return work;
    }
    long queued = System.nanoTime();
    return () -> {
      long begun = System.nanoTime();
      try {
        return work.get();
      } finally {
        EngineEvent event =
            new EngineEvent.JobRan(
                nameOf(work),
                Thread.currentThread().getName(),
                Span.since(begun),
                (begun - queued) / 1e6);
        loop.post(() -> agent.events.emit(event));
      }
    };
  }

  /** After the class that holds its code, such as {@code fs/ReadFile}. */
  private static String nameOf(Object work) {
    Class<?> type = work.getClass().getNestHost();
    String area = type.getPackageName();
    return area.substring(area.lastIndexOf('.') + 1) + "/" + type.getSimpleName();
  }
}
