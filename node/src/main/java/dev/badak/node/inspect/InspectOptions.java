package dev.badak.node.inspect;

import static dev.badak.runtime.value.Oddball.NULL;

import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.EnumerableKeys;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Oddball;
import dev.badak.runtime.value.Strings;
import org.jspecify.annotations.Nullable;

/** How a value is shown. Once made, a set of options does not change. */
public final class InspectOptions {
  /** As they are before a program touches {@code inspect.defaultOptions}. */
  public static final InspectOptions DEFAULTS = new InspectOptions();

  /** Large enough for no limit, and small enough to add to. */
  public static final int UNLIMITED = 1 << 30;

  /** The value of {@link #compact} for the oldest layout, which hangs entries from the brace. */
  static final int HANGING = -1;

  /** How many levels below the value are opened. */
  int depth = 2;

  boolean showHidden;
  boolean showProxy;
  boolean customInspect = true;
  boolean colors;
  boolean numericSeparator;
  int maxArrayLength = 100;
  int maxStringLength = 10_000;
  int breakLength = 80;

  /** How many of the innermost levels may share a line. */
  int compact = 3;

  /** A boolean, or a function that compares two entries. */
  Object sorted = false;

  /** A boolean; or "get" or "set", to run only the getters without or with a setter. */
  Object getters = false;

  @Nullable JsFunction stylize;

  /** What a script passed, which an object that describes itself gets to see. */
  private @Nullable JsObject given;

  private InspectOptions() {}

  /** The defaults, with the changes that the program has made to them. */
  public static InspectOptions current(Realm realm) {
    InspectFunction function = realm.agent.attachment(InspectFunction.class);
    return function == null ? DEFAULTS : DEFAULTS.overriddenBy(function.defaults);
  }

  public InspectOptions withDepth(int levels) {
    InspectOptions copy = copy();
    copy.depth = levels;
    return copy;
  }

  public InspectOptions withoutHooks() {
    InspectOptions copy = copy();
    copy.customInspect = false;
    return copy;
  }

  public InspectOptions withColors(boolean wanted) {
    if (wanted == colors) {
      return this;
    }
    InspectOptions copy = copy();
    copy.colors = wanted;
    return copy;
  }

  /** With one option set as a script would set it. */
  public InspectOptions with(String name, Object value) {
    InspectOptions copy = copy();
    copy.set(name, value);
    return copy;
  }

  /** With the settings that a script's object has, if the value is one. */
  public InspectOptions overriddenBy(Object value) {
    if (!(value instanceof JsObject settings)) {
      return this;
    }
    InspectOptions copy = copy();
    copy.given = settings;
    for (Object key : EnumerableKeys.own(settings)) {
      if (key instanceof String name) {
        copy.set(name, settings.get(name));
      }
    }
    return copy;
  }

  private void set(String name, Object value) {
    boolean truth = Conversions.toBoolean(value);
    switch (name) {
      case "depth" -> depth = limit(value);
      case "showHidden" -> showHidden = truth;
      case "showProxy" -> showProxy = truth;
      case "customInspect" -> customInspect = truth;
      case "colors" -> colors = truth;
      case "numericSeparator" -> numericSeparator = truth;
      case "maxArrayLength" -> maxArrayLength = Math.max(0, limit(value));
      case "maxStringLength" -> maxStringLength = Math.max(0, limit(value));
      case "breakLength" -> breakLength = value == NULL ? 0 : limit(value);
      case "compact" ->
          compact = Numbers.isNumber(value) ? Math.max(0, limit(value)) : truth ? HANGING : 0;
      case "sorted" -> sorted = value instanceof JsFunction ? value : truth;
      case "getters" -> getters = Strings.isString(value) ? Strings.flat(value) : truth;
      case "stylize" -> stylize = value instanceof JsFunction function ? function : null;
      default -> {}
    }
  }

  JsObject toObject(Realm realm) {
    JsObject object = realm.newObject();
    object.put("showHidden", showHidden);
    object.put("depth", toValue(depth));
    object.put("colors", colors);
    object.put("customInspect", customInspect);
    object.put("showProxy", showProxy);
    object.put("maxArrayLength", toValue(maxArrayLength));
    object.put("maxStringLength", toValue(maxStringLength));
    object.put("breakLength", toValue(breakLength));
    object.put("compact", compact == HANGING ? true : compact == 0 ? false : toValue(compact));
    object.put("sorted", sorted);
    object.put("getters", getters);
    object.put("numericSeparator", numericSeparator);
    if (given != null) {
      for (Object key : EnumerableKeys.own(given)) {
        if (!object.hasOwn(key) || (key.equals("depth") && depth == UNLIMITED)) {
          Access.createData(object, key, given.get(key));
        }
      }
    }
    return object;
  }

  private InspectOptions copy() {
    InspectOptions copy = new InspectOptions();
    copy.depth = depth;
    copy.showHidden = showHidden;
    copy.showProxy = showProxy;
    copy.customInspect = customInspect;
    copy.colors = colors;
    copy.numericSeparator = numericSeparator;
    copy.maxArrayLength = maxArrayLength;
    copy.maxStringLength = maxStringLength;
    copy.breakLength = breakLength;
    copy.compact = compact;
    copy.sorted = sorted;
    copy.getters = getters;
    copy.stylize = stylize;
    copy.given = given;
    return copy;
  }

  private static Object toValue(int limit) {
    return Numbers.box(limit == UNLIMITED ? Double.POSITIVE_INFINITY : limit);
  }

  private static int limit(Object value) {
    return value instanceof Oddball
        ? UNLIMITED
        : (int) Math.clamp(Conversions.toIntegerOrInfinity(value), -1, UNLIMITED);
  }
}
