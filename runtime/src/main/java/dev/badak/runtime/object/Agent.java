package dev.badak.runtime.object;

import static java.util.Objects.requireNonNull;

import dev.badak.runtime.context.AsyncContext;
import dev.badak.runtime.event.Events;
import dev.badak.runtime.event.Location;
import dev.badak.runtime.interrupt.CallDepth;
import dev.badak.runtime.interrupt.Interrupts;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.option.Option;
import dev.badak.runtime.option.Options;
import dev.badak.runtime.speculation.Assumption;
import dev.badak.runtime.value.Symbol;
import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One engine: the realms that one thread runs, with their jobs (ECMA-262 #sec-agents). */
public final class Agent {
  /**
   * Lets errors be thrown from anywhere without every operation taking a realm. Each thread has a
   * slot of one element, which an agent remembers so that entering it again looks nothing up.
   */
  private static final ThreadLocal<@Nullable Object @Nullable []> CURRENT = new ThreadLocal<>();

  public final Options options;
  public final Library library;
  public final Events events = new Events();
  public final Interrupts interrupts = new Interrupts();

  /** No prototype has elements or is exotic, so a hole reads as undefined and can be filled. */
  public final Assumption plainPrototypes = new Assumption();

  /** No buffer has been detached, so a typed array over a fixed one keeps its length. */
  public final Assumption noDetachedBuffers = new Assumption();

  /** There is one realm, so compiled code need not switch {@link #realm}. */
  public final Assumption singleRealm = new Assumption();

  /** The registry of {@code Symbol.for}. */
  public final Map<String, Symbol> symbols = new HashMap<>();

  /** The realm of the running function; when none runs, the first realm. */
  public Realm realm;

  /** What the callbacks that are registered now will inherit. */
  public @Nullable AsyncContext context;

  private final ArrayDeque<Runnable> jobs = new ArrayDeque<>();
  private final Map<Class<?>, Object> attachments = new HashMap<>();
  private @Nullable Evaluator evaluator;
  private @Nullable Runnable afterJobs;
  private @Nullable CallDepth depthLimit;
  private @Nullable Thread lastThread;
  private @Nullable Object[] lastSlot = {};
  private long callbackCount;
  private boolean isEntered;
  private boolean mayHaveJobs;

  public Agent(Options options, Library library) {
    this.options = options;
    this.library = library;
    Agent outer = enter();
    try {
      this.realm = new Realm(this, null);
    } finally {
      leave(outer);
    }
  }

  /** The agent that this thread has entered. */
  public static Agent current() {
    return (Agent) requireNonNull(slot()[0], "this thread has not entered an engine");
  }

  /** Whether this thread's engine has the switch on, for code that has no other way to it. */
  static boolean uses(Option option) {
    Agent agent = (Agent) slot()[0];
    return (agent == null ? Options.DEFAULTS : agent.options).isOn(option);
  }

  /**
   * A reference that a guess rests on. In a deterministic run the collector never clears it, so
   * that when it runs changes nothing.
   */
  public static <T> WeakReference<T> hint(T object) {
    return uses(Option.DETERMINISTIC) ? new Pinned<>(object) : new WeakReference<>(object);
  }

  /** Whether this thread has entered an agent that has listeners. */
  static boolean isWatched() {
    Agent agent = (Agent) slot()[0];
    return agent != null && agent.events.hasListeners();
  }

  /** Must precede any use of the agent's objects. Pass the result to {@link #leave}. */
  public @Nullable Agent enter() {
    if (lastThread != Thread.currentThread()) {
      lastSlot = slot();
      lastThread = Thread.currentThread();
    }
    Object outer = lastSlot[0];
    if (outer == this) {
      return this;
    }
    replace(lastSlot, this);
    return (Agent) outer;
  }

  public static void leave(@Nullable Agent outer) {
    replace(slot(), outer);
  }

  /** Whether it is the {@link #current} one of the thread that uses it. */
  public boolean isEntered() {
    return isEntered;
  }

  private static void replace(@Nullable Object[] slot, @Nullable Agent next) {
    if (slot[0] instanceof Agent previous) {
      previous.isEntered = false;
    }
    slot[0] = next;
    if (next != null) {
      next.isEntered = true;
    }
  }

  private static @Nullable Object[] slot() {
    @Nullable Object[] slot = CURRENT.get();
    if (slot == null) {
      slot = new Object[1];
      CURRENT.set(slot);
    }
    return slot;
  }

  public Realm createRealm() {
    return createRealm(null);
  }

  /** The function, if given, makes the global object from its prototype. */
  public Realm createRealm(@Nullable Function<JsObject, HostGlobal> makeGlobal) {
    singleRealm.invalidate("a second realm was made");
    return new Realm(this, makeGlobal);
  }

  /** As {@code Symbol.for}. */
  public Symbol symbolFor(String key) {
    Symbol symbol = symbols.get(key);
    if (symbol == null) {
      symbol = new Symbol(key);
      symbols.put(key, symbol);
    }
    return symbol;
  }

  /** Null unless the host limits the depth of calls. */
  public @Nullable CallDepth depthLimit() {
    return depthLimit;
  }

  /** Must precede all JavaScript. Compiled code counts only without direct recursion. */
  public void limitDepth(CallDepth limit) {
    depthLimit = limit;
  }

  public Evaluator evaluator() {
    return requireNonNull(evaluator);
  }

  /** Where the innermost function is, for a listener; null if there is none, or no room to look. */
  public @Nullable Location runningPlace() {
    try {
      StackRoom.ensureAmple();
    } catch (StackOverflowError noRoom) {
      return null;
    }
    return evaluator().runningPlace();
  }

  public void setEvaluator(Evaluator evaluator) {
    this.evaluator = evaluator;
  }

  /**
   * Begins a callback in the context that was kept for it. Nothing undoes this but the next
   * callback, so whoever hears of an uncaught error still sees the context that it came from.
   */
  public void resume(@Nullable AsyncContext kept) {
    context = kept;
    callbackCount++;
  }

  /** How many times {@link #resume} was called. */
  public long callbackCount() {
    return callbackCount;
  }

  /** Queues a microtask, which inherits the current context. */
  public void enqueueJob(Runnable job) {
    enqueueJob(job, context);
  }

  public void enqueueJob(Runnable job, @Nullable AsyncContext kept) {
    jobs.add(kept == null ? job : inContext(job, kept));
    mayHaveJobs = true;
  }

  private Runnable inContext(Runnable job, AsyncContext kept) {
    return () -> {
      context = kept;
      job.run();
    };
  }

  public boolean hasJobs() {
    return !jobs.isEmpty();
  }

  /** False only if {@link #runJobs} would do nothing. */
  public boolean mayHaveJobs() {
    return mayHaveJobs;
  }

  /** Runs microtasks until none is left. If one throws, the rest stay queued. */
  public void runJobs() {
    if (!mayHaveJobs) {
      return;
    }

    AsyncContext outer = context;
    do {
      for (Runnable job = jobs.poll(); job != null; job = jobs.poll()) {
        interrupts.poll();
        resume(null);
        job.run();
      }
      if (afterJobs != null) {
        afterJobs.run();
      }
    } while (hasJobs());
    mayHaveJobs = afterJobs != null;
    context = outer;
  }

  /** Runs the action, then the microtasks that follow from it, while all others keep waiting. */
  public void runAlone(Runnable action) {
    ArrayDeque<Runnable> waiting = new ArrayDeque<>(jobs);
    jobs.clear();
    try {
      action.run();
      runJobs();
    } finally {
      waiting.reversed().forEach(jobs::addFirst);
      mayHaveJobs = true;
    }
  }

  /** Weak references let go here, each time the microtasks run out. The action may queue more. */
  public void setAfterJobs(Runnable action) {
    afterJobs = action;
    mayHaveJobs = true;
  }

  /** State or a host's hook that is kept for each agent, by its class; null until attached. */
  public <T> @Nullable T attachment(Class<T> type) {
    return type.cast(attachments.get(type));
  }

  public <T> T attach(Class<T> type, T state) {
    attachments.put(type, state);
    return state;
  }
}
