package dev.badak.interpreter.cache;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Cell;
import dev.badak.runtime.object.Lookup;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.speculation.Assumption;
import org.jspecify.annotations.Nullable;

/** The cache of a global variable: the cell of a top-level {@code let}, or of a global property. */
public final class GlobalCache {
  private static final Assumption ALWAYS = new Assumption();

  public final String name;
  private final Realm realm;
  private final boolean writes;
  private @Nullable Cell cell;
  private Assumption valid = ALWAYS;

  public GlobalCache(Realm realm, String name, boolean writes) {
    this.realm = realm;
    this.name = name;
    this.writes = writes;
  }

  /** The initialised cell that can be read or written directly, if there is one. */
  public @Nullable Cell cell() {
    if (cell == null || !valid.holds()) {
      Cell found = realm.lexical(name);
      valid = ALWAYS;
      Lookup lookup = found == null ? Lookup.from(realm.global, name) : null;
      if (lookup != null && (lookup.own() || !writes)) {
        found = lookup.cell();
        valid = lookup.valid();
      }
      cell =
          found != null
                  && found.value != null
                  && !found.has(Attributes.ACCESSOR)
                  && (!writes || found.has(Attributes.WRITABLE))
              ? found
              : null;
    }
    return cell;
  }

  /** What {@link #cell} relies on; null if it is certain. */
  public @Nullable Assumption reliance() {
    return valid == ALWAYS ? null : valid;
  }

  public Object read(boolean mayBeMissing) {
    Cell known = cell != null && valid.holds() ? cell : cell();
    if (known != null) {
      return known.get();
    } else if (realm.lexical(name) != null) {
      throw Bindings.uninitialized(name);
    } else if (realm.hasGlobal(name)) {
      return realm.global.get(name);
    } else if (mayBeMissing) {
      return UNDEFINED;
    }
    throw Bindings.undeclared(name);
  }

  public void write(Object value, boolean strict) {
    Cell known = cell != null && valid.holds() ? cell : cell();
    if (known != null) {
      known.set(value);
      return;
    }
    Cell lexical = realm.lexical(name);
    if (lexical != null) {
      throw lexical.value == null ? Bindings.uninitialized(name) : Bindings.constant();
    } else if (strict && !realm.hasGlobal(name)) {
      throw Bindings.undeclared(name);
    }
    Access.assign(realm, realm.global, name, value, strict);
  }
}
