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
import dev.badak.runtime.value.Symbol;
import dev.badak.stdlib.zone.DefaultZone;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * {@code process.env}: whatever is assigned to it becomes a string. The variables are in a
 * synchronized map, since threads may share them.
 */
public final class Environment extends JsObject {
  private static final String TIME_ZONE = "TZ";

  private final Map<String, String> variables;
  private final boolean setsTimeZone;

  Environment(Realm realm, Map<String, String> variables, boolean setsTimeZone) {
    super(realm.intrinsic(Intrinsic.OBJECT_PROTOTYPE));
    this.variables = variables;
    this.setsTimeZone = setsTimeZone;
  }

  /** What a synchronized map of variables holds at one moment. */
  public static Map<String, String> copyOf(Map<String, String> variables) {
    synchronized (variables) {
      return new LinkedHashMap<>(variables);
    }
  }

  @Override
  public @Nullable Descriptor getOwnProperty(Object key) {
    if (key instanceof Symbol) {
      return super.getOwnProperty(key);
    }
    String value = variables.get(key.toString());
    return value == null ? null : Descriptor.data(value, Attributes.ALL);
  }

  @Override
  public List<Object> ownKeys() {
    List<Object> keys = new ArrayList<>();
    for (String name : copyOf(variables).keySet()) {
      keys.add(Keys.of(name));
    }
    return keys;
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
    if (setsTimeZone && key.equals(TIME_ZONE)) {
      DefaultZone.of(Agent.current()).follow(null);
    }
    if (!(key instanceof Symbol)) {
      variables.remove(key.toString());
    }
    return true;
  }

  /** As in C, a name cannot be empty or hold '=', and a null character ends either string. */
  private boolean assign(Object key, Object value) {
    String name = upToNull(Conversions.toText(Keys.toValue(key)));
    String text = upToNull(Conversions.toText(value));
    if (name.isEmpty() || name.contains("=")) {
      return true;
    } else if (setsTimeZone && name.equals(TIME_ZONE)) {
      DefaultZone.of(Agent.current()).follow(text);
    }
    variables.put(name, text);
    return true;
  }

  private static String upToNull(String text) {
    int end = text.indexOf('\0');
    return end < 0 ? text : text.substring(0, end);
  }
}
