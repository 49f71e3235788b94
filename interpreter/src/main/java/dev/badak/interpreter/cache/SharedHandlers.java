package dev.badak.interpreter.cache;

import dev.badak.runtime.object.Shape;
import org.jspecify.annotations.Nullable;

/**
 * The handlers of every megamorphic site of an engine, by shape and key. A collision simply
 * replaces the older entry.
 */
public final class SharedHandlers {
  private static final int SIZE = 8192;

  /** Reads are at even places, and assignments at the odd places after them. */
  private @Nullable Handler[] table = new Handler[2];

  @Nullable Handler find(Shape shape, Object key, int keyHash, boolean writes) {
    Handler handler = table[index(shape, keyHash, writes)];
    return handler != null
            && handler.shape == shape
            && (handler.key == key || (key instanceof String name && name.equals(handler.key)))
        ? handler
        : null;
  }

  void put(Handler handler, int keyHash, boolean writes) {
    if (table.length < SIZE) {
      table = new Handler[SIZE];
    }
    table[index(handler.shape, keyHash, writes)] = handler;
  }

  private int index(Shape shape, int keyHash, boolean writes) {
    return (((System.identityHashCode(shape) ^ keyHash) << 1) | (writes ? 1 : 0))
        & (table.length - 1);
  }
}
