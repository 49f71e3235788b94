package dev.badak.runtime.event;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that an engine did. Events are delivered on its JavaScript thread. */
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
  record CacheChanged(Location where, String operation, String key, String from, String to)
      implements EngineEvent {}

  record IrPrinted(Location where, List<Location> inlined, String text) implements EngineEvent {}

  record BytecodePrinted(Location where, List<Location> inlined, String text)
      implements EngineEvent {}
}
