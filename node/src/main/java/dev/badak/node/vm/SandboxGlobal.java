package dev.badak.node.vm;

import dev.badak.runtime.object.Descriptor;
import dev.badak.runtime.object.HostGlobal;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.value.Keys;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The global object of a context, whose variables are the properties of the object that the program
 * gave. Its own storage lies behind that, and holds the built-ins and the names that were declared.
 */
final class SandboxGlobal extends HostGlobal {
  private final JsObject sandbox;

  SandboxGlobal(JsObject prototype, JsObject sandbox) {
    super(prototype);
    this.sandbox = sandbox;
  }

  @Override
  public boolean intercepts(Object key) {
    return !Keys.isPrivate(key);
  }

  @Override
  public boolean isExotic() {
    return true;
  }

  /** What the sandbox inherits is a variable too. */
  @Override
  protected boolean binds(String name) {
    return sandbox.has(name) || has(name);
  }

  @Override
  public @Nullable Descriptor getOwnProperty(Object key) {
    Descriptor given = intercepts(key) ? sandbox.getOwnProperty(key) : null;
    return given != null ? given : super.getOwnProperty(key);
  }

  @Override
  public Object get(Object key, Object receiver) {
    if (!intercepts(key) || !sandbox.has(key)) {
      return super.get(key, receiver);
    }
    Object value = sandbox.get(key);
    // Inside, the sandbox is known only as the global object.
    return value == sandbox ? this : value;
  }

  @Override
  public boolean set(Object key, Object value, Object receiver) {
    if (receiver != this || !intercepts(key)) {
      return super.set(key, value, receiver);
    }
    Descriptor behind = super.getOwnProperty(key);
    return (behind == null || behind.writable()) && sandbox.set(key, value, sandbox);
  }

  @Override
  public boolean defineOwnProperty(Object key, Descriptor descriptor) {
    Descriptor behind = super.getOwnProperty(key);
    if (!intercepts(key)) {
      return super.defineOwnProperty(key, descriptor);
    } else if (behind == null || sandbox.hasOwn(key)) {
      return sandbox.defineOwnProperty(key, descriptor);
    }
    return descriptor.mayReplace(behind)
        && sandbox.defineOwnProperty(key, descriptor.appliedTo(behind));
  }

  @Override
  public boolean delete(Object key) {
    Descriptor behind = super.getOwnProperty(key);
    return (behind == null || behind.configurable())
        && sandbox.delete(key)
        && (behind == null || super.delete(key));
  }

  @Override
  public List<Object> ownKeys() {
    List<Object> given = sandbox.ownKeys();
    List<Object> keys = super.ownKeys();
    keys.removeAll(new HashSet<>(given));
    keys.addAll(given);
    keys.sort(
        Comparator.comparingInt(key -> key instanceof Long ? 0 : key instanceof String ? 1 : 2));
    return keys;
  }

  /** The sandbox could still grow. */
  @Override
  public boolean preventExtensions() {
    return false;
  }
}
