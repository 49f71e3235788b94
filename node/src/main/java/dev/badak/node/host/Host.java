package dev.badak.node.host;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.embed.Engine;
import dev.badak.node.error.NodeErrors;
import dev.badak.node.posix.Descriptors;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.loop.EventLoop;
import dev.badak.runtime.loop.LoopWatch;
import dev.badak.runtime.loop.WorkerPool;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.promise.RejectionTracker;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The state of one running program. Its loop, pool and environment are made at first use. */
public final class Host implements AutoCloseable {
  public final Engine engine;
  public final Invocation invocation;
  public final Parts parts;
  public final Output stdout;
  public final Output stderr;
  public final Lifecycle lifecycle = new Lifecycle();

  /** What follows the executable in {@code process.argv}. */
  public final List<String> argv = new ArrayList<>();

  /** The reading of {@link System#nanoTime} at which the program began. */
  public final long origin;

  /** The same moment, in milliseconds since 1970. */
  public final long originDate;

  /** That of the main thread, which may be this one. */
  public final Host main;

  /** What the program holds of the system's, oldest first. */
  public final Set<Resource> resources = new LinkedHashSet<>();

  private final ArrayDeque<Runnable> ticks = new ArrayDeque<>();
  private final Rejections rejections = new Rejections(this);
  private volatile Path directory;
  private @Nullable Map<String, String> variables;
  private @Nullable EventLoop loop;
  private @Nullable WorkerPool pool;
  private @Nullable JsObject environment;
  private @Nullable Descriptors descriptors;

  private Host(Engine engine, Invocation invocation, Parts parts, @Nullable Inheritance given) {
    this.parts = parts;
    this.engine = engine;
    this.invocation = invocation;
    this.directory = invocation.directory();
    this.main = given == null ? this : given.main();
    this.origin = given == null ? System.nanoTime() : main.origin;
    this.originDate = given == null ? System.currentTimeMillis() : main.originDate;
    this.stdout = new Output(given == null ? invocation.stdout() : given.stdout());
    this.stderr = new Output(given == null ? invocation.stderr() : given.stderr());
    if (given != null) {
      this.variables = given.variables();
      this.descriptors = given.descriptors();
    }
  }

  public static Host attach(Engine engine, Invocation invocation, Parts parts) {
    return attach(engine, invocation, parts, null);
  }

  /** Only a worker thread has an inheritance. */
  public static Host attach(
      Engine engine, Invocation invocation, Parts parts, @Nullable Inheritance inheritance) {
    return engine.agent().attach(Host.class, new Host(engine, invocation, parts, inheritance));
  }

  public boolean isWorker() {
    return main != this;
  }

  /** Whether signals, the terminal and the channel to a parent process are this thread's. */
  public boolean ownsProcess() {
    return invocation.ownsProcess() && !isWorker();
  }

  public static Host of(Realm realm) {
    return requireNonNull(realm.agent.attachment(Host.class));
  }

  /** From now on, a rejection that is still unhandled when the queues are empty is reported. */
  public void trackRejections() {
    engine.agent().attach(RejectionTracker.class, rejections);
  }

  /** The program's working directory, an absolute path. That of the JVM never changes. */
  public Path directory() {
    return main.directory;
  }

  public void changeDirectory(Path absolute) {
    directory = absolute;
  }

  /** The file that the program means by a name. */
  public Path resolve(String name) {
    try {
      return directory().resolve(name);
    } catch (InvalidPathException invalid) {
      throw NodeErrors.invalidValue(
          "path", name, "cannot name a file here: " + invalid.getReason());
    }
  }

  /** Standard output for descriptor 1, and otherwise standard error. */
  public Output output(int descriptor) {
    return descriptor == 1 ? stdout : stderr;
  }

  /** Another thread may ask for the loop, to post to it. */
  public synchronized EventLoop loop() {
    if (loop == null) {
      StackRoom.ensureAmple();
      loop = new EventLoop();
      if (engine.agent().events.hasListeners()) {
        LoopWatch.attach(engine.agent(), loop);
      }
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

  /** The descriptors that the program has opened, which are closed when it ends. */
  public Descriptors descriptors() {
    if (descriptors == null) {
      descriptors = new Descriptors();
    }
    return descriptors;
  }

  /** The contents of {@code process.env}, which other threads may share. */
  public Map<String, String> variables() {
    if (variables == null) {
      variables = Collections.synchronizedMap(new LinkedHashMap<>(invocation.environment()));
    }
    return variables;
  }

  /** The object {@code process.env}. */
  public JsObject environment() {
    if (environment == null) {
      environment = new Environment(engine.realm(), variables(), !isWorker());
    }
    return environment;
  }

  public void nextTick(JsFunction callback, Object... arguments) {
    if (!lifecycle.isExiting) {
      ticks.add(new Call(callback, arguments));
    }
  }

  /** Gives one of the runtime's own warnings, through {@code process.emitWarning}. */
  public void warn(String name, String message) {
    Access.invoke(engine.realm(), parts.get("process"), "emitWarning", message, name);
  }

  /** The same, for a warning that has a code, as deprecations do. */
  public void warn(String name, String message, String code) {
    Access.invoke(engine.realm(), parts.get("process"), "emitWarning", message, name, code);
  }

  /**
   * How the loop enters JavaScript: the task, then all the ticks and microtasks that it queued.
   * Whatever these throw is an uncaught error.
   */
  public void enter(Runnable task) {
    try {
      task.run();
    } catch (JsException | StackOverflowError thrown) {
      lifecycle.uncaught(Errors.caught(thrown));
    }
    drain();
  }

  /** Enters JavaScript by a call, in the async context that the caller has resumed. */
  public void runCallback(JsFunction callback, Object self, Object... arguments) {
    enter(new Call(callback, self, arguments, engine.agent().context));
  }

  /** Runs ticks, then microtasks, then reports rejections, until there are none of any. */
  public void drain() {
    boolean isBusy = true;
    while (isBusy) {
      try {
        for (Runnable tick = ticks.poll(); tick != null; tick = ticks.poll()) {
          tick.run();
        }
        engine.agent().runJobs();
        isBusy = !ticks.isEmpty() || rejections.report();
      } catch (JsException | StackOverflowError thrown) {
        lifecycle.uncaught(Errors.caught(thrown));
      }
    }
    stdout.flush();
    // What the loop runs next inherits nothing from this.
    engine.agent().context = null;
  }

  /** Runs all that the main script left to do, and all that {@code beforeExit} adds. */
  public void runToEnd() {
    drain();
    do {
      while (isLoopAlive()) {
        try {
          loop().run();
        } catch (JsException | StackOverflowError thrown) {
          lifecycle.uncaught(Errors.caught(thrown));
          drain();
        }
      }
      if (lifecycle.process != null) {
        enter(lifecycle.beforeExit());
      }
    } while (isLoopAlive());
  }

  private synchronized boolean isLoopAlive() {
    return loop != null && loop.isAlive();
  }

  /** Announces the end of a program that has not asked to exit, and gives its status. */
  public int finish() {
    if (lifecycle.process != null) {
      enter(lifecycle.exit());
    }
    return lifecycle.status();
  }

  /** The number of tasks on the pool whose callbacks have yet to run. */
  public int pendingWork() {
    return pool == null ? 0 : pool.outstanding();
  }

  @Override
  public void close() {
    stdout.flush();
    while (!resources.isEmpty()) {
      Resource oldest = resources.iterator().next();
      resources.remove(oldest);
      oldest.release();
    }
    if (pool != null) {
      pool.close();
    }
    if (descriptors != null) {
      descriptors.close();
    }
  }
}
