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
import dev.badak.runtime.event.EngineEvent.ValuePrinted;
import dev.badak.runtime.event.Location;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An event as a line for people, with any further lines indented. */
final class TraceText {
  private static final double MEGABYTE = 1 << 20;

  private TraceText() {}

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
          "[ic] %s: %s %s: %s -> %s, for %s"
              .formatted(e.where(), e.operation(), e.key(), e.from(), e.to(), e.shape());
      case InliningDecided e -> decision(e);
      case ShapeMade e ->
          "[shape] %s: %s, from #%d%s"
              .formatted(
                  place(e.where()),
                  e.shape(),
                  e.parent().id(),
                  e.replaces() == null ? "" : "; replaces #" + e.replaces().id());
      case ShapeAbandoned e ->
          "[dictionary] %s: %s: %s".formatted(place(e.where()), e.shape(), e.reason());
      case Parsed e ->
          "[parse] %s: %d characters in %s ms"
              .formatted(e.file(), e.source().length(), tenths(e.span().milliseconds()));
      case PhaseRan e ->
          "[loop] %s: %d callback%s in %s ms%s"
              .formatted(
                  e.phase(),
                  e.callbacks(),
                  e.callbacks() == 1 ? "" : "s",
                  tenths(e.span().milliseconds()),
                  e.idleMilliseconds() == 0
                      ? ""
                      : ", idle for " + tenths(e.idleMilliseconds()) + " ms");
      case JobRan e ->
          "[pool] %s on %s: %s ms, after %s ms in the queue"
              .formatted(
                  e.job(),
                  e.thread(),
                  tenths(e.span().milliseconds()),
                  tenths(e.queuedMilliseconds()));
      case Collected e ->
          "[gc] %s (%s): %s MB -> %s MB of %s MB in %s ms"
              .formatted(
                  e.collector(),
                  e.cause(),
                  tenths(e.bytesBefore() / MEGABYTE),
                  tenths(e.bytesAfter() / MEGABYTE),
                  tenths(e.heapBytes() / MEGABYTE),
                  tenths(e.span().milliseconds()));
      case Lowered e -> listing("[ast] " + e.where(), List.of(), SyntaxText.of(e.syntax()));
      case IrPrinted e ->
          e.stages().stream()
              .map(s -> listing("[ir] " + e.where() + " after " + s.name(), e.inlined(), s.text()))
              .collect(Collectors.joining("\n"));
      case ClassEmitted e ->
          listing("[bytecode] " + e.where(), e.inlined(), BytecodeText.of(e.classFile()));
      case ValuePrinted e -> e.text();
    };
  }

  private static String decision(InliningDecided e) {
    return "[%s] %s at %s: %s%s"
        .formatted(
            e.inlined() ? "inline" : "no inline",
            e.callee() == null ? "a call" : e.callee().name(),
            e.call(),
            e.reason(),
            e.call().function().equals(e.function().function())
                ? ""
                : list("compiling", List.of(e.function())));
  }

  private static String place(@Nullable Location where) {
    return where == null ? "the runtime" : where.toString();
  }

  private static String tenths(double number) {
    return String.format(Locale.ROOT, "%.1f", number);
  }

  private static String compiled(String what, String reason, int bytes, double milliseconds) {
    return "[opt] "
        + what
        + ": "
        + reason
        + "; "
        + bytes
        + " bytes in "
        + tenths(milliseconds)
        + " ms";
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

  private static String listing(String heading, List<Location> inlined, String text) {
    return heading + list("inlines", inlined) + "\n" + text.stripTrailing();
  }

  private static String list(String relation, List<Location> functions) {
    StringBuilder text = new StringBuilder();
    for (Location function : functions) {
      text.append("\n    ").append(relation).append(' ').append(function);
    }
    return text.toString();
  }
}
