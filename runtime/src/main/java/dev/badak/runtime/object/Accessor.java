package dev.badak.runtime.object;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import org.jspecify.annotations.Nullable;

/** What an accessor property stores in place of a value. */
public record Accessor(@Nullable JsFunction getter, @Nullable JsFunction setter) {
  /** The value of a property that stores {@code stored}, as read from the receiver. */
  public static Object resolve(Object stored, Object receiver) {
    if (stored instanceof Accessor accessor) {
      return accessor.getter == null ? UNDEFINED : accessor.getter.call(receiver);
    }
    return stored;
  }
}
