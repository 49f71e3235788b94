package dev.badak.node.inspect;

import static dev.badak.runtime.value.Oddball.NULL;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Oddball;

/**
 * How much of a value is shown.
 *
 * @param depth how many levels below the value are opened
 * @param showHidden whether properties that are not enumerable are shown
 * @param showProxy whether a proxy is shown with its handler
 * @param customInspect whether objects may describe themselves
 */
public record InspectOptions(
    int depth,
    boolean showHidden,
    boolean showProxy,
    boolean customInspect,
    int maxArrayLength,
    int maxStringLength,
    int breakLength) {
  public static final InspectOptions DEFAULTS =
      new InspectOptions(2, false, false, true, 100, 10_000, 80);

  /** Large enough for no limit, and small enough to add to. */
  public static final int UNLIMITED = 1 << 30;

  public InspectOptions withDepth(int depth) {
    return new InspectOptions(
        depth, showHidden, showProxy, customInspect, maxArrayLength, maxStringLength, breakLength);
  }

  public InspectOptions withoutHooks() {
    return new InspectOptions(
        depth, showHidden, showProxy, false, maxArrayLength, maxStringLength, breakLength);
  }

  InspectOptions unbroken() {
    return new InspectOptions(
        depth, showHidden, showProxy, customInspect, maxArrayLength, maxStringLength, UNLIMITED);
  }

  /** With the settings that a script's object has, if the value is one. */
  public InspectOptions overriddenBy(Object value) {
    if (!(value instanceof JsObject given)) {
      return this;
    }
    return new InspectOptions(
        limit(given, "depth", depth),
        flag(given, "showHidden", showHidden),
        flag(given, "showProxy", showProxy),
        flag(given, "customInspect", customInspect),
        Math.max(0, limit(given, "maxArrayLength", maxArrayLength)),
        Math.max(0, limit(given, "maxStringLength", maxStringLength)),
        limit(given, "breakLength", breakLength));
  }

  JsObject toObject(Realm realm) {
    JsObject object = realm.newObject();
    object.put("showHidden", showHidden);
    object.put("depth", depth);
    object.put("colors", false);
    object.put("customInspect", customInspect);
    object.put("showProxy", showProxy);
    object.put("maxArrayLength", maxArrayLength);
    object.put("maxStringLength", maxStringLength);
    object.put("breakLength", breakLength);
    return object;
  }

  private static boolean flag(JsObject given, String key, boolean usual) {
    Object value = given.get(key);
    return value == UNDEFINED ? usual : Conversions.toBoolean(value);
  }

  private static int limit(JsObject given, String key, int usual) {
    Object value = given.get(key);
    if (value instanceof Oddball) {
      return value == NULL ? UNLIMITED : usual;
    }
    return (int) Math.clamp(Conversions.toIntegerOrInfinity(value), -1, UNLIMITED);
  }
}
