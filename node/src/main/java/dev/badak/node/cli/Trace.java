package dev.badak.node.cli;

import dev.badak.node.host.Output;
import dev.badak.runtime.event.EngineEvent;
import dev.badak.runtime.event.EngineEvent.BytecodePrinted;
import dev.badak.runtime.event.EngineEvent.CacheChanged;
import dev.badak.runtime.event.EngineEvent.Deoptimized;
import dev.badak.runtime.event.EngineEvent.Invalidated;
import dev.badak.runtime.event.EngineEvent.IrPrinted;
import dev.badak.runtime.event.EngineEvent.NotOptimized;
import dev.badak.runtime.event.EngineEvent.Optimized;
import dev.badak.runtime.event.EngineEvent.RegexNotOptimized;
import dev.badak.runtime.event.EngineEvent.RegexOptimized;
import dev.badak.runtime.event.Events;
import dev.badak.runtime.event.Location;
import dev.badak.runtime.interrupt.StackRoom;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The flags that print some of the engine's events. */
enum Trace {
  OPT("--trace-opt", "each function or pattern that is compiled, or cannot be"),
  DEOPT("--trace-deopt", "each failed guard, and each piece of discarded code"),
  IC("--trace-ic", "each change in the state of an inline cache"),
  IR("--print-ir", "the compiler's graph of each function that it compiles"),
  BYTECODE("--print-bytecode", "the JVM bytecode of each compiled function");

  final String flag;
  final String help;

  Trace(String flag, String help) {
    this.flag = flag;
    this.help = help;
  }

  static @Nullable Trace named(String flag) {
    for (Trace trace : values()) {
      if (trace.flag.equals(flag)) {
        return trace;
      }
    }
    return null;
  }

  void listen(Events events, Output output) {
    List<Class<? extends EngineEvent>> types =
        switch (this) {
          case OPT ->
              List.of(
                  Optimized.class,
                  NotOptimized.class,
                  RegexOptimized.class,
                  RegexNotOptimized.class);
          case DEOPT -> List.of(Deoptimized.class, Invalidated.class);
          case IC -> List.of(CacheChanged.class);
          case IR -> List.of(IrPrinted.class);
          case BYTECODE -> List.of(BytecodePrinted.class);
        };
    for (Class<? extends EngineEvent> type : types) {
      events.listen(
          type,
          event -> {
            StackRoom.ensureAmple();
            output.write(describe(event) + "\n");
          });
    }
  }

  static String describe(EngineEvent event) {
    return switch (event) {
      case Optimized e ->
          compiled(e.where() + entry(e.entry()), e.reason(), e.bytecodeSize(), e.milliseconds())
              + list("inlines", e.inlined());
      case NotOptimized e -> declined(e.where().toString(), e.reason(), e.cause());
      case RegexOptimized e ->
          compiled(e.literal(), e.reason(), e.bytecodeSize(), e.milliseconds());
      case RegexNotOptimized e -> declined(e.literal(), e.reason(), e.cause());
      case Deoptimized e ->
          "[deopt] "
              + e.frames().getFirst()
              + ": "
              + e.reason()
              + list("inlined in", e.frames().subList(1, e.frames().size()));
      case Invalidated e ->
          "[invalidate] " + e.where() + ": " + e.reason() + list("inlines", e.inlined());
      case CacheChanged e ->
          "[ic] %s: %s %s: %s -> %s".formatted(e.where(), e.operation(), e.key(), e.from(), e.to());
      case IrPrinted e -> listing("ir", e.where(), e.inlined(), e.text());
      case BytecodePrinted e -> listing("bytecode", e.where(), e.inlined(), e.text());
    };
  }

  private static String compiled(String what, String reason, int bytes, double milliseconds) {
    return String.format(
        Locale.ROOT, "[opt] %s: %s; %d bytes in %.1f ms", what, reason, bytes, milliseconds);
  }

  private static String declined(String what, String reason, @Nullable Throwable cause) {
    return "[no opt] " + what + ": " + reason + (cause == null ? "" : "; " + cause);
  }

  private static String entry(EngineEvent.Entry entry) {
    return switch (entry) {
      case CALL -> "";
      case PART -> " in part";
      case LOOP -> " at a running loop";
      case RESUMPTION -> " at a resumption";
    };
  }

  private static String listing(String kind, Location where, List<Location> inlined, String text) {
    return "[" + kind + "] " + where + list("inlines", inlined) + "\n" + text.stripTrailing();
  }

  private static String list(String relation, List<Location> functions) {
    StringBuilder text = new StringBuilder();
    for (Location function : functions) {
      text.append("\n    ").append(relation).append(' ').append(function);
    }
    return text.toString();
  }
}
