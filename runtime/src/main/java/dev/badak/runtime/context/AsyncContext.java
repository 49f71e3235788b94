package dev.badak.runtime.context;

import org.jspecify.annotations.Nullable;

/**
 * An immutable map from keys, compared by identity, to the values that callbacks inherit. Null is
 * the empty one, so a program that sets no value copies a null and never loads this class.
 *
 * <p>Whatever takes a callback keeps {@code agent.context}, and hands it to {@code agent.resume}
 * just before the call.
 */
public final class AsyncContext {
  private final Object key;
  private final Object value;
  private final @Nullable AsyncContext rest;

  private AsyncContext(Object key, Object value, @Nullable AsyncContext rest) {
    this.key = key;
    this.value = value;
    this.rest = rest;
  }

  public static @Nullable Object get(@Nullable AsyncContext context, Object key) {
    for (AsyncContext entry = context; entry != null; entry = entry.rest) {
      if (entry.key == key) {
        return entry.value;
      }
    }
    return null;
  }

  /** Drops the key's old value, so a long chain of callbacks keeps nothing that it cannot read. */
  public static AsyncContext with(@Nullable AsyncContext context, Object key, Object value) {
    return new AsyncContext(key, value, without(context, key));
  }

  public static @Nullable AsyncContext without(@Nullable AsyncContext context, Object key) {
    if (get(context, key) == null) {
      return context;
    }
    AsyncContext others = null;
    for (AsyncContext entry = context; entry != null; entry = entry.rest) {
      if (entry.key != key) {
        others = new AsyncContext(entry.key, entry.value, others);
      }
    }
    return others;
  }
}
