package dev.badak.node.trace;

import dev.badak.runtime.event.EngineEvent;
import dev.badak.runtime.event.EngineEvent.CacheChanged;
import dev.badak.runtime.event.EngineEvent.ClassEmitted;
import dev.badak.runtime.event.EngineEvent.Collected;
import dev.badak.runtime.event.EngineEvent.Deoptimized;
import dev.badak.runtime.event.EngineEvent.InliningDecided;
import dev.badak.runtime.event.EngineEvent.Invalidated;
import dev.badak.runtime.event.EngineEvent.IrPrinted;
import dev.badak.runtime.event.EngineEvent.JobRan;
import dev.badak.runtime.event.EngineEvent.Lowered;
import dev.badak.runtime.event.EngineEvent.NotOptimized;
import dev.badak.runtime.event.EngineEvent.Optimized;
import dev.badak.runtime.event.EngineEvent.Parsed;
import dev.badak.runtime.event.EngineEvent.PhaseRan;
import dev.badak.runtime.event.EngineEvent.RegexNotOptimized;
import dev.badak.runtime.event.EngineEvent.RegexOptimized;
import dev.badak.runtime.event.EngineEvent.ShapeAbandoned;
import dev.badak.runtime.event.EngineEvent.ShapeMade;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The flags that print some of the engine's events. */
public enum Trace {
  OPT("--trace-opt", "each function or pattern that is compiled, or cannot be"),
  DEOPT("--trace-deopt", "each failed guard, and each piece of discarded code"),
  IC("--trace-ic", "each shape that an inline cache learns"),
  SHAPES("--trace-shapes", "each new hidden class"),
  INLINING("--trace-inlining", "each call that is inlined or not, and why"),
  PARSE("--trace-parse", "each text that is parsed"),
  LOOP("--trace-loop", "each phase of the event loop that runs a callback or waits"),
  POOL("--trace-pool", "each job of the worker pool"),
  GC("--trace-gc", "each garbage collection, with the size of the heap"),
  AST("--print-ast", "the syntax tree of each function, at its first call"),
  IR("--print-ir", "the compiler's graph of each function that it compiles"),
  BYTECODE("--print-bytecode", "the JVM bytecode of each compiled function");

  public final String flag;
  public final String help;

  Trace(String flag, String help) {
    this.flag = flag;
    this.help = help;
  }

  public static @Nullable Trace named(String flag) {
    for (Trace trace : values()) {
      if (trace.flag.equals(flag)) {
        return trace;
      }
    }
    return null;
  }

  List<Class<? extends EngineEvent>> events() {
    return switch (this) {
      case OPT ->
          List.of(
              Optimized.class, NotOptimized.class, RegexOptimized.class, RegexNotOptimized.class);
      case DEOPT -> List.of(Deoptimized.class, Invalidated.class);
      case IC -> List.of(CacheChanged.class);
      case SHAPES -> List.of(ShapeMade.class, ShapeAbandoned.class);
      case INLINING -> List.of(InliningDecided.class);
      case PARSE -> List.of(Parsed.class);
      case LOOP -> List.of(PhaseRan.class);
      case POOL -> List.of(JobRan.class);
      case GC -> List.of(Collected.class);
      case AST -> List.of(Lowered.class);
      case IR -> List.of(IrPrinted.class);
      case BYTECODE -> List.of(ClassEmitted.class);
    };
  }
}
