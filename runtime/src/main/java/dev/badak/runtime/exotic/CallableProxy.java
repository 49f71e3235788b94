package dev.badak.runtime.exotic;

import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Descriptor;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Keys;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The twin of {@link PlainProxy} for a callable target, since only a JsFunction is callable. */
final class CallableProxy extends JsFunction implements Revocable {
  private static final Code TRAPPED = new Trapped();

  private final boolean constructor;
  private @Nullable Traps traps;

  CallableProxy(Realm realm, Traps traps, boolean constructor) {
    super((JsObject) null, realm, TRAPPED);
    this.traps = traps;
    this.constructor = constructor;
  }

  @Override
  public boolean isConstructor() {
    return constructor;
  }

  @Override
  public Realm functionRealm() {
    return ((JsFunction) Traps.live(traps, "GetFunctionRealm").target()).functionRealm();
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

  private static final class Trapped extends Code {
    @Override
    public Object callN(JsFunction callee, Object self, Object[] arguments) {
      return Traps.apply(((CallableProxy) callee).traps, self, arguments);
    }

    @Override
    public JsObject construct(JsFunction callee, JsFunction newTarget, Object[] arguments) {
      return Traps.construct(((CallableProxy) callee).traps, newTarget, arguments);
    }
  }
}
