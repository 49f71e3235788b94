package dev.badak.stdlib.json;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Descriptor;
import dev.badak.runtime.object.EnumerableKeys;
import dev.badak.runtime.object.Equality;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Keys;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Passes every parsed value through a function (ECMA-262 #sec-internalizejsonproperty). */
final class Reviver {
  private final Realm realm;
  private final JsFunction function;

  Reviver(Realm realm, JsFunction function) {
    this.realm = realm;
    this.function = function;
  }

  Object revive(Parsed root) {
    JsObject holder = realm.newObject();
    holder.put("", root.value());
    return revive(holder, "", root);
  }

  private Object revive(JsObject holder, Object key, @Nullable Parsed parsed) {
    realm.agent.interrupts.poll();
    Object value = holder.get(key);
    // A value that the function has replaced meanwhile has no source.
    Parsed origin = parsed != null && Equality.sameValue(parsed.value(), value) ? parsed : null;
    JsObject context = realm.newObject();
    if (value instanceof JsObject object) {
      reviveMembers(object, origin == null ? Map.of() : origin.members());
    } else if (origin != null && origin.source() != null) {
      context.put("source", origin.source());
    }
    return function.call(holder, Keys.toValue(key), value, context);
  }

  private void reviveMembers(JsObject object, Map<Object, Parsed> origins) {
    if (JsArray.isArray(object)) {
      for (long i = 0, length = Access.lengthOfArrayLike(object); i < length; i++) {
        reviveMember(object, Keys.of(i), origins);
      }
    } else {
      for (Object key : EnumerableKeys.own(object)) {
        reviveMember(object, key, origins);
      }
    }
  }

  private void reviveMember(JsObject object, Object key, Map<Object, Parsed> origins) {
    Object revived = revive(object, key, origins.get(key));
    if (revived == UNDEFINED) {
      object.delete(key);
    } else {
      object.defineOwnProperty(key, Descriptor.data(revived, Attributes.ALL));
    }
  }
}
