package dev.badak.test262.run;

import dev.badak.embed.Engine;
import dev.badak.runtime.event.EngineEvent;
import dev.badak.runtime.event.Events;
import dev.badak.runtime.event.Location;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Listens to the engines of one run for what the compiler did, and for its faults. */
final class CompilerWatch {
  private static final Pattern DYNAMIC_SCOPE =
      Pattern.compile("'with'|with statement|uses with|direct eval");

  private final Set<Location> compiled = new HashSet<>();
  private final Map<Location, String> declined = new LinkedHashMap<>();
  private @Nullable String fault;

  void observe(Engine engine) {
    Events events = engine.agent().events;
    events.listen(EngineEvent.Optimized.class, this::optimized);
    events.listen(EngineEvent.NotOptimized.class, this::notOptimized);
    events.listen(
        EngineEvent.RegexNotOptimized.class, event -> noteFault(event.literal(), event.cause()));
  }

  synchronized @Nullable String fault() {
    return fault;
  }

  synchronized Tiering tiering() {
    List<String> interpreted = new ArrayList<>();
    declined.forEach(
        (where, reason) -> {
          if (!compiled.contains(where)) {
            interpreted.add(where + ": " + reason);
          }
        });
    return new Tiering(compiled.size(), interpreted);
  }

  private synchronized void optimized(EngineEvent.Optimized event) {
    Location where = event.where();
    if (event.entry() != EngineEvent.Entry.LOOP && !Harness.contains(where)) {
      // A coroutine is compiled once for each place it resumes at. Counting it by name can only
      // understate the share.
      compiled.add(
          event.entry() == EngineEvent.Entry.CALL
              ? where
              : new Location(where.function(), where.file(), 0, 0));
    }
  }

  private synchronized void noteFault(String unit, @Nullable Throwable cause) {
    if (cause != null && fault == null) {
      fault = "the compiler failed on " + unit + ": " + Execution.describeFault(cause);
    }
  }

  private synchronized void notOptimized(EngineEvent.NotOptimized event) {
    noteFault(event.where().toString(), event.cause());
    if (!Harness.contains(event.where()) && !DYNAMIC_SCOPE.matcher(event.reason()).find()) {
      declined.put(event.where(), event.reason());
    }
  }
}
