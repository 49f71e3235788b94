package dev.badak.node.process;

import dev.badak.runtime.object.Deferred;
import dev.badak.runtime.object.JsObject;
import org.jspecify.annotations.Nullable;

/**
 * An object whose class is written in JavaScript, and is not loaded while a program uses only the
 * members that the object has from the start. Until then it has no prototype.
 */
abstract class LateObject extends JsObject implements Deferred {
  private boolean isPending;

  LateObject() {
    super((JsObject) null);
  }

  /** Gives it its prototype and the rest of its properties. */
  abstract void complete();

  /** Follows the first members. A prototype must have been used as one, or it would be exotic. */
  final void postponeTheRest() {
    defer(this);
    isPending = true;
  }

  @Override
  public final void defineOn(JsObject self) {
    isPending = false;
    complete();
  }

  /** So that a compiled {@code instanceof} does not take the missing prototype for the end. */
  @Override
  public final boolean isExotic() {
    return isPending;
  }

  @Override
  public final @Nullable JsObject getPrototypeOf() {
    return materialized().prototype;
  }

  @Override
  public final boolean setPrototypeOf(@Nullable JsObject prototype) {
    materialized();
    return super.setPrototypeOf(prototype);
  }

  @Override
  public final boolean delete(Object key) {
    materialized();
    return super.delete(key);
  }
}
