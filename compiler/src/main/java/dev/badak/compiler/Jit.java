package dev.badak.compiler;

import static java.util.Objects.requireNonNull;

import dev.badak.compiler.builder.GraphBuilder;
import dev.badak.compiler.builder.Splitting;
import dev.badak.compiler.code.CompiledFunction;
import dev.badak.compiler.code.ExitPoint;
import dev.badak.compiler.codegen.Preloading;
import dev.badak.interpreter.execution.CodePosition;
import dev.badak.interpreter.execution.EntryPoint;
import dev.badak.interpreter.execution.Frame;
import dev.badak.interpreter.execution.FunctionTemplate;
import dev.badak.interpreter.execution.Tiering;
import dev.badak.interpreter.statement.Loop;
import dev.badak.runtime.event.EngineEvent;
import dev.badak.runtime.event.Events;
import dev.badak.runtime.event.Location;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.object.Agent;
import dev.badak.runtime.option.JitMode;
import dev.badak.runtime.option.Option;
import dev.badak.runtime.option.Options;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Decides when to compile, installs the results, and discards code whose guesses have failed.
 *
 * <p>Everything here runs on the JavaScript thread. The compiler's thread only finishes {@link
 * Compilation}s and queues them; they are collected the next time anything gets hot.
 */
public final class Jit implements Tiering, CompiledFunction.Observer {
  /** How long a function runs on between looks for its finished code. */
  private static final int WAITING_BUDGET = 20;

  /** With more than this many waiting, a hot function asks again later: the hottest ask soonest. */
  private static final int MAX_WAITING = 6;

  /**
   * Any compilation costs as much as one of this many more operations, so a small function must run
   * more often to repay it. By then its callers may have inlined it.
   */
  private static final int FIXED_COST = 150;

  private static final int LEAST_SIZE = 15;

  private static final int STRESS_THRESHOLD = 2;

  /** Stress mode forces exits in this many compilations of each entry. */
  private static final int STRESSED_COMPILATIONS = 3;

  private static final int STRESS_METHOD_SIZE = 1000;

  /** With this many functions and loops, a script is likely to need the compiler soon. */
  private static final int ENTRIES_OF_A_PROGRAM = 3;

  /** See {@link #sweep}. */
  private static final int INSTALLS_PER_SWEEP = 1024;

  private static final int INSTALLS_PER_SURVIVOR = 8;

  private static final int MAX_SPLITS = 3;

  private static final long COMPILER_STACK_BYTES = 16 << 20;

  /** What is remembered about an entry point. */
  private static final class History {
    int compilations;
    int polls;
    int splits;
    boolean waiting;

    /** Whether its budget allows for its size. */
    boolean weighed;

    /** What the compiler's thread is to do; see {@link Threads#run}. */
    @Nullable Runnable task;

    boolean tooLargeToInline;
    boolean hadMisfit;
    @Nullable Splitting splitting;

    /** The share of the function that the splitting aims to leave in one piece. */
    double share = 1;

    /** Whether a test asked for its code, and so expects one failed check to discard it. */
    boolean forced;
  }

  private final Events events;
  private final Options options;
  private final JitMode mode;
  private final int threshold;
  private final Queue<Compilation> finished = new ConcurrentLinkedQueue<>();
  private final Map<Class<?>, WeakReference<CompiledFunction>> byClass = new WeakHashMap<>();

  private int waiting;
  private int entries;
  private int installsSinceSweep;

  public Jit(Agent agent) {
    this.events = agent.events;
    this.options = agent.options;
    this.mode = options.jit();
    this.threshold =
        mode == JitMode.EAGER
            ? 0
            : mode == JitMode.STRESS ? STRESS_THRESHOLD : options.count(Option.TIER_UP_THRESHOLD);
  }

  @Override
  public int initialBudget() {
    if (++entries == ENTRIES_OF_A_PROGRAM) {
      Preloading.start();
    }
    return threshold;
  }

  @Override
  public void hot(EntryPoint entry) {
    collect();
    if (entry.compiled() != null) {
      return;
    }
    History history = historyOf(entry);
    boolean isLoop = entry.kind == EngineEvent.Entry.LOOP;
    boolean forced = isLoop ? entry.template.forcesLoops : entry.forced;
    if (entry.barred || entry.template.entry.barred) {
      entry.barred = true;
      entry.budget = Integer.MAX_VALUE;
    } else if (forced) {
      entry.forced = false;
      entry.template.forcesLoops = false;
      history.forced = true;
      compile(entry, "requested", true);
    } else if (isLoop && !options.isOn(Option.OSR)) {
      entry.budget = Integer.MAX_VALUE;
    } else if (mode == JitMode.AUTO && entry.kind == EngineEvent.Entry.CALL && !history.weighed) {
      history.weighed = true;
      entry.budget = extraBudget(entry.template);
    } else if (history.waiting || waiting > MAX_WAITING) {
      entry.budget = history.waiting ? WAITING_BUDGET : threshold / 4;
    } else if (!isLoop || isLongRunning(entry, history)) {
      compile(
          entry,
          mode == JitMode.EAGER ? "eager mode" : isLoop ? "hot loop" : "hot function",
          mode != JitMode.AUTO);
    }
  }

