package dev.badak.runtime.object;

/** Properties that an object gets only when something first asks about them. */
public interface Deferred {
  /** Whether the key may be among them. */
  boolean covers(Object key);

  void defineOn(JsObject object);
}
