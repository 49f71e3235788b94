package dev.badak.runtime.exotic;

import dev.badak.runtime.object.Descriptor;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.value.Keys;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A proxy whose target is not callable. Only private names are stored in the proxy itself. */
final class PlainProxy extends JsObject implements Revocable {
  private @Nullable Traps traps;

  PlainProxy(Traps traps) {
    super((JsObject) null);
    this.traps = traps;
  }

  @Override
  public @Nullable JsObject target() {
    return traps == null ? null : traps.target();
  }

  @Override
  public @Nullable JsObject handler() {
    return traps == null ? null : traps.handler();
  }

  @Override
  public void revoke() {
    traps = null;
  }

  @Override
  public boolean intercepts(Object key) {
    return !Keys.isPrivate(key);
  }

  @Override
  public boolean isExotic() {
    return true;
  }

  @Override
  public @Nullable JsObject getPrototypeOf() {
    return Traps.getPrototypeOf(traps);
  }

  @Override
  public boolean setPrototypeOf(@Nullable JsObject prototype) {
    return Traps.setPrototypeOf(traps, prototype);
  }

  @Override
  public boolean isExtensible() {
    return Traps.isExtensible(traps);
  }

  @Override
  public boolean preventExtensions() {
    return Traps.preventExtensions(traps);
  }

  @Override
  public @Nullable Descriptor getOwnProperty(Object key) {
    return intercepts(key) ? Traps.getOwnProperty(traps, key) : super.getOwnProperty(key);
  }

  @Override
  public boolean defineOwnProperty(Object key, Descriptor descriptor) {
    return intercepts(key)
        ? Traps.defineOwnProperty(traps, key, descriptor)
        : super.defineOwnProperty(key, descriptor);
  }

  @Override
  public boolean has(Object key) {
    return intercepts(key) ? Traps.has(traps, key) : super.has(key);
  }

  @Override
  public Object get(Object key, Object receiver) {
    return intercepts(key) ? Traps.get(traps, key, receiver) : super.get(key, receiver);
  }

  @Override
  public boolean set(Object key, Object value, Object receiver) {
    return intercepts(key)
        ? Traps.set(traps, key, value, receiver)
        : super.set(key, value, receiver);
  }

  @Override
  public boolean delete(Object key) {
    return intercepts(key) ? Traps.delete(traps, key) : super.delete(key);
  }

  @Override
  public List<Object> ownKeys() {
    return Traps.ownKeys(traps);
  }
}