  private int extraBudget(FunctionTemplate function) {
    try {
      int size = Math.max(GraphBuilder.sizeOf(function), LEAST_SIZE);
      return Math.clamp((long) threshold * FIXED_COST / size, 0, Integer.MAX_VALUE);
    } catch (StackOverflowError tooDeep) {
      return 0;
    }
  }

  private boolean isLongRunning(EntryPoint loop, History history) {
    int needed = mode == JitMode.AUTO ? options.count(Option.OSR_THRESHOLD) : 0;
    Frame frame = requireNonNull(loop.template.machine.top());
    history.polls++;
    return (long) history.polls * (Loop.POLL_MASK + 1) >= needed && frame.backEdges >= needed / 2;
  }

  private void compile(EntryPoint entry, String reason, boolean atOnce) {
    StackRoom.ensureAmple();
    History history = historyOf(entry);
    boolean speculates =
        options.isOn(Option.SPECULATION)
            && entry.template.entry.calls > 0
            && (mode != JitMode.EAGER || history.forced);
    GraphBuilder.Settings settings =
        new GraphBuilder.Settings(
            speculates,
            mode == JitMode.STRESS
                && !history.forced
                && history.compilations < STRESSED_COMPILATIONS,
            !history.hadMisfit,
            options.count(Option.MAX_INLINED_SIZE),
            history.tooLargeToInline || !options.isOn(Option.INLINING)
                ? 0
                : options.count(Option.INLINING_BUDGET),
            history.splitting);
    entry.budget = WAITING_BUDGET;
    Compilation compilation;
    try {
      compilation =
          new Compilation(entry, settings, reason, atOnce, maxSize(history, atOnce), this);
    } catch (StackOverflowError tooDeep) {
      entry.budget = Math.max(threshold, WAITING_BUDGET);
      return;
    } catch (RuntimeException | LinkageError | AssertionError fault) {
      giveUp(entry, "fault in the compiler", fault);
      return;
    }
    if (atOnce || options.isOn(Option.DETERMINISTIC)) {
      compilation.finish();
      install(compilation);
      return;
    }
    history.task =
        () -> {
          compilation.finish();
          finished.add(compilation);
        };
    Threads.run(new WeakReference<>(history.task));
    history.waiting = true;
    waiting++;
  }

  /** Stress mode splits much sooner. Code that is demanded is in the end taken at any size. */
  private int maxSize(History history, boolean demanded) {
    if (demanded && history.splits == MAX_SPLITS) {
      return Compilation.MAX_METHOD;
    }
    return mode == JitMode.STRESS && !history.forced && history.compilations == 1
        ? STRESS_METHOD_SIZE
        : options.count(Option.MAX_METHOD_SIZE);
  }

  private void collect() {
    while (!finished.isEmpty()) {
      StackRoom.ensureAmple();
      Compilation compilation = finished.remove();
      historyOf(compilation.entry).waiting = false;
      historyOf(compilation.entry).task = null;
      waiting--;
      install(compilation);
    }
  }

  private void install(Compilation compilation) {
    EntryPoint entry = compilation.entry;
    History history = historyOf(entry);
    CompiledFunction code = compilation.code;
    List<FunctionTemplate> inlined = List.copyOf(compilation.graph.inlined);
    compilation.graph.decisions.forEach(events::emit);
    if (!compilation.stages.isEmpty()) {
      events.emit(new EngineEvent.IrPrinted(entry.location(), locate(inlined), compilation.stages));
    }
    if (compilation.classFile != null) {
      events.emit(
          new EngineEvent.ClassEmitted(entry.location(), locate(inlined), compilation.classFile));
    }
    if (code == null && compilation.fault == null && shrink(compilation, history)) {
      compile(entry, compilation.reason, compilation.atOnce);
    } else if (code == null) {
      giveUp(
          entry,
          compilation.fault == null ? "too large" : "fault in the compiler",
          compilation.fault);
    } else if (compilation.isCurrent()) {
      if (entry.compiled() instanceof CompiledFunction replaced) {
        replaced.discarded.set(true);
      }
      if (mode == JitMode.AUTO) {
        sweep();
      }
      compilation.graph.assumptions.forEach(assumption -> assumption.register(code));
      byClass.put(code.getClass(), new WeakReference<>(code));
      history.compilations++;
      entry.install(code);
      if (events.wanted(EngineEvent.Optimized.class)) {
        events.emit(
            new EngineEvent.Optimized(
                entry.location(),
                entry.kind,
                compilation.reason,
                locate(inlined),
                compilation.codeSize,
                compilation.nanoseconds / 1e6));
      }
    }
  }

