package dev.badak.node.trace;

import dev.badak.runtime.event.EngineEvent;
import dev.badak.runtime.event.EngineEvent.Lowered;
import dev.badak.runtime.event.EngineEvent.Parsed;
import dev.badak.runtime.event.Span;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An event as named values, for the formats that programs read. */
final class EventFields {
  static final String KIND = "event";
  static final String TIME = "time";

  private EventFields() {}

  /** Times are in milliseconds since {@code origin}; that of an event with a span is its start. */
  static Map<String, @Nullable Object> of(EngineEvent event, long origin) {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put(KIND, event.getClass().getSimpleName());
    fields.put(TIME, (System.nanoTime() - origin) / 1e6);
    Records.fieldsOf((Record) event)
        .forEach(
            (name, value) -> {
              if (value instanceof Span span) {
                fields.put(TIME, (span.start() - origin) / 1e6);
                fields.put("milliseconds", span.milliseconds());
              } else if (value instanceof byte[] classFile) {
                fields.put("bytecode", BytecodeText.of(classFile));
              } else if (event instanceof Lowered lowered && value == lowered.syntax()) {
                fields.put(name, SyntaxText.of(lowered.syntax()));
              } else if (event instanceof Parsed parsed && name.equals("source")) {
                fields.put("characters", parsed.source().length());
              } else {
                fields.put(name, value);
              }
            });
    return fields;
  }
}
