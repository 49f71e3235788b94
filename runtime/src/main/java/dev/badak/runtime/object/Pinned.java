package dev.badak.runtime.object;

import java.lang.ref.WeakReference;

/** A weak reference that also holds its object, and so is never cleared. */
final class Pinned<T> extends WeakReference<T> {
  private final T object;

  Pinned(T object) {
    super(object);
    this.object = object;
  }

  @Override
  public T get() {
    return object;
  }
}
