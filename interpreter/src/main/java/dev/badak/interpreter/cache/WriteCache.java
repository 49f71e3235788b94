package dev.badak.interpreter.cache;

import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.object.Shape;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Keys;

/** The cache of a property write. */
public final class WriteCache extends PropertyCache {
  /** What kind of write it is. */
  public enum Mode {
    SLOPPY,
    STRICT,
    /** Defines an own property, as a class field or an object literal does. */
    DEFINE
  }

  private final Mode mode;

  public WriteCache(Site site, int position, Object key, Mode mode) {
    super(site, position, key);
    this.mode = mode;
  }

  /** The write itself, with no cache. */
  public static void write(Realm realm, Object receiver, Object key, Object value, Mode mode) {
    if (Keys.isPrivate(key)) {
      if (mode == Mode.DEFINE) {
        PrivateNames.add((JsObject) receiver, key, value);
      } else {
        PrivateNames.set(receiver, key, value);
      }
    } else if (mode == Mode.DEFINE) {
      Access.createData((JsObject) receiver, key, value);
    } else {
      Access.assign(realm, receiver, key, value, mode == Mode.STRICT);
    }
  }

  @Override
  boolean writes() {
    return true;
  }

  @Override
  public boolean defines() {
    return mode == Mode.DEFINE;
  }

  public void write(Object receiver, Object value) {
    if (receiver instanceof JsObject object) {
      Handler handler = object.shape == firstShape ? first : find(object.shape);
      if (handler != null && handler.write(object, value)) {
        return;
      }
      miss(object, value);
    } else {
      sawUncached = true;
      write(site.realm(), receiver, key, value, mode);
    }
  }

  private void miss(JsObject object, Object value) {
    if (object instanceof JsArray && object.intercepts(key)) {
      sawUncached = true;
      write(site.realm(), object, key, value, mode);
      return;
    }
    object.migrate();
    Shape before = object.shape;
    Handler handler =
        megamorphic && before.dictionary != null
            ? null
            : Handler.writing(object, key, value, defines());
    noteMaterialization(object, before);
    if (handler == null || !handler.write(object, value)) {
      write(site.realm(), object, key, value, mode);
      handler = handler == null ? null : handler.renewed(true, defines());
    }
    learn(handler);
  }
}
