package dev.badak.node.host;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.embed.Engine;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.loop.EventLoop;
import dev.badak.runtime.loop.WorkerPool;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.promise.RejectionTracker;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The state of one running program. Its loop, pool and environment are made at first use. */
public final class Host implements AutoCloseable {
  public final Engine engine;
  public final Invocation invocation;
  public final Parts parts;
  public final Output stdout;
  public final Output stderr;

  /** What follows the executable in {@code process.argv}. */
  public final List<String> argv = new ArrayList<>();

  /** The reading of {@link System#nanoTime} at which the program began. */
  public final long origin = System.nanoTime();

  /** What the program has asked to exit with. */
  public @Nullable Integer exitCode;

  private final ArrayDeque<Runnable> ticks = new ArrayDeque<>();
  private final Rejections rejections = new Rejections();
  private @Nullable EventLoop loop;
  private @Nullable WorkerPool pool;
  private @Nullable JsObject environment;

  private Host(Engine engine, Invocation invocation, Parts parts) {
    this.parts = parts;
    this.engine = engine;
    this.invocation = invocation;
    this.stdout = new Output(invocation.stdout());
    this.stderr = new Output(invocation.stderr());
  }

  public static Host attach(Engine engine, Invocation invocation, Parts parts) {
    return engine.agent().attach(Host.class, new Host(engine, invocation, parts));
  }

  public static Host of(Realm realm) {
    return requireNonNull(realm.agent.attachment(Host.class));
  }

  /** From now on, a rejection that is still unhandled when the queues are empty is thrown. */
  public void trackRejections() {
    engine.agent().attach(RejectionTracker.class, rejections);
  }

  /** Another thread may ask for the loop, to post to it. */
  public synchronized EventLoop loop() {
    if (loop == null) {
      StackRoom.ensureAmple();
      loop = new EventLoop();
    }
    return loop;
  }

  public WorkerPool pool() {
    if (pool == null) {
      StackRoom.ensureAmple();
      Object size = environment().get("UV_THREADPOOL_SIZE");
      pool = new WorkerPool(loop(), WorkerPool.sizeFor(size == UNDEFINED ? null : size.toString()));
    }
    return pool;
  }

  /** The object {@code process.env}. */
  public JsObject environment() {
    if (environment == null) {
      environment = Environment.create(engine.realm(), invocation.environment());
    }
    return environment;
  }

  public int exitStatus() {
    return exitCode == null ? 0 : exitCode & 0xFF;
  }

  public void nextTick(JsFunction callback, Object... arguments) {
    ticks.add(new Call(callback, arguments));
  }

  /** Prints one of the runtime's own warnings. */
  public void warn(String name, String message) {
    stderr.writeAsScript("(badak) " + name + ": " + message + "\n");
  }

  /** How the loop enters JavaScript: the call, then all the ticks and microtasks that it queued. */
  public void runCallback(JsFunction callback, Object self, Object... arguments) {
    callback.apply(self, arguments);
    drain();
  }

  /** Runs ticks, then microtasks, until there are none of either. */
  public void drain() {
    do {
      for (Runnable tick = ticks.poll(); tick != null; tick = ticks.poll()) {
        tick.run();
      }
      engine.agent().runJobs();
    } while (!ticks.isEmpty());
    rejections.throwIfAny(engine.realm());
  }

  /** Runs all that the main script left to do. */
  public void runToEnd() {
    drain();
    if (loop != null) {
      loop.run();
    }
  }

  @Override
  public void close() {
    if (pool != null) {
      pool.close();
    }
  }
}
