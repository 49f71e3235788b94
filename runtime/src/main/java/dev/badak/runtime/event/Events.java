package dev.badak.runtime.event;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** An engine's listeners. Emitters ask {@link #wanted} first, so an unheard event costs nothing. */
public final class Events {
  private final Map<Class<?>, List<Consumer<EngineEvent>>> listeners = new HashMap<>();

  public <E extends EngineEvent> void listen(Class<E> type, Consumer<? super E> listener) {
    listeners
        .computeIfAbsent(type, key -> new ArrayList<>())
        .add(event -> listener.accept(type.cast(event)));
  }

  public boolean wanted(Class<? extends EngineEvent> type) {
    return !listeners.isEmpty() && listeners.containsKey(type);
  }

  public void emit(EngineEvent event) {
    for (Consumer<EngineEvent> listener : listeners.getOrDefault(event.getClass(), List.of())) {
      listener.accept(event);
    }
  }
}
