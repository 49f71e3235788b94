package dev.badak.stdlib.weak;

import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Symbol;
import java.util.HashMap;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The contents of a {@code WeakMap} or {@code WeakSet}.
 *
 * <p>The JVM has no ephemerons: in a table with weak keys, a value that refers to its own key would
 * keep both for ever. So the table is turned inside out. Each key holds its values, under a private
 * name that all tables share, and they die with it.
 *
 * <pre>
 *   key → Holder → Entry → value
 *                    ┆ weakly
 *                    table
 * </pre>
 *
 * <p>When the table dies first, the collector hands over those of its entries whose keys still
 * live, and they are unlinked. Two cycles remain that only ephemerons could break: a value that
 * refers to its table lasts as long as its key, and one that refers to its symbol key as long as
 * its table.
 */
final class WeakEntries {
  private static final Symbol HOLDER = Symbol.privateName("weak entries");

  private final Liveness liveness;

  /** Names this table among a key's entries without keeping it alive. */
  private final Object name = new Object();

  /** A symbol has no properties, so it is an ordinary weak key. */
  private @Nullable Map<Symbol, Object> bySymbol;

  WeakEntries(Realm realm) {
    this.liveness = Liveness.of(realm.agent);
  }

  /** Null if the key is absent, as any value that cannot be a key is. */
  @Nullable Object get(Object key) {
    if (key instanceof JsObject object) {
      Entry entry = entryOn(object);
      return entry == null ? null : entry.value;
    }
    return bySymbol != null && key instanceof Symbol symbol ? bySymbol.get(symbol) : null;
  }

  /** The key must be one that can be held weakly. */
  void put(Object key, Object value) {
    if (key instanceof JsObject object) {
      putOn(object, value);
      return;
    }
    if (bySymbol == null) {
      bySymbol = new WeakHashMap<>();
    }
    bySymbol.put((Symbol) key, value);
  }

  boolean remove(Object key) {
    if (key instanceof JsObject object) {
      Entry entry = entryOn(object);
      if (entry != null) {
        entry.unlink();
      }
      return entry != null;
    }
    return bySymbol != null && key instanceof Symbol symbol && bySymbol.remove(symbol) != null;
  }

  private @Nullable Entry entryOn(JsObject key) {
    return key.ownStored(HOLDER) instanceof Holder holder ? holder.find(name) : null;
  }

  private void putOn(JsObject key, Object value) {
    Holder holder = (Holder) key.ownStored(HOLDER);
    if (holder == null) {
      holder = new Holder();
      key.put(HOLDER, holder, Attributes.WRITABLE);
    }
    Entry entry = holder.find(name);
    if (entry != null) {
      entry.value = value;
    } else {
      // A script that never yields must not pile up the entries of dead tables either.
      liveness.sweep();
      holder.add(new Entry(this, holder, value));
    }
  }

  private static final class Entry extends Liveness.Watch {
    final Object tableName;
    final Holder holder;
    Object value;

    Entry(WeakEntries table, Holder holder, Object value) {
      super(table, table.liveness);
      this.tableName = table.name;
      this.holder = holder;
      this.value = value;
    }

    void unlink() {
      if (holder.first == this) {
        holder.first = null;
      } else if (holder.others != null) {
        holder.others.remove(tableName, this);
      }
    }

    @Override
    void collected() {
      unlink();
    }
  }

  /** The entries of one key. Most keys are in a single table. */
  private static final class Holder {
    @Nullable Entry first;
    @Nullable Map<Object, Entry> others;

    @Nullable Entry find(Object tableName) {
      if (first != null && first.tableName == tableName) {
        return first;
      }
      return others == null ? null : others.get(tableName);
    }

    void add(Entry entry) {
      if (first == null) {
        first = entry;
        return;
      }
      if (others == null) {
        others = new HashMap<>(4);
      }
      others.put(entry.tableName, entry);
    }
  }
}
