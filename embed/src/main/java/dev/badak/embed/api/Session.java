package dev.badak.embed.api;

import static java.util.Objects.requireNonNull;

import dev.badak.embed.Engine;
import dev.badak.embed.api.ScriptStoppedException.Reason;
import dev.badak.embed.limit.Meter;
import dev.badak.embed.platform.BarePlatform;
import dev.badak.embed.platform.NodeProvider;
import dev.badak.embed.platform.Platform;
import dev.badak.runtime.interrupt.CallDepth;
import dev.badak.runtime.interrupt.Termination;
import dev.badak.runtime.object.Agent;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.promise.RejectionTracker;
import java.time.Duration;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What lies behind a {@link Context} and its values. Every call from Java passes {@link #enter},
 * {@link #settle} or {@link #failure}, and {@link #leave}; calls nest when Java calls back.
 */
final class Session {
  private record Stop(Reason reason, String message) {}

  /** Made beforehand, since there may be no room for it then. */
  private static final Stop OUT_OF_MEMORY =
      new Stop(Reason.ALLOCATION, "The JVM ran out of memory");

  final ToScript toScript = new ToScript(this);
  final ToJava toJava = new ToJava(this);

  private final Ownership ownership;
  private final @Nullable Meter meter;
  private final Loop loop = new Loop(this);
  private final Futures futures = new Futures(this);
  private volatile @Nullable Stop stop;
  private int depth;

  /** The context's own thread, while a call has nothing to see to but microtasks. */
  private volatile @Nullable Thread plainThread;

  /** Null once closed, so that a context that is still referred to holds no script's memory. */
  private volatile @Nullable Engine engine;

  private @Nullable Agent agent;
  private @Nullable Platform platform;
  private @Nullable HostObjects hostObjects;
  private @Nullable Modules modules;

  Session(ContextBuilder settings) {
    this.ownership = new Ownership(settings.isForAnyThread);
    this.meter = meterFor(settings.maxNanos, settings.maxBytes);
    try (Engine made = new Engine(settings.options())) {
      this.engine = made;
      this.agent = made.agent();
      this.platform =
          settings.hasNodeApi
              ? NodeProvider.find().attach(made, settings.output, settings.errorOutput)
              : new BarePlatform(made.realm(), settings.output, settings.errorOutput);
      made.agent().attach(RejectionTracker.class, loop);
      if (settings.moduleLoader != null) {
        this.modules = new Modules(this, settings.moduleLoader);
        made.setModuleLoader(modules);
      }
      if (meter == null && !settings.hasNodeApi && !settings.isForAnyThread) {
        this.plainThread = Thread.currentThread();
      }
      if (settings.maxDepth > 0) {
        String message = "The script exceeded its stack depth limit of " + settings.maxDepth;
        made.agent()
            .limitDepth(new CallDepth(settings.maxDepth, () -> stop(Reason.STACK_DEPTH, message)));
      }
    }
  }

  private @Nullable Meter meterFor(long nanos, long bytes) {
    if (nanos == 0 && bytes == 0) {
      return null;
    }
    long millis = Duration.ofNanos(nanos).toMillis();
    return new Meter(
        nanos,
        () -> stop(Reason.TIME, "The script exceeded its time limit of " + millis + " ms"),
        bytes,
        () -> stop(Reason.ALLOCATION, "The script exceeded its limit of " + bytes + " bytes"));
  }

  Engine engine() {
    return requireNonNull(engine);
  }

  Realm realm() {
    return engine().realm();
  }

  /** Null once closed. */
  synchronized @Nullable Platform platformIfRunning() {
    return stop == null ? platform : null;
  }

  Platform platform() {
    return requireNonNull(platform);
  }

  Loop loop() {
    return loop;
  }

  Futures futures() {
    return futures;
  }

  HostObjects hostObjects() {
    if (hostObjects == null) {
      hostObjects = new HostObjects(this);
    }
    return hostObjects;
  }

  Modules modules() {
    if (modules == null) {
      modules = new Modules(this, null);
    }
    return modules;
  }

  /** Whether the present call was made by Java code that a script or the loop has called. */
  boolean isNested() {
    return depth > 1;
  }

  /** Makes one call from Java, if this thread could do so now. */
  void runIfFree(Runnable action) {
    if (!ownership.tryAcquire()) {
      return;
    }
    try {
      if (engine != null) {
        run(action);
      }
    } finally {
      ownership.release();
    }
  }

  void run(Runnable action) {
    var _ =
        compute(
            () -> {
              action.run();
              return this;
            });
  }

  Value value(Supplier<Object> action) {
    return compute(() -> Value.of(this, action.get()));
  }

  <T extends @Nullable Object> T compute(Supplier<T> action) {
    Agent outer = enter();
    try {
      T result = action.get();
      settle();
      return result;
    } catch (JsException | Termination | VirtualMachineError thrown) {
      throw failure(thrown);
    } finally {
      leave(outer);
    }
  }

  @Nullable Agent enter() {
    Agent open = plainThread == Thread.currentThread() ? agent : null;
    if (open != null && open.isEntered()) {
      depth++;
      return open;
    }
    ownership.acquire();
    open = admit().agent();
    depth++;
    return open.enter();
  }

  private Engine admit() {
    try {
      Engine open = engine;
      if (open == null || stop != null) {
        RuntimeException refusal = refusal();
        if (depth == 0) {
          release();
        }
        throw refusal;
      } else if (meter != null && depth == 0) {
        meter.start();
      }
      return open;
    } catch (RuntimeException refusal) {
      ownership.release();
      throw refusal;
    }
  }

  /** Runs the microtasks, unless a script is still running. */
  void settle() {
    if (plainThread != null && !requireNonNull(agent).mayHaveJobs()) {
      return;
    } else if (depth == 1) {
      platform().drain();
      if (meter != null) {
        meter.check();
      }
    }
    throwIfStopped();
  }

  void throwIfStopped() {
    Stop cause = stop;
    if (cause != null) {
      throw new Termination(cause.message);
    }
  }

  /** What Java gets for something that came out of the engine. */
  RuntimeException failure(Throwable thrown) {
    Throwable ending = thrown;
    try {
      if (thrown instanceof JsException || thrown instanceof StackOverflowError) {
        return reportAndSettle(Errors.caught(thrown));
      }
    } catch (Termination | OutOfMemoryError meanwhile) {
      ending = meanwhile;
    }
    if (ending instanceof OutOfMemoryError) {
      stop = stop == null ? OUT_OF_MEMORY : stop;
      plainThread = null;
    } else if (!(ending instanceof Termination termination)) {
      throw (VirtualMachineError) ending;
    } else if (stop == null) {
      return exit(termination);
    }
    return refusal();
  }

  private JavaScriptException reportAndSettle(Object thrown) {
    JavaScriptException report = Failures.toJava(this, thrown);
    try {
      settle();
    } catch (JsException | StackOverflowError fromAJob) {
      report.addSuppressed(Failures.toJava(this, Errors.caught(fromAJob)));
    }
    return report;
  }

  private RuntimeException exit(Termination termination) {
    Platform.Ending ending = platform().explain(termination);
    JavaScriptException report = null;
    try {
      report =
          ending == null || ending.uncaught() == null
              ? null
              : Failures.toJava(this, ending.uncaught());
    } catch (Termination whileReadingItsStack) {
      // That is then the better reason.
    }
    if (ending == null) {
      stop(Reason.CANCELLED, String.valueOf(termination.getMessage()));
    } else {
      stop(Reason.EXITED, "The script exited with status " + ending.status());
    }
    return report == null ? refusal() : report;
  }

  /**
   * Changing the thread's agent costs more than a short call does. So a thread's own context stays
   * entered until it is closed, unless another was there first.
   */
  void leave(@Nullable Agent outer) {
    if (plainThread != null && outer == agent) {
      depth--;
    } else {
      leaveSlowly(outer);
    }
  }

  private void leaveSlowly(@Nullable Agent outer) {
    if (outer == null ? ownership.isForAnyThread : outer != agent) {
      Agent.leave(outer);
    }
    try {
      if (--depth == 0 && (meter != null || stop != null)) {
        endCall();
      }
    } finally {
      ownership.release();
    }
  }

  private void endCall() {
    if (meter != null) {
      meter.finish();
    }
    if (stop != null) {
      release();
    }
  }

  /** Any thread may call this. The first reason stands. */
  synchronized void stop(Reason reason, String message) {
    Engine open = engine;
    if (stop == null && open != null) {
      stop = new Stop(reason, message);
      plainThread = null;
      open.agent().interrupts.terminateForGood(message);
      platform().post(this::throwIfStopped);
    }
  }

  void close() {
    ownership.acquire();
    try {
      if (depth > 0) {
        throw new IllegalStateException("The context is running a script; cancel it instead");
      }
      release();
    } finally {
      ownership.release();
    }
  }

  private void release() {
    Platform closing;
    Engine open;
    synchronized (this) {
      closing = platform;
      open = engine;
      platform = null;
      engine = null;
      plainThread = null;
    }
    if (closing == null || open == null) {
      return;
    }
    agent = null;
    hostObjects = null;
    modules = null;
    loop.forget();
    Agent outer = open.agent().enter();
    try {
      closing.close();
    } finally {
      Agent.leave(outer == open.agent() ? null : outer);
      futures.abandon();
    }
  }

  /** Why the context can no longer be used. */
  RuntimeException refusal() {
    Stop cause = stop;
    return cause == null
        ? new IllegalStateException("The context is closed")
        : new ScriptStoppedException(cause.reason, cause.message);
  }
}
