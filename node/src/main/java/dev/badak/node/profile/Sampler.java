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
  /** Samples share these, so that a long run keeps little for each. */
  private record State(Activity activity, CallNode call, @Nullable Location place) {}

  private record Sample(long time, State state) {}

  private final ShadowStack stack;
  private final LoopWatch loop;
  private final long intervalNanos;
  private final CallNode root = new CallNode(null, null);
  private final Map<State, State> states = new HashMap<>();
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
    samples.add(new Sample(System.nanoTime(), new State(Activity.RUNTIME, root, null)));
    thread.start();
    return this;
  }

  private void run() {
    long due = System.nanoTime();
    while (!stopped) {
      long now = System.nanoTime();
      if (now - due >= 0) {
        samples.add(new Sample(now, states.computeIfAbsent(read(), state -> state)));
        due = Math.max(due + intervalNanos, now + intervalNanos / 2);
      }
      LockSupport.parkNanos(due - System.nanoTime());
    }
    samples.add(new Sample(System.nanoTime(), samples.getFirst().state));
  }

  private State read() {
    List<CodePosition> frames = stack.sample();
    if (frames.isEmpty()) {
      return new State(loop.isPolling() ? Activity.IDLE : Activity.RUNTIME, root, null);
    }
    CallNode call = root;
    for (CodePosition frame : frames.reversed()) {
      call = call.callee(frame.template());
    }
    CodePosition top = frames.getFirst();
    return new State(
        top.compiled() ? Activity.COMPILED : Activity.INTERPRETED,
        call,
        top.position() == 0 ? call.function : top.location());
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
        time = add(slices, time, pauses.get(pause).end(), collecting);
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
