package dev.badak.node.host;

import dev.badak.node.error.NodeErrors;
import dev.badak.runtime.object.Agent;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Descriptor;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Keys;
import dev.badak.stdlib.zone.DefaultZone;
import java.util.Map;

/** {@code process.env}: whatever is assigned to it becomes a string. */
final class Environment extends JsObject {
  private static final String TIME_ZONE = "TZ";

  private Environment(JsObject prototype) {
    super(prototype);
  }

  static JsObject create(Realm realm, Map<String, String> variables) {
    JsObject environment = new Environment(realm.intrinsic(Intrinsic.OBJECT_PROTOTYPE));
    for (Map.Entry<String, String> variable : variables.entrySet()) {
      Object key = Keys.of(variable.getKey());
      environment.expectComputedKey(key);
      environment.put(key, variable.getValue());
    }
    return environment;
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
  public boolean preventExtensions() {
    return false;
  }

  @Override
  public boolean set(Object key, Object value, Object receiver) {
    return receiver == this ? assign(key, value) : super.set(key, value, receiver);
  }

  @Override
  public boolean defineOwnProperty(Object key, Descriptor descriptor) {
    boolean isPlain = descriptor.configurable() && descriptor.writable() && descriptor.enumerable();
    if (!isPlain) {
      throw NodeErrors.typeError(
          "ERR_INVALID_OBJECT_DEFINE_PROPERTY",
          descriptor.isAccessor()
              ? "'process.env' does not accept an accessor(getter/setter) descriptor"
              : "'process.env' only accepts a configurable, writable, and enumerable data"
                  + " descriptor");
    }
    return assign(key, descriptor.stored());
  }

  @Override
  public boolean delete(Object key) {
    if (key.equals(TIME_ZONE)) {
      DefaultZone.of(Agent.current()).follow(null);
    }
    return super.delete(key);
  }

  /** As in C, a name cannot be empty or hold '=', and a null character ends either string. */
  private boolean assign(Object key, Object value) {
    String name = upToNull(Conversions.toText(Keys.toValue(key)));
    String text = upToNull(Conversions.toText(value));
    if (name.isEmpty() || name.contains("=")) {
      return true;
    } else if (name.equals(TIME_ZONE)) {
      DefaultZone.of(Agent.current()).follow(text);
    }
    return super.defineOwnProperty(Keys.of(name), Descriptor.data(text, Attributes.ALL));
  }

  private static String upToNull(String text) {
    int end = text.indexOf('\0');
    return end < 0 ? text : text.substring(0, end);
  }
}
