package dev.badak.node.clone;

import dev.badak.runtime.buffer.JsArrayBuffer;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;

/** The objects that a program has said must not be cloned, or not transferred. */
final class Marks {
  final Set<Object> uncloneable = Collections.newSetFromMap(new WeakHashMap<>());
  final Set<Object> untransferable = Collections.newSetFromMap(new WeakHashMap<>());

  /** The names of the platform's classes that have no tag, by their prototypes. */
  final Map<JsObject, Object> untagged = new HashMap<>();

  static Marks of(Realm realm) {
    Marks marks = realm.agent.attachment(Marks.class);
    return marks != null ? marks : realm.agent.attach(Marks.class, new Marks());
  }

  @Builtin(name = "markAsUncloneable")
  static void markAsUncloneable(Realm realm, Object self, Object value) {
    if (value instanceof JsObject && !(value instanceof JsArrayBuffer)) {
      of(realm).uncloneable.add(value);
    }
  }

  @Builtin(name = "markAsUntransferable")
  static void markAsUntransferable(Realm realm, Object self, Object value) {
    if (value instanceof JsArrayBuffer memory) {
      memory.pinned = true;
    } else if (value instanceof JsObject) {
      of(realm).untransferable.add(value);
    }
  }

  @Builtin(name = "isUntransferable")
  static boolean isUntransferable(Realm realm, Object self, Object value) {
    return value instanceof JsArrayBuffer memory
        ? memory.pinned
        : of(realm).untransferable.contains(value);
  }

  @Builtin(name = "nameClass")
  static void nameClass(Realm realm, Object self, Object prototype, Object name) {
    of(realm).untagged.put((JsObject) prototype, name);
  }
}
