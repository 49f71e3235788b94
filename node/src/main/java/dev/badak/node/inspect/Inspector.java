package dev.badak.node.inspect;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Descriptor;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.ProxyObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Strings;
import dev.badak.runtime.value.Symbol;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One inspection: walks a value, keeping track of depth, indentation and cycles. {@link Outlines}
 * says what each kind of object shows, and {@link Lines} how that is broken into lines.
 */
public final class Inspector {
  private static final String HOOK = "nodejs.util.inspect.custom";

  /** After this much text at one indentation nothing more is opened, lest memory run out. */
  private static final int MOST_TEXT_AT_A_MARGIN = 1 << 27;

  /** Margins make the text grow as the square of the depth. Node's stack ends near 900. */
  private static final int MOST_LEVELS = 2000;

  final Realm realm;
  final InspectOptions options;

  /** The column at which the current value's later lines start. */
  int margin;

  /** The objects being shown, outermost first. */
  private final List<JsObject> open = new ArrayList<>();

  /** The objects that a cycle leads back to, numbered from one in this order. */
  private final List<JsObject> referenced = new ArrayList<>();

  private int[] textAtMargin = new int[8];
  private int depth;
  private int levelLastOpened;

  private Inspector(Realm realm, InspectOptions options) {
    this.realm = realm;
    this.options = options;
    this.depth = options.depth;
  }

  public static String inspect(Realm realm, Object value, InspectOptions options) {
    if (value instanceof JsObject) {
      StackRoom.ensureAmple();
    }
    return new Inspector(realm, options).show(value).toString();
  }

  /** An object's named properties on one line, without braces. */
  public static String extras(Realm realm, JsObject object, InspectOptions options) {
    JsObject copy = realm.newObject();
    for (Object key : object.namedKeys()) {
      Descriptor own = object.getOwnProperty(key);
      if (own != null && (own.enumerable() || options.showHidden)) {
        copy.put(key, own.stored());
      }
    }
    if (copy.namedKeys().isEmpty() || options.depth < 0) {
      return "";
    }
    String text =
        inspect(realm, copy, options.with("breakLength", UNDEFINED).with("compact", true));
    return text.substring(1, text.length() - 1).strip();
  }

  /** The key of the method by which an object describes itself. */
  public static Symbol hook(Realm realm) {
    return realm.agent.symbolFor(HOOK);
  }

  /** The kind is a key of {@code inspect.styles}. */
  String paint(String text, String kind) {
    if (options.colors) {
      return InspectFunction.of(realm).paint(text, kind);
    }
    return options.stylize == null
        ? text
        : Conversions.toText(options.stylize.call(UNDEFINED, text, kind));
  }

  /** A value inside the one being shown. */
  String member(Object value) {
    return lazyMember(value).toString();
  }

  /** The text is a string of the engine's, which a long text is not copied to be joined to. */
  Object lazyMember(Object value) {
    margin += 2;
    Object text = show(value);
    margin -= 2;
    return text;
  }

  /** A value shown as a member of an object that is not open yet. */
  String memberOf(JsObject owner, Object value) {
    open.add(owner);
    String text = member(value);
    open.removeLast();
    return text;
  }

  /** An iterator's entry: it looks like an array, but is no level of its own. */
  String pair(Object key, Object value) {
    List<Object> halves = List.of(member(key), member(value));
    Outline outline = new Outline(List.of(), "");
    outline.opening = "[";
    outline.closing = "]";
    return new Lines(options, margin + 2)
        .join(open.getLast(), outline, halves, levelLastOpened - open.size())
        .toString();
  }

  boolean isTooDeep() {
    return open.size() > depth;
  }

  String indented(String text) {
    return margin == 0 ? text : text.replace("\n", "\n" + " ".repeat(margin));
  }

  private Object show(Object value) {
    if (!(value instanceof JsObject object)) {
      return Literals.of(value, this);
    }
    realm.agent.interrupts.poll();
    return show(object, object);
  }

