package dev.badak.node.port;

import static dev.badak.runtime.object.Conversions.toBoolean;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.clone.Message;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;

/** {@link Port}s, for the parts that are written in JavaScript. */
public final class PortBinding {
  private PortBinding() {}

  public static JsObject create(Realm realm) {
    JsObject binding = realm.newObject();
    PortBindingTable.install(realm, binding);
    return binding;
  }

  /** The two ends of a channel. */
  @Builtin(name = "createPair")
  static Object createPair(Realm realm, Object self) {
    Mailbox first = new Mailbox();
    return JsArray.of(realm, first.open(realm), first.newPeer().open(realm));
  }

  /** Closes the port, and gives another for the same end. */
  @Builtin(name = "renew")
  static Object renew(Realm realm, Object self, Object port) {
    return ((Port) port).depart().open(realm);
  }

  @Builtin(name = "listen")
  static void listen(Realm realm, Object self, Object port, Object listener) {
    ((Port) port).setListener((JsFunction) listener);
  }

  @Builtin(name = "setStarted")
  static void setStarted(Realm realm, Object self, Object port, Object isStarted) {
    ((Port) port).setStarted(toBoolean(isStarted));
  }

  @Builtin(name = "setRef")
  static void setRef(Realm realm, Object self, Object port, Object isWanted) {
    if (toBoolean(isWanted)) {
      ((Port) port).liveness.ref();
    } else {
      ((Port) port).liveness.unref();
    }
  }

  @Builtin(name = "hasRef")
  static boolean hasRef(Realm realm, Object self, Object port) {
    return ((Port) port).isOpen() && ((Port) port).liveness.hasRef();
  }

  @Builtin(name = "isOpen")
  static boolean isOpen(Realm realm, Object self, Object port) {
    return ((Port) port).isOpen();
  }

  /** The transfers are an array or undefined. */
  @Builtin(name = "send")
  static void send(Realm realm, Object self, Object port, Object value, Object transfers) {
    ((Port) port).send(Message.pack(realm, value, transfers));
  }

  /** An object whose {@code message} is the oldest one, or undefined. */
  @Builtin(name = "take")
  static Object take(Realm realm, Object self, Object port) {
    Object value = ((Port) port).take();
    if (value == null) {
      return UNDEFINED;
    }
    JsObject result = realm.newObject();
    result.put("message", value);
    return result;
  }

  @Builtin(name = "close")
  static void close(Realm realm, Object self, Object port) {
    ((Port) port).close();
  }

  /** What carries an open file in a message. It arrives as the descriptor's number. */
  @Builtin(name = "carryDescriptor")
  static Object carryDescriptor(Realm realm, Object self, Object descriptor) {
    return new CarriedDescriptor(realm, (Integer) descriptor);
  }
}
