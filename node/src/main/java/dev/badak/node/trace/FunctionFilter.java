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
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The functions that {@code --trace-filter} names. A star stands for any text. */
public final class FunctionFilter {
  private final List<Pattern> patterns = new ArrayList<>();

  public FunctionFilter(List<String> values) {
    for (String value : values) {
      for (String name : value.split(",", -1)) {
        patterns.add(Pattern.compile(Pattern.quote(name.strip()).replace("*", "\\E.*\\Q")));
      }
    }
  }

  public boolean isEmpty() {
    return patterns.isEmpty();
  }

  public boolean matches(@Nullable Location place) {
    return isEmpty()
        || (place != null && patterns.stream().anyMatch(p -> p.matcher(place.name()).matches()));
  }

  /** An event that belongs to no function always passes. */
  boolean admits(EngineEvent event) {
    return switch (event) {
      case Optimized e -> matches(e.where()) || matchesAny(e.inlined());
      case NotOptimized e -> matches(e.where());
      case Deoptimized e -> matchesAny(e.frames());
      case Invalidated e -> matches(e.where()) || matchesAny(e.inlined());
      case CacheChanged e -> matches(e.where());
      case InliningDecided e -> matches(e.function()) || matches(e.call()) || matches(e.callee());
      case IrPrinted e -> matches(e.where());
      case ClassEmitted e -> matches(e.where());
      case Lowered e -> matches(e.where());
      case ShapeMade e -> matches(e.where());
      case ShapeAbandoned e -> matches(e.where());
      case RegexOptimized _, RegexNotOptimized _ -> isEmpty();
      case Parsed _, PhaseRan _, JobRan _, Collected _, ValuePrinted _ -> true;
    };
  }

  private boolean matchesAny(List<Location> places) {
    return places.stream().anyMatch(this::matches);
  }
}
