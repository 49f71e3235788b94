package dev.badak.node.console;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Strings;
import java.util.HashMap;
import java.util.Map;

/** The diagnostics channels that hear a method's arguments, from when a program first listens. */
final class Channels {
  private final Map<String, JsObject> byMethod = new HashMap<>();

  private Channels() {}

  @Builtin(name = "announceTo")
  static void announceTo(Realm realm, Object self, Object method, Object channel) {
    Channels channels = realm.attachment(Channels.class);
    if (channels == null) {
      channels = realm.attach(Channels.class, new Channels());
    }
    channels.byMethod.put(Strings.flat(method), (JsObject) channel);
  }

  /** Returns the arguments as the subscribers have left them. */
  static Object[] announce(Realm realm, String method, Object[] arguments) {
    Channels channels = realm.attachment(Channels.class);
    JsObject channel = channels == null ? null : channels.byMethod.get(method);
    if (channel == null) {
      return arguments;
    }
    JsArray message = JsArray.of(realm, arguments.clone());
    Access.invoke(realm, channel, "publish", message);
    return Access.listFromArrayLike(message);
  }
}