  /**
   * Code keeps the objects that it names alive, and they may lead to older code, and so on without
   * end. So once a program has made and dropped far more code than it has, the rest goes too. What
   * is still hot is compiled again, which adds an eighth to the compiler's work at most.
   */
  private void sweep() {
    if (++installsSinceSweep
        >= Math.max(INSTALLS_PER_SWEEP, INSTALLS_PER_SURVIVOR * byClass.size())) {
      installsSinceSweep = 0;
      for (WeakReference<CompiledFunction> known : List.copyOf(byClass.values())) {
        CompiledFunction code = known.get();
        if (code != null) {
          code.invalidate("most other code has died");
        }
      }
    }
  }

  /** Arranges for the next attempt to be smaller; false if it cannot be. */
  private static boolean shrink(Compilation tooLarge, History history) {
    if (!history.tooLargeToInline && !tooLarge.graph.inlined.isEmpty()) {
      history.tooLargeToInline = true;
      return true;
    } else if (++history.splits > MAX_SPLITS) {
      return false;
    }
    history.tooLargeToInline = true;
    history.share *= tooLarge.fittingShare();
    history.splitting = new Splitting(tooLarge.entry, tooLarge.speculates, history.share);
    return true;
  }

  private void giveUp(EntryPoint entry, String reason, @Nullable Throwable fault) {
    entry.barred = true;
    events.emit(new EngineEvent.NotOptimized(entry.location(), reason, fault));
  }

  /**
   * Leaving compiled code is cheap, and new bytecode starts cold in HotSpot. So code stays until it
   * has been left often, and even then runs on until its replacement is ready.
   */
  @Override
  public void exited(CompiledFunction code, ExitPoint exit) {
    EntryPoint entry = code.entry;
    History history = historyOf(entry);
    if (!exit.taken) {
      exit.taken = true;
      if (events.wanted(EngineEvent.Deoptimized.class)) {
        events.emit(
            new EngineEvent.Deoptimized(
                exit.origin.frames().stream().map(CodePosition::location).toList(), exit.reason));
      }
    }
    collect();
    long tolerance =
        history.forced
            ? 0
            : mode != JitMode.AUTO
                ? 1
                : (long) options.count(Option.DEOPT_TOLERANCE)
                    << Math.min(history.compilations - 1, 8);
    if (code.discarded.isRaised() || history.waiting || code.exitCount++ < tolerance) {
      return;
    }
    code.exitCount = 0;
    for (ExitPoint taken : code.exits()) {
      if (taken.taken && taken.learn != null) {
        taken.learn.run();
      }
    }
    if (mode == JitMode.AUTO && !history.forced && !entry.barred) {
      compile(entry, "deoptimized too often", false);
    } else {
      code.invalidate(exit.reason);
    }
  }

  @Override
  public void invalidated(CompiledFunction code, String reason) {
    EntryPoint entry = code.entry;
    History history = historyOf(entry);
    entry.install(null);
    entry.budget =
        history.forced
            ? options.count(Option.TIER_UP_THRESHOLD)
            : threshold / 4 * history.compilations + threshold % 4;
    history.forced = false;
    history.polls = 0;
    if (events.wanted(EngineEvent.Invalidated.class)) {
      events.emit(new EngineEvent.Invalidated(entry.location(), locate(code.inlined), reason));
    }
  }

  @Override
  public void misfit(CompiledFunction code) {
    historyOf(code.entry).hadMisfit = true;
    code.invalidate("argument of another kind");
  }

  @Override
  public boolean hasCompiled() {
    return !byClass.isEmpty();
  }

  @Override
  public List<CodePosition> framesOf(StackWalker.StackFrame frame) {
    Class<?> type = frame.getDeclaringClass();
    WeakReference<CompiledFunction> known =
        type.getSuperclass() == CompiledFunction.class ? byClass.get(type) : null;
    CompiledFunction code = known == null ? null : known.get();
    return code == null ? List.of() : code.framesAt(frame.getLineNumber());
  }

  private static History historyOf(EntryPoint entry) {
    if (entry.history == null) {
      entry.history = new History();
    }
    return (History) entry.history;
  }

  private static List<Location> locate(List<FunctionTemplate> functions) {
    return functions.stream().map(function -> function.entry.location()).toList();
  }

  /** Shared by all engines. The threads end when they are idle, and need no shutting down. */
  private static final class Threads {
    private static final int COUNT = Math.max(1, Runtime.getRuntime().availableProcessors() / 2);

    static final ThreadPoolExecutor POOL =
        new ThreadPoolExecutor(
            COUNT,
            COUNT,
            2,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            Thread.ofPlatform()
                .name("badak-compiler")
                .daemon()
                .inheritInheritableThreadLocals(false)
                .stackSize(COMPILER_STACK_BYTES)
                .factory());

    static {
      POOL.allowCoreThreadTimeOut(true);
    }

    /** Weakly, so that the queue neither holds nor works for an engine that is gone. */
    static void run(WeakReference<Runnable> task) {
      POOL.execute(
          () -> {
            Runnable wanted = task.get();
            if (wanted != null) {
              wanted.run();
            }
          });
    }
  }
}
