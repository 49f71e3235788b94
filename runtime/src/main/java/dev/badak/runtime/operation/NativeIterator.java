package dev.badak.runtime.operation;

import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import org.jspecify.annotations.Nullable;

/** A built-in iterator, which the engine steps without making result objects. */
public abstract class NativeIterator extends JsObject {
  /** The {@code next} method that {@link #step} stands in for. */
  private final JsFunction next;

  protected NativeIterator(JsObject prototype, JsFunction next) {
    super(prototype);
    this.next = next;
  }

  /** Whether calling {@code next} on the iterator is the same as stepping it. */
  public static boolean isSteppable(Object iterator, Object next) {
    return iterator instanceof NativeIterator own && own.next == next;
  }

  /** The next value, or null when there is none. */
  public abstract @Nullable Object step();
}
