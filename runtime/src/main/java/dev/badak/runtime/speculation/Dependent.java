package dev.badak.runtime.speculation;

/** Something that is right only while an {@link Assumption} holds. */
public interface Dependent {
  /** Called on the JavaScript thread, before any script can observe the change. */
  void invalidate(String reason);
}
