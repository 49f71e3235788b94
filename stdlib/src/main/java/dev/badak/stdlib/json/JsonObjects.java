package dev.badak.stdlib.json;

import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Layout;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.object.Shape;
import dev.badak.runtime.value.Numbers;
import org.jspecify.annotations.Nullable;

/**
 * Makes the objects of parsed JSON for one realm. Documents repeat a few names and a few sequences
 * of names, so it remembers both: an object like an earlier one is allocated in its final shape,
 * with no transitions. The tables are lossy; a collision only costs the slow path.
 */
final class JsonObjects {
  private static final int LONGEST_REMEMBERED_NAME = 64;

  /** An object with more members than this is taken to be a table. */
  private static final int MAX_FIELDS = 128;

  private final Realm realm;
  private final @Nullable String[] names = new String[1024];
  private final @Nullable Shape[] shapes = new Shape[256];

  private final @Nullable String[] successors = new String[256];
  private int last;

  private JsonObjects(Realm realm) {
    this.realm = realm;
  }

  static JsonObjects of(Realm realm) {
    JsonObjects known = realm.attachment(JsonObjects.class);
    return known != null ? known : realm.attach(JsonObjects.class, new JsonObjects(realm));
  }

  /** The name that last came after the one just met. */
  @Nullable String expectedName() {
    return successors[last];
  }

  String met(String name) {
    last = spread(name.hashCode()) & (successors.length - 1);
    return name;
  }

  /** A substring, given its hash code. */
  String name(String text, int start, int end, int hash) {
    int slot = spread(hash) & (names.length - 1);
    String known = names[slot];
    if (known != null && known.length() == end - start && text.startsWith(known, start)) {
      successors[last] = known;
      return met(known);
    }
    String name = text.substring(start, end);
    if (name.length() <= LONGEST_REMEMBERED_NAME) {
      names[slot] = name;
      return met(name);
    }
    return name;
  }

  /** The object for a range of alternating keys and values. */
  JsObject create(Object[] members, int from, int to) {
    int hash = 0;
    for (int i = from; i < to; i += 2) {
      hash = 31 * hash + members[i].hashCode();
    }
    int slot = spread(hash) & (shapes.length - 1);
    Shape known = shapes[slot];
    boolean alike = known != null && hasKeys(known, members, from, to);
    if (known != null && alike && !known.isDeprecated()) {
      JsObject object = known.allocate();
      if (fill(object, members, from, to)) {
        return object;
      }
    }
    // Keeping the layout has a field widen, where another layout would start a rival shape.
    JsObject object =
        build(
            known != null && alike ? known.layout : layoutFor(members, from, to),
            members,
            from,
            to);
    if (object.shape.dictionary == null && 2 * object.shape.fieldCount() == to - from) {
      shapes[slot] = object.shape;
    }
    return object;
  }

  private JsObject build(Layout layout, Object[] members, int from, int to) {
    JsObject object = Shape.root(realm.intrinsic(Intrinsic.OBJECT_PROTOTYPE), layout).allocate();
    for (int i = from; i < to; i += 2) {
      if (to - from > 2 * MAX_FIELDS) {
        object.expectComputedKey(members[i]);
      }
      object.put(members[i], members[i + 1]);
    }
    return object;
  }

  private static Layout layoutFor(Object[] members, int from, int to) {
    int numbers = 0;
    for (int i = from + 1; i < to; i += 2) {
      numbers += Numbers.isNumber(members[i]) ? 1 : 0;
    }
    return Layout.fitting((to - from) / 2 - numbers, numbers);
  }

  private static boolean hasKeys(Shape shape, Object[] members, int from, int to) {
    if (2 * shape.fieldCount() != to - from) {
      return false;
    }
    for (int i = from; i < to; i += 2) {
      if (!shape.field((i - from) >> 1).key.equals(members[i])) {
        return false;
      }
    }
    return true;
  }

  /** False if some field is too narrow for its value. */
  private static boolean fill(JsObject object, Object[] members, int from, int to) {
    for (int i = from; i < to; i += 2) {
      if (!object.shape.field((i - from) >> 1).initialize(object, members[i + 1])) {
        return false;
      }
    }
    return true;
  }

  private static int spread(int hash) {
    return hash ^ (hash >>> 10) ^ (hash >>> 20);
  }
}
