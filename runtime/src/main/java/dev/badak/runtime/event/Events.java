package dev.badak.runtime.event;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * An engine's listeners. Emitters ask {@link #wanted} first, so an unheard event is never made.
 * Listeners run one at a time, and are added and removed on the JavaScript thread.
 */
public final class Events {
  private record Listener(Predicate<Location> interest, Consumer<EngineEvent> action) {}

  /** The lists never change, so a listener may leave while it is being told. */
  private final Map<Class<?>, List<Listener>> listeners = new HashMap<>();

  /** Returns what ends the listening. */
  public <E extends EngineEvent> Runnable listen(Class<E> type, Consumer<? super E> action) {
    return listen(type, _ -> true, action);
  }

  /**
   * The same, for a listener that needs a costly event only about some functions. It is still told
   * of those that were made for others.
   */
  public synchronized <E extends EngineEvent> Runnable listen(
      Class<E> type, Predicate<Location> interest, Consumer<? super E> action) {
    Listener listener = new Listener(interest, event -> action.accept(type.cast(event)));
    listeners.put(type, Stream.concat(of(type).stream(), Stream.of(listener)).toList());
    return () -> remove(type, listener);
  }

  private synchronized void remove(Class<?> type, Listener listener) {
    List<Listener> rest = of(type).stream().filter(other -> other != listener).toList();
    listeners.compute(type, (_, _) -> rest.isEmpty() ? null : rest);
  }

  /** What every start runs asks this before {@link #wanted}, which loads the event's class. */
  public boolean hasListeners() {
    return !listeners.isEmpty();
  }

  public boolean wanted(Class<? extends EngineEvent> type) {
    return hasListeners() && listeners.containsKey(type);
  }

  public boolean wanted(Class<? extends EngineEvent> type, Location function) {
    return of(type).stream().anyMatch(listener -> listener.interest.test(function));
  }

  public synchronized void emit(EngineEvent event) {
    for (Listener listener : of(event.getClass())) {
      listener.action.accept(event);
    }
  }

  private List<Listener> of(Class<?> type) {
    return listeners.getOrDefault(type, List.of());
  }
}
