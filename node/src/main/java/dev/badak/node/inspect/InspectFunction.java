package dev.badak.node.inspect;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.builtin.BuiltinFunction;
import dev.badak.runtime.object.Accessor;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;

/** {@code util.inspect} as scripts see it, with the tables on it that they may change. */
public final class InspectFunction {
  private static final String[] HUES = {
    "black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"
  };
  private static final String ALIASES =
      "grey gray blackBright gray bgGrey bgGray bgBlackBright bgGray faint dim crossedout"
          + " strikethrough strikeThrough strikethrough crossedOut strikethrough conceal hidden"
          + " swapColors inverse swapcolors inverse doubleUnderline doubleunderline";
  private static final String STYLES =
      "special cyan number yellow bigint yellow boolean yellow undefined grey null bold string"
          + " green symbol green date magenta regexp red module underline";

  public final JsFunction function;
  final JsObject defaults;
  final JsFunction plainStylist;
  final JsFunction colorStylist;
  private final Realm realm;
  private final JsObject colors = JsObject.create(null);

  private InspectFunction(Realm realm) {
    this.realm = realm;
    defaults = InspectOptions.DEFAULTS.toObject(realm);
    defaults.preventExtensions();
    plainStylist = InspectFunctionTable.leavePlain(realm);
    colorStylist = InspectFunctionTable.stylize(realm);
    function = InspectFunctionTable.inspect(realm);
    function.put("custom", Inspector.hook(realm));
    InspectFunctionTable.install(realm, function);
    function.put("colors", colors);
    addColors();
    JsObject styles = JsObject.create(null);
    String[] pairs = STYLES.split(" ", -1);
    for (int i = 0; i < pairs.length; i += 2) {
      styles.put(pairs[i], pairs[i + 1]);
    }
    styles.put("regexp", PatternColors.create(realm));
    function.put("styles", styles);
  }

  public static InspectFunction of(Realm realm) {
    InspectFunction known = realm.agent.attachment(InspectFunction.class);
    return known != null
        ? known
        : realm.agent.attach(InspectFunction.class, new InspectFunction(realm));
  }

  private void addColors() {
    addColor("reset", 0, 0);
    addColor("bold", 1, 22);
    addColor("dim", 2, 22);
    addColor("italic", 3, 23);
    addColor("underline", 4, 24);
    addColor("blink", 5, 25);
    addColor("inverse", 7, 27);
    addColor("hidden", 8, 28);
    addColor("strikethrough", 9, 29);
    addColor("doubleunderline", 21, 24);
    addHues("", 30);
    addColor("framed", 51, 54);
    addColor("overlined", 53, 55);
    addHues("Bright", 90);
    String[] pairs = ALIASES.split(" ", -1);
    for (int i = 0; i < pairs.length; i += 2) {
      Code alias = new Alias(pairs[i + 1]);
      JsFunction both = new BuiltinFunction(realm, alias, pairs[i], 0, false);
      colors.put(pairs[i], new Accessor(both, both), Attributes.CONFIGURABLE);
    }
  }

  private void addHues(String suffix, int first) {
    for (int i = 0; i < 2 * HUES.length; i++) {
      int hue = i % HUES.length;
      String name = hue == 0 && !suffix.isEmpty() ? "gray" : HUES[hue] + suffix;
      if (i == hue) {
        addColor(name, first + hue, 39);
      } else {
        addColor("bg" + (char) (name.charAt(0) - 32) + name.substring(1), first + 10 + hue, 49);
      }
    }
  }

  private void addColor(String name, int on, int off) {
    colors.put(name, JsArray.of(realm, on, off));
  }

  /** Both the getter and the setter of another name for a colour. */
  private final class Alias extends Code {
    private final String original;

    Alias(String original) {
      this.original = original;
    }

    @Override
    public Object callN(JsFunction callee, Object self, Object[] arguments) {
      if (arguments.length > 0) {
        Access.set(colors, original, arguments[0]);
      }
      return colors.get(original);
    }
  }

  /** Colours a text as {@code inspect.styles} says for its kind. */
  String paint(String text, Object kind) {
    Object style = Access.get(realm, function.get("styles"), Conversions.toPropertyKey(kind));
    return style instanceof JsFunction painter
        ? Conversions.toText(painter.call(UNDEFINED, text))
        : color(text, style);
  }

  String color(String text, Object name) {
    return Access.get(realm, function.get("colors"), Conversions.toPropertyKey(name))
            instanceof JsObject codes
        ? "\033["
            + Conversions.toText(codes.get(0))
            + "m"
            + text
            + "\033["
            + Conversions.toText(codes.get(1))
            + "m"
        : text;
  }

  /** Takes either an object of options, or three of them in a row. */
  @Builtin(name = "inspect", length = 2, kind = Builtin.Kind.HIDDEN)
  static Object inspect(Realm realm, Object self, Object[] arguments) {
    InspectOptions options = InspectOptions.current(realm);
    if (Code.arg(arguments, 2) != UNDEFINED) {
      options = options.with("depth", arguments[2]);
    }
    if (Code.arg(arguments, 3) != UNDEFINED) {
      options = options.with("colors", arguments[3]);
    }
    Object second = Code.arg(arguments, 1);
    options =
        second instanceof Boolean
            ? options.with("showHidden", second)
            : options.overriddenBy(second);
    return Inspector.inspect(realm, Code.arg(arguments, 0), options);
  }

  @Builtin(name = "defaultOptions", kind = Builtin.Kind.GETTER)
  static Object defaultOptions(Realm realm, Object self) {
    return of(realm).defaults;
  }

  @Builtin(name = "stylizeNoColor", length = 2, kind = Builtin.Kind.HIDDEN)
  static Object leavePlain(Realm realm, Object self, Object text) {
    return text;
  }

  @Builtin(name = "stylizeWithColor", length = 2, kind = Builtin.Kind.HIDDEN)
  static Object stylize(Realm realm, Object self, Object text, Object kind) {
    return of(realm).paint(Conversions.toText(text), kind);
  }
}
