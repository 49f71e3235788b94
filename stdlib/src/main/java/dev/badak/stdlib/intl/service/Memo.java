package dev.badak.stdlib.intl.service;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.object.Realm;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/**
 * An agent's recently used formatters, collators and parsed tags. ICU takes far longer to make one
 * than to use it, and programs ask for the same few again and again.
 */
public final class Memo {
  private static final int CAPACITY = 256;

  private final Map<Class<?>, LinkedHashMap<Object, Object>> tables = new HashMap<>();

  private Memo() {}

  /** The value of a type that was made for an equal key, or else a new one. */
  public static <V> V get(Realm realm, Class<V> type, Object key, Supplier<V> maker) {
    Memo memo = realm.agent.attachment(Memo.class);
    if (memo == null) {
      memo = realm.agent.attach(Memo.class, new Memo());
    }
    LinkedHashMap<Object, Object> table =
        memo.tables.computeIfAbsent(type, _ -> new LinkedHashMap<>(16, 0.75f, true));
    Object known = table.get(key);
    if (known != null) {
      return type.cast(known);
    }
    StackRoom.ensureAmple();
    V made = maker.get();
    table.put(key, made);
    if (table.size() > CAPACITY) {
      table.pollFirstEntry();
    }
    return made;
  }

  /** For {@code toLocaleString} and its kin: skips reading arguments when no script could tell. */
  public static <V> V forCall(
      Realm realm, Class<V> type, Object locales, Object options, Supplier<V> maker) {
    return isPlainCall(locales, options) ? get(realm, type, locales, maker) : maker.get();
  }

  /** Whether these arguments always mean the same, and reading them runs no script. */
  public static boolean isPlainCall(Object locales, Object options) {
    return options == UNDEFINED && (locales == UNDEFINED || locales instanceof String);
  }
}
