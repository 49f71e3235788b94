package dev.badak.node.context;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.context.AsyncContext;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;

/** The agent's {@link AsyncContext}, for the parts that are written in JavaScript. */
public final class ContextBinding {
  private ContextBinding() {}

  public static JsObject create(Realm realm) {
    JsObject binding = realm.newObject();
    ContextBindingTable.install(realm, binding);
    return binding;
  }

  @Builtin(name = "get")
  static Object get(Realm realm, Object self, Object key, Object fallback) {
    Object value = AsyncContext.get(realm.agent.context, key);
    return value == null ? fallback : value;
  }

  @Builtin(name = "set")
  static void set(Realm realm, Object self, Object key, Object value) {
    realm.agent.context = AsyncContext.with(realm.agent.context, key, value);
  }

  @Builtin(name = "remove")
  static void remove(Realm realm, Object self, Object key) {
    realm.agent.context = AsyncContext.without(realm.agent.context, key);
  }

  /** The current context, as a value that only {@link #exchange} can use. */
  @Builtin(name = "capture")
  static Object capture(Realm realm, Object self) {
    AsyncContext context = realm.agent.context;
    return context == null ? UNDEFINED : new Captured(context);
  }

  /** Makes a captured context current, and returns the one that was. */
  @Builtin(name = "exchange")
  static Object exchange(Realm realm, Object self, Object captured) {
    Object previous = capture(realm, self);
    realm.agent.context = captured instanceof Captured holder ? holder.context : null;
    return previous;
  }

  /** A number that changes whenever another callback begins. */
  @Builtin(name = "callbackCount")
  static long callbackCount(Realm realm, Object self) {
    return realm.agent.callbackCount();
  }

  private static final class Captured extends JsObject {
    final AsyncContext context;

    Captured(AsyncContext context) {
      super((JsObject) null);
      this.context = context;
    }
  }
}
