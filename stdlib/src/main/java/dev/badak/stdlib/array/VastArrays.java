package dev.badak.stdlib.array;

import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Keys;
import java.util.List;

/** Copies and moves a range of many millions of holes by visiting only the elements among them. */
final class VastArrays {
  /** Stepping through a shorter range may well be quicker than listing the whole array's keys. */
  private static final long LEAST_RANGE = 1 << 22;

  private VastArrays() {}

  /** Whether the range is worth it, and no script could tell that its holes were passed over. */
  static boolean covers(Realm realm, JsObject object, long from, long count) {
    return count >= LEAST_RANGE
        && from + count <= Keys.MAX_INDEX + 1
        && object instanceof JsArray array
        && !array.isRestricted()
        && !array.isDense()
        && realm.agent.plainPrototypes.holds()
        && !array.isPrototype();
  }

  static void copy(JsObject source, long from, JsArray target, long to, long count) {
    for (long index : indicesIn(source, from, count)) {
      DenseArrays.define(target, to + index - from, source.get(index));
    }
  }

  static void move(Realm realm, JsObject array, long from, long to, long count) {
    List<Long> sources = indicesIn(array, from, count);
    List<Object> values = sources.stream().map(index -> array.get((long) index)).toList();
    for (long index : indicesIn(array, to, count)) {
      ArrayLikes.update(realm, array, index, null);
    }
    for (int i = 0; i < sources.size(); i++) {
      ArrayLikes.update(realm, array, to + sources.get(i) - from, values.get(i));
    }
  }

  private static List<Long> indicesIn(JsObject array, long from, long count) {
    return array.ownKeys().stream()
        .filter(key -> key instanceof Long index && index >= from && index < from + count)
        .map(Long.class::cast)
        .toList();
  }
}
