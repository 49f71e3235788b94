package dev.badak.runtime.object;

import static java.util.Objects.requireNonNull;

import dev.badak.runtime.speculation.Assumption;
import dev.badak.runtime.value.Keys;
import org.jspecify.annotations.Nullable;

/**
 * Where a key is found, starting from one dictionary object and going up its prototypes. The answer
 * stands while {@code valid} holds, so a cache that has one need not visit the chain.
 *
 * @param cell null if no object of the chain has the key
 * @param own whether the first object has it
 */
public record Lookup(@Nullable Cell cell, boolean own, Assumption valid) {
  /** Null if an exotic object in the chain answers for the key itself. */
  public static @Nullable Lookup from(JsObject object, Object key) {
    if (object.intercepts(key)) {
      return null;
    }
    Dictionary dictionary = requireNonNull(object.shapeFor(key).dictionary);
    Lookup known = dictionary.knownLookup(key);
    if (known != null) {
      return known;
    }
    Cell cell = dictionary.find(key);
    boolean own = cell != null;
    Assumption valid = new Assumption();
    JsObject prototype = object.shape.prototype;
    if (!own && prototype != null && !Keys.isPrivate(key)) {
      Lookup inherited = from(prototype, key);
      if (inherited == null) {
        return null;
      }
      inherited.valid.register(valid);
      cell = inherited.cell;
    }
    Lookup lookup = new Lookup(cell, own, valid);
    dictionary.remember(key, lookup);
    return lookup;
  }
}
