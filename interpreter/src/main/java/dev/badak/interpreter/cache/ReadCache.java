package dev.badak.interpreter.cache;

import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Shape;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Keys;
import dev.badak.runtime.value.Oddball;
import dev.badak.runtime.value.Strings;
import org.jspecify.annotations.Nullable;

/** The cache of a property read. */
public final class ReadCache extends PropertyCache {
  private final boolean isLength;
  private boolean sawString;
  private @Nullable Handler ofStrings;

  public ReadCache(Site site, int position, Object key) {
    super(site, position, key);
    this.isLength = "length".equals(key);
  }

  public boolean sawString() {
    return sawString;
  }

  @Override
  boolean writes() {
    return false;
  }

  @SuppressWarnings("NullAway") // There is a first handler whenever there is a first shape.
  public Object read(Object receiver) {
    if (receiver instanceof JsObject object) {
      Handler handler = object.shape == firstShape ? first : find(object.shape);
      Object value = handler == null ? null : handler.read(object, object);
      return value != null ? value : miss(object);
    }
    return readPrimitive(receiver);
  }

  /** The {@code in} operator. */
  public boolean has(JsObject object) {
    Handler handler = find(object.shape);
    if (handler != null && !handler.isStale()) {
      return handler.kind != Handler.Kind.ABSENT;
    }
    meet(object);
    return object.has(key);
  }

  private Object miss(JsObject object) {
    meet(object);
    return Keys.isPrivate(key) ? PrivateNames.get(object, key) : object.get(key, object);
  }

  private void meet(JsObject object) {
    object.migrate();
    Shape before = object.shape;
    if (!megamorphic || before.dictionary == null) {
      Handler known = find(before);
      if (known == null || known.isStale()) {
        learn(Handler.reading(object, key));
        noteMaterialization(object, before);
      }
    }
  }

  private Object readPrimitive(Object receiver) {
    if (Keys.isPrivate(key) && !(receiver instanceof Oddball)) {
      return PrivateNames.get(receiver, key);
    } else if (!Strings.isString(receiver)) {
      sawUncached = true;
      return Access.get(site.realm(), receiver, key);
    }
    sawString = true;
    if (isLength) {
      return Strings.length(receiver);
    }
    JsObject prototype = site.realm().intrinsic(Intrinsic.STRING_PROTOTYPE);
    Object value = ofStrings == null ? null : ofStrings.read(prototype, receiver);
    if (value != null) {
      return value;
    }
    ofStrings = Handler.reading(prototype, key);
    return prototype.get(key, receiver);
  }
}
