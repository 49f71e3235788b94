package dev.badak.node.clone;

import dev.badak.runtime.object.Realm;

/** Something on its way between threads. It holds no object of an engine. */
@FunctionalInterface
public interface Parcel {
  /** The value that it becomes. Called on the thread of the realm. */
  Object open(Realm realm);

  /** Gives back what it carries, since nobody will open it. Any thread may call this. */
  default void discard() {}
}
