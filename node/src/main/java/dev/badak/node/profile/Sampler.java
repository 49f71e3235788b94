package dev.badak.node.profile;

import dev.badak.interpreter.Interpreter;
import dev.badak.interpreter.execution.CodePosition;
import dev.badak.interpreter.execution.ShadowStack;
import dev.badak.node.host.Host;
import dev.badak.runtime.event.EngineEvent.Collected;
import dev.badak.runtime.event.Location;
import dev.badak.runtime.event.Span;
import dev.badak.runtime.loop.LoopWatch;
import dev.badak.runtime.object.Agent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** A thread that reads an engine's {@link ShadowStack} at intervals, and never stops the engine. */
public final class Sampler {
  private static final int MAX_FRAMES = 255;

  /** Samples share these, so that a long run keeps little for each. */
  private record State(Activity activity, CallNode call, @Nullable Location place) {}

  private record Sample(long time, State state) {}

  private final ShadowStack stack;
  private final LoopWatch loop;
  private final long intervalNanos;
  private final CallNode root = new CallNode(null, null);
  private final State idle = new State(Activity.IDLE, root, null);
  private final State runtime = new State(Activity.RUNTIME, root, null);

  /** For each call, by its position and tier. */
  private final Map<CallNode, Map<Long, State>> states = new HashMap<>();

  private final List<Sample> samples = new ArrayList<>();
  private final List<Span> pauses = new ArrayList<>();
  private final Thread thread;
  private volatile boolean stopped;

  /** Must precede the code that it is to see. */
  public Sampler(Host host, long intervalNanos) {
    Agent agent = host.engine.agent();
    agent.events.listen(Collected.class, event -> pauses.add(event.span()));
    this.stack = ((Interpreter) agent.evaluator()).keepShadowStack();
    this.loop = LoopWatch.attach(agent, host.loop());
    this.intervalNanos = intervalNanos;
    this.thread = Thread.ofPlatform().name("badak-profiler").daemon().unstarted(this::run);
  }

  public Sampler start() {
    samples.add(new Sample(System.nanoTime(), runtime));
    thread.start();
    return this;
  }

  private void run() {
    long due = System.nanoTime();
    while (!stopped) {
      long now = System.nanoTime();
      if (now - due >= 0) {
        samples.add(new Sample(now, read()));
        due = Math.max(due + intervalNanos, now + intervalNanos / 2);
      }
      LockSupport.parkNanos(due - System.nanoTime());
    }
    samples.add(new Sample(System.nanoTime(), runtime));
  }

  private State read() {
    List<CodePosition> frames = stack.sample(MAX_FRAMES);
    if (frames.isEmpty()) {
      return loop.isPolling() ? idle : runtime;
    }
    CallNode call = root;
    for (int i = frames.size() - 1; i >= 0; i--) {
      call = call.callee(frames.get(i).template());
    }
    return stateOf(call, frames.getFirst());
  }

  private State stateOf(CallNode call, CodePosition top) {
    return states
        .computeIfAbsent(call, _ -> new HashMap<>(2))
        .computeIfAbsent(
            2L * top.position() + (top.compiled() ? 1 : 0),
            _ ->
                new State(
                    top.compiled() ? Activity.COMPILED : Activity.INTERPRETED,
                    call,
                    top.position() == 0 ? call.function : top.location()));
  }

  public void stop() throws InterruptedException {
    stopped = true;
    LockSupport.unpark(thread);
    thread.join();
  }

  /**
   * The whole run, once it has stopped and no more collections are told of. A collection stops this
   * thread too, so each is cut out of the samples around it.
   */
  public List<Slice> slices() {
    List<Slice> slices = new ArrayList<>();
    State collecting = new State(Activity.COLLECTING, root, null);
    long time = samples.getFirst().time;
    int pause = 0;
    for (int i = 1; i < samples.size(); i++) {
      State state = samples.get(i - 1).state;
      long end = samples.get(i).time;
      for (; pause < pauses.size() && pauses.get(pause).start() < end; pause++) {
        time = add(slices, time, pauses.get(pause).start(), state);
        // Some readers count samples and ignore their times.
        for (long until = pauses.get(pause).end(); time < until; ) {
          time = add(slices, time, Math.min(until, time + intervalNanos), collecting);
        }
      }
      time = add(slices, time, end, state);
    }
    return slices;
  }

  private static long add(List<Slice> slices, long start, long end, State state) {
    if (end > start) {
      slices.add(new Slice(new Span(start, end), state.activity, state.call, state.place));
    }
    return Math.max(start, end);
  }
}