  /** No trap runs: a proxy is shown by its target, and is only the receiver of a hook. */
  private Object show(JsObject object, JsObject receiver) {
    if (object instanceof ProxyObject proxy) {
      JsObject target = proxy.target();
      if (target == null) {
        return paint("<Revoked Proxy>", "special");
      } else if (!options.showProxy) {
        return paint("Proxy(", "special") + show(target, receiver) + paint(")", "special");
      }
    } else if (options.customInspect) {
      Object description = describedBySelf(object, receiver);
      if (description != receiver) {
        return description instanceof JsObject && !(description instanceof JsFunction)
            ? show(description)
            : indented(Conversions.toText(description));
      }
    }
    if (open.contains(object)) {
      if (!referenced.contains(object)) {
        referenced.add(object);
      }
      return paint("[Circular *" + (referenced.indexOf(object) + 1) + "]", "special");
    }
    return expand(object, Outlines.of(this, object));
  }

  /** The receiver itself, if there is no hook. A class's prototype does not use its own. */
  private Object describedBySelf(JsObject object, JsObject receiver) {
    Symbol key = realm.agent.symbols.get(HOOK);
    if (key == null
        || !(object.get(key) instanceof JsFunction hook)
        || (object.ownStored("constructor") instanceof JsObject type
            && type.get("prototype") == object)) {
      return receiver;
    }
    InspectFunction inspect = InspectFunction.of(realm);
    if (hook == inspect.function) {
      return receiver;
    }
    JsObject settings = options.toObject(realm);
    if (options.colors) {
      settings.put("stylize", inspect.colorStylist);
    } else if (options.stylize == null) {
      settings.put("stylize", inspect.plainStylist);
    }
    Object remaining =
        depth == InspectOptions.UNLIMITED ? settings.get("depth") : depth - open.size();
    return hook.call(receiver, remaining, settings, inspect.function);
  }

  private static String interrupted(Outline outline) {
    String name = outline.abbreviation.substring(0, outline.abbreviation.length() - 1);
    return name + ": Inspection interrupted prematurely. Maximum call stack size exceeded.]";
  }

  private Object expand(JsObject object, Outline outline) {
    if (outline.contents == null && outline.keys.isEmpty()) {
      return outline.label.isEmpty() ? outline.opening + outline.closing : outline.label;
    } else if (isTooDeep()) {
      return outline.isAbbreviationPainted
          ? outline.abbreviation
          : paint(outline.abbreviation, "special");
    } else if (open.size() == MOST_LEVELS) {
      return interrupted(outline);
    }
    int level = open.size();
    int outerMargin = margin;
    levelLastOpened = level;
    open.add(object);
    List<Object> entries;
    try {
      entries = Properties.entries(this, object, outline);
    } catch (StackOverflowError tooDeep) {
      StackRoom.ensure();
      open.subList(level + 1, open.size()).clear();
      margin = outerMargin;
      entries = List.of();
      outline.label = interrupted(outline);
    }
    open.removeLast();
    if (entries.isEmpty() && !outline.label.isEmpty()) {
      return outline.label;
    }
    int reference = referenced.indexOf(object) + 1;
    if (reference > 0) {
      String mark = paint("<ref *" + reference + ">", "special") + " ";
      if (options.compact == InspectOptions.HANGING) {
        outline.opening = mark + outline.opening;
      } else {
        outline.label = (mark + outline.label).stripTrailing();
      }
    }
    return charge(
        new Lines(options, margin).join(object, outline, entries, levelLastOpened - level));
  }

  private Object charge(Object text) {
    if (margin >= textAtMargin.length) {
      textAtMargin = Arrays.copyOf(textAtMargin, 2 * margin);
    }
    textAtMargin[margin] += Strings.length(text);
    if (textAtMargin[margin] > MOST_TEXT_AT_A_MARGIN) {
      depth = -1;
    }
    return text;
  }
}
