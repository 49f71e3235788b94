package dev.badak.runtime.event;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that an engine did. All but collections are delivered on its JavaScript thread. */
public sealed interface EngineEvent {
  /** How compiled code is entered. */
  enum Entry {
    CALL,
    LOOP,
    RESUMPTION,
    /** Some statements of a function that is too large to compile whole. */
    PART
  }

  /**
   * Compiled code was installed; {@code where} is the function, loop or suspension it starts at.
   */
  record Optimized(
      Location where,
      Entry entry,
      String reason,
      List<Location> inlined,
      int bytecodeSize,
      double milliseconds)
      implements EngineEvent {}

  /** The function stays interpreted. A cause means a fault in the compiler, not a limit. */
  record NotOptimized(Location where, String reason, @Nullable Throwable cause)
      implements EngineEvent {}

  /** A regular expression, given as a literal, now runs as bytecode. */
  record RegexOptimized(String literal, String reason, int bytecodeSize, double milliseconds)
      implements EngineEvent {}

  /** The regular expression stays interpreted. A cause means a fault in the compiler. */
  record RegexNotOptimized(String literal, String reason, @Nullable Throwable cause)
      implements EngineEvent {}

  /** A guard failed. The frames run from the innermost inlined function to the compiled one. */
  record Deoptimized(List<Location> frames, String reason) implements EngineEvent {}

  /** Compiled code was discarded. */
  record Invalidated(Location where, List<Location> inlined, String reason)
      implements EngineEvent {}

  /** An inline cache met a new shape; its state is given before and after. */
  record CacheChanged(
      Location where, String operation, String key, String from, String to, ShapeLabel shape)
      implements EngineEvent {}

  /** The compiler did or did not build a callee into a call; null if it knew of no one callee. */
  record InliningDecided(
      Location function, Location call, @Nullable Location callee, boolean inlined, String reason)
      implements EngineEvent {}

  /** A function's graph as it was built, or after a pass. */
  record Stage(String name, String text) {}

  record IrPrinted(Location where, List<Location> inlined, List<Stage> stages)
      implements EngineEvent {}

  @SuppressWarnings("ArrayRecordComponent") // No one compares these events, or changes the bytes.
  record ClassEmitted(Location where, List<Location> inlined, byte[] classFile)
      implements EngineEvent {}

  /** A text was parsed. It starts at {@code firstLine} of the file that it is named after. */
  record Parsed(String file, int firstLine, String source, Span span) implements EngineEvent {}

  /** A function is about to run for the first time; {@code syntax} is its syntax tree. */
  record Lowered(Location where, int lastLine, Record syntax) implements EngineEvent {}

  /** A hidden class grew a field. It {@code replaces} one whose field was too narrow, if any. */
  record ShapeMade(
      @Nullable Location where,
      ShapeLabel parent,
      String field,
      ShapeLabel shape,
      @Nullable ShapeLabel replaces)
      implements EngineEvent {}

  /** For the first time, an object of this hidden class became a dictionary. */
  record ShapeAbandoned(@Nullable Location where, ShapeLabel shape, String reason)
      implements EngineEvent {}

  /** A phase of the event loop ran callbacks, with microtasks counted among them, or waited. */
  record PhaseRan(String phase, Span span, long callbacks, double idleMilliseconds)
      implements EngineEvent {}

  /** A thread of the worker pool did a job, which had first waited for one to be free. */
  record JobRan(String job, String thread, Span span, double queuedMilliseconds)
      implements EngineEvent {}

  /** The JVM collected garbage. A host emits this, from any thread; sizes are of the whole heap. */
  record Collected(
      String collector, String cause, Span span, long bytesBefore, long bytesAfter, long heapBytes)
      implements EngineEvent {}

  /** A script called {@code %DebugPrint}. */
  record ValuePrinted(String text) implements EngineEvent {}
}
