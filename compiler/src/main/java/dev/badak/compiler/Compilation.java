package dev.badak.compiler;

import dev.badak.compiler.builder.GraphBuilder;
import dev.badak.compiler.code.CompiledFunction;
import dev.badak.compiler.codegen.ClassEmitter;
import dev.badak.compiler.ir.BasicBlock;
import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.GraphPrinter;
import dev.badak.compiler.ir.GraphVerifier;
import dev.badak.compiler.pass.Pass;
import dev.badak.interpreter.execution.EntryPoint;
import dev.badak.interpreter.execution.Frame;
import dev.badak.runtime.event.EngineEvent;
import dev.badak.runtime.event.Events;
import dev.badak.runtime.speculation.Assumption;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.LimitExceededException;
import org.objectweb.asm.MethodTooLargeException;

/** One attempt to compile an entry point: its graph, and then what became of it. */
final class Compilation {
  /** HotSpot only interprets a longer method, unless it is told otherwise. */
  private static final int HUGE_METHOD = 8000;

  /** The most that a class file can hold. */
  static final int MAX_METHOD = 0xFFFF;

  /** Values take over three bytes each, on average, and usually about six. */
  private static final int MOST_VALUES = MAX_METHOD / 3;

  private static final int BYTES_PER_VALUE = 6;

  final EntryPoint entry;
  final Graph graph;
  final String reason;

  /** Whether the JavaScript thread waits for it. */
  final boolean atOnce;

  /** With {@link #MAX_METHOD}, the code is wanted even if HotSpot will not compile it. */
  private final int maxSize;

  final boolean speculates;

  private final @Nullable GraphPrinter printer;
  private final boolean keepsClass;
  private final CompiledFunction.Observer observer;

  @Nullable CompiledFunction code;
  @Nullable Throwable fault;
  final List<EngineEvent.Stage> stages = new ArrayList<>();
  byte @Nullable [] classFile;
  int codeSize;
  long nanoseconds;

  /** Builds the graph, on the JavaScript thread. */
  Compilation(
      EntryPoint entry,
      GraphBuilder.Settings settings,
      String reason,
      boolean atOnce,
      int maxSize,
      CompiledFunction.Observer observer) {
    long start = System.nanoTime();
    Events events = entry.template.realm.agent.events;
    this.entry = entry;
    this.reason = reason;
    this.atOnce = atOnce;
    this.maxSize = maxSize;
    this.speculates = settings.speculates();
    this.observer = observer;
    this.printer =
        events.wanted(EngineEvent.IrPrinted.class)
                && events.wanted(EngineEvent.IrPrinted.class, entry.location())
            ? new GraphPrinter()
            : null;
    this.keepsClass = events.wanted(EngineEvent.ClassEmitted.class);
    Frame running = entry.template.machine.top();
    boolean inLoop =
        entry.kind == EngineEvent.Entry.LOOP
            && running != null
            && running.template == entry.template
            && entry.compiled() == null;
    this.graph = GraphBuilder.build(entry, settings, inLoop ? running : null);
    this.nanoseconds = System.nanoTime() - start;
  }

  /** Optimises, emits and loads, on any thread. With neither code nor a fault, it was too large. */
  void finish() {
    long start = System.nanoTime();
    try {
      print(Pass.BUILDING);
      for (Pass pass : Pass.pipeline()) {
        pass.run(graph);
        assert GraphVerifier.verify(graph);
        print(pass.name());
      }
      emit();

    } catch (ClassEmitter.TooLarge tooLarge) {
      codeSize = tooLarge.codeSize;
    } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError failure) {
      // Naming ASM's exceptions in a catch clause would load them at every start.
      if (failure instanceof MethodTooLargeException
          || failure instanceof ClassTooLargeException
          || failure instanceof LimitExceededException
          || failure instanceof StackOverflowError) {
        codeSize = MAX_METHOD;
      } else {
        fault = failure;
      }
    }
    nanoseconds += System.nanoTime() - start;
  }

  /** Assigning locals takes quadratic time and space, so a graph that cannot fit is not tried. */
  private void emit() {
    int values = 0;
    for (BasicBlock block : graph.blocks) {
      values += block.values.size();
    }
    if (values > MOST_VALUES) {
      codeSize = values * BYTES_PER_VALUE;
      return;
    }
    ClassEmitter emitter = new ClassEmitter(graph, observer, size -> size <= sizeLimit(size));
    codeSize = emitter.codeSize();
    classFile = keepsClass ? emitter.classFile() : null;
    code = emitter.load();
  }

  private void print(String stage) {
    if (printer != null) {
      stages.add(new EngineEvent.Stage(stage, printer.print(graph)));
    }
  }

  private int sizeLimit(int size) {
    return (size <= HUGE_METHOD || maxSize == MAX_METHOD || HotSpot.COMPILES_HUGE_METHODS)
        ? maxSize
        : Math.min(maxSize, HUGE_METHOD);
  }

  /** How much of a function that was too large would fit, with room for the calls to the rest. */
  double fittingShare() {
    return 0.6 * Math.min(1, (double) sizeLimit(codeSize) / codeSize);
  }

  /** Whether everything that the graph assumed still holds. */
  boolean isCurrent() {
    for (Assumption assumption : graph.assumptions) {
      if (!assumption.holds()) {
        return false;
      }
    }
    return true;
  }

  /** Asked only once a method is huge, since the management classes are slow to load. */
  private static final class HotSpot {
    static final boolean COMPILES_HUGE_METHODS =
        ManagementFactory.getRuntimeMXBean()
            .getInputArguments()
            .contains("-XX:-DontCompileHugeMethods");
  }
}
