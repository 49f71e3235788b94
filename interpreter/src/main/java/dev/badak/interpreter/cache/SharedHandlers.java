package dev.badak.interpreter.cache;

import dev.badak.runtime.object.Shape;
import dev.badak.runtime.option.Option;
import dev.badak.runtime.option.Options;
import org.jspecify.annotations.Nullable;

/**
 * The handlers of every megamorphic site of an engine, by shape and key. A collision simply
 * replaces the older entry.
 */
public final class SharedHandlers {
  /** Whether any site may cache, and how many shapes before it comes here. */
  final boolean isOn;

  final int maxShapes;

  /** A power of two. */
  private final int size;

  /** Reads are at even places, and assignments at the odd places after them. */
  private @Nullable Handler[] table = new Handler[2];

  public SharedHandlers(Options options) {
    isOn = options.isOn(Option.INLINE_CACHES);
    maxShapes = options.count(Option.MAX_SHAPES);
    size = Integer.highestOneBit(options.count(Option.SHARED_CACHE_SIZE));
  }

  @Nullable Handler find(Shape shape, Object key, int keyHash, boolean writes) {
    Handler handler = table[index(shape, keyHash, writes)];
    return handler != null
            && handler.shape == shape
            && (handler.key == key || (key instanceof String name && name.equals(handler.key)))
        ? handler
        : null;
  }

  void put(Handler handler, int keyHash, boolean writes) {
    if (table.length < size) {
      table = new Handler[size];
    }
    handler.shape.hash = System.identityHashCode(handler.shape);
    table[index(handler.shape, keyHash, writes)] = handler;
  }

  private int index(Shape shape, int keyHash, boolean writes) {
    return (((shape.hash ^ keyHash) << 1) | (writes ? 1 : 0)) & (table.length - 1);
  }
}
