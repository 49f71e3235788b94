package dev.badak.node.trace;

import dev.badak.runtime.event.EngineEvent;
import dev.badak.runtime.event.EngineEvent.Stage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import jdk.jfr.AnnotationElement;
import jdk.jfr.Category;
import jdk.jfr.Event;
import jdk.jfr.EventFactory;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.Recording;
import jdk.jfr.StackTrace;
import jdk.jfr.ValueDescriptor;
import org.jspecify.annotations.Nullable;

/**
 * A Flight Recorder file, in which each kind of event is a type named {@code dev.badak.Kind}. Any
 * other recording of the same JVM gets the events too.
 */
final class FlightEvents implements AutoCloseable {
  private final Recording recording = new Recording();
  private final Map<Class<?>, EventFactory> factories = new HashMap<>();

  FlightEvents(Path file) throws IOException {
    recording.setDestination(file);
    recording.start();
  }

  void commit(EngineEvent source, Map<String, @Nullable Object> fields) {
    Map<String, Object> values = new LinkedHashMap<>();
    fields.forEach((name, value) -> values.put(name, flatten(value)));
    values.remove(EventFields.KIND);
    Event event =
        factories.computeIfAbsent(source.getClass(), type -> declare(type, values)).newEvent();
    int index = 0;
    for (Object value : values.values()) {
      event.set(index++, value);
    }
    event.commit();
  }

  /** The recorder's fields hold only primitives and text. */
  private static Object flatten(@Nullable Object value) {
    return switch (value) {
      case null -> "";
      case Double _, Boolean _ -> value;
      case Number count -> count.longValue();
      case Stage stage -> stage.name() + "\n" + stage.text();
      case List<?> list ->
          list.stream().map(item -> flatten(item).toString()).collect(Collectors.joining("\n"));
      default -> value.toString();
    };
  }

  private static EventFactory declare(Class<?> kind, Map<String, Object> example) {
    List<ValueDescriptor> fields = new ArrayList<>();
    example.forEach((name, value) -> fields.add(new ValueDescriptor(typeOf(value), name)));
    return EventFactory.create(
        List.of(
            new AnnotationElement(Name.class, "dev.badak." + kind.getSimpleName()),
            new AnnotationElement(Label.class, kind.getSimpleName()),
            new AnnotationElement(Category.class, new String[] {"Badak"}),
            new AnnotationElement(StackTrace.class, false)),
        fields);
  }

  private static Class<?> typeOf(Object value) {
    return switch (value) {
      case Double _ -> double.class;
      case Long _ -> long.class;
      case Boolean _ -> boolean.class;
      default -> String.class;
    };
  }

  /** Stopping writes the file. */
  @Override
  public void close() {
    recording.stop();
    recording.close();
    factories.values().forEach(EventFactory::unregister);
  }
}
