package dev.badak.interpreter.cache;

import dev.badak.runtime.buffer.ElementType;
import dev.badak.runtime.buffer.JsTypedArray;
import dev.badak.runtime.object.Elements;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.speculation.Assumption;
import org.jspecify.annotations.Nullable;

/**
 * The feedback of an access with a computed key: which kinds of element it met, or which name. A
 * site that only ever meets one name caches it as if the name were written there.
 *
 * @param <C> the cache for that name
 */
public abstract class KeyedCache<C extends PropertyCache> {
  public static final int INTS = 1;
  public static final int DOUBLES = 2;
  public static final int REFERENCES = 4;
  public static final int BOOLEANS = 2048;
  public static final int DENSE = INTS | DOUBLES | REFERENCES | BOOLEANS;
  public static final int TYPED = 8;
  public static final int STRING = 16;

  /** An index with no element in a dense store: a hole, out of range, or in a slower one. */
  public static final int MISSING = 32;

  public static final int ONE_NAME = 64;
  public static final int OTHER = 128;

  /** A stored value that was not an int, or not a number. */
  public static final int STORED_DOUBLE = 256;

  public static final int STORED_OTHER = 512;

  /** A dense store of something that is not an array. */
  public static final int NOT_ARRAY = 1024;

  final Site site;
  final int position;
  final Assumption plainPrototypes;
  int seen;

  /** The element type of the typed arrays, unless they had several. */
  private @Nullable ElementType elementType;

  private @Nullable C named;

  KeyedCache(Site site, int position) {
    this.site = site;
    this.position = position;
    this.plainPrototypes = site.realm().agent.plainPrototypes;
  }

  public final int seen() {
    return seen;
  }

  public final @Nullable ElementType elementType() {
    return elementType;
  }

  public final @Nullable C named() {
    return named;
  }

  abstract C newCache(Object key);

  final void sawDense(JsObject object, Object store) {
    seen |=
        (Elements.isDense(store) ? kindOf(store) : MISSING)
            | (object instanceof JsArray ? 0 : NOT_ARRAY);
  }

  /** The bit for a dense store. */
  public static int kindOf(Object store) {
    return store instanceof int[]
        ? INTS
        : store instanceof double[] ? DOUBLES : store instanceof byte[] ? BOOLEANS : REFERENCES;
  }

  final void sawTyped(JsTypedArray array, int index) {
    if (array.type != elementType) {
      elementType = (seen & TYPED) == 0 ? array.type : null;
      seen |= TYPED;
    }
    if (index < 0 || index >= array.fastLength) {
      seen |= index >= 0 && index < array.length() ? OTHER : MISSING;
    }
  }

  /** The cache for the key, if it is the only name that this site has met. */
  final @Nullable C cacheFor(Object key) {
    if ((seen & OTHER) == 0 && !(key instanceof Long)) {
      if (named == null) {
        named = newCache(key);
        seen |= ONE_NAME;
      }
      if (named.key.equals(key)) {
        return named;
      }
    }
    seen |= OTHER;
    return null;
  }
}
