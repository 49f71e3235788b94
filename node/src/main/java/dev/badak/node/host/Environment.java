package dev.badak.node.host;

import dev.badak.node.error.NodeErrors;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Descriptor;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Keys;
import java.util.Map;

/** {@code process.env}: whatever is assigned to it becomes a string. */
final class Environment extends JsObject {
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
  public boolean defineOwnProperty(Object key, Descriptor descriptor) {
    if (descriptor.isAccessor()) {
      throw NodeErrors.typeError(
          "ERR_INVALID_OBJECT_DEFINE_PROPERTY",
          "'process.env' does not accept an accessor(getter/setter) descriptor");
    }
    Object name = Keys.of(Conversions.toText(Keys.toValue(key)));
    return super.defineOwnProperty(
        name, Descriptor.data(Conversions.toText(descriptor.stored()), Attributes.ALL));
  }
}
