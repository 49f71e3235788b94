package dev.badak.compiler.regex;

import dev.badak.runtime.event.EngineEvent;
import dev.badak.runtime.event.Events;
import dev.badak.stdlib.regex.CompiledPattern;
import dev.badak.stdlib.regex.Program;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One attempt to compile a pattern. Any thread runs it, and the JavaScript thread collects it. */
final class PatternCompilation implements Runnable, Supplier<@Nullable CompiledPattern> {
  /** HotSpot only interprets a method of this length, which is far slower than the matcher. */
  private static final int HUGE_METHOD = 8000;

  /** A longer program is not worth emitting, and its text might not fit in a class file. */
  private static final int MAX_WORDS = 16_000;

  private final Program program;
  private final String literal;
  private final String reason;
  private final Events events;
  private @Nullable CompiledPattern code;

  /** Set when the work is done, which publishes {@link #code}; cleared when it is announced. */
  private volatile @Nullable EngineEvent outcome;

  PatternCompilation(Program program, String literal, String reason, Events events) {
    this.program = program;
    this.literal = literal;
    this.reason = reason;
    this.events = events;
  }

  @Override
  public void run() {
    long start = System.nanoTime();
    try {
      PatternClass emitted = program.opening <= MAX_WORDS ? new PatternClass(program) : null;
      if (emitted == null || emitted.codeSize() >= HUGE_METHOD) {
        outcome = new EngineEvent.RegexNotOptimized(literal, "too large", null);
        return;
      }
      code = emitted.load();
      double milliseconds = (System.nanoTime() - start) / 1e6;
      outcome = new EngineEvent.RegexOptimized(literal, reason, emitted.codeSize(), milliseconds);
    } catch (ReflectiveOperationException | RuntimeException | LinkageError fault) {
      outcome = new EngineEvent.RegexNotOptimized(literal, "fault in the compiler", fault);
    }
  }

  @Override
  public @Nullable CompiledPattern get() {
    EngineEvent event = outcome;
    if (event == null) {
      return null;
    }
    events.emit(event);
    outcome = null;
    return code;
  }
}
