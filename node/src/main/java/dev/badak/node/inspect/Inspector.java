package dev.badak.node.inspect;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.object.Accessor;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Descriptor;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.ProxyObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Symbol;
import java.util.ArrayList;
import java.util.List;

/**
 * One inspection: walks a value, keeping track of depth, indentation and cycles. {@link Outlines}
 * says what each kind of object shows, and {@link Lines} how that is broken into lines.
 */
public final class Inspector {
  private static final String HOOK = "nodejs.util.inspect.custom";

  /** An object with this many levels open inside it takes several lines, however short it is. */
  private static final int MOST_LEVELS_ON_A_LINE = 3;

  final Realm realm;
  final InspectOptions options;

  /** The column at which the current value's later lines start. */
  int margin;

  /** The objects being shown, outermost first. */
  private final List<JsObject> open = new ArrayList<>();

  /** The objects that a cycle leads back to, numbered from one in this order. */
  private final List<JsObject> referenced = new ArrayList<>();

  private int levelLastOpened;

  private Inspector(Realm realm, InspectOptions options) {
    this.realm = realm;
    this.options = options;
  }

  public static String inspect(Realm realm, Object value, InspectOptions options) {
    if (!(value instanceof JsObject)) {
      return Literals.of(value, options, 0);
    }
    StackRoom.ensureAmple();
    return new Inspector(realm, options).show(value);
  }

  /** An object's enumerable named properties on one line, each after a comma. */
  public static String extras(Realm realm, JsObject object, int depth) {
    JsObject copy = realm.newObject();
    for (Object key : object.namedKeys()) {
      Descriptor own = object.getOwnProperty(key);
      if (own != null && own.enumerable()) {
        copy.put(key, own.stored(), own.attributes());
      }
    }
    String text = inspect(realm, copy, InspectOptions.DEFAULTS.withDepth(depth).unbroken());
    return depth < 0 || text.equals("{}")
        ? ""
        : ", " + text.substring(1, text.length() - 1).strip();
  }

  /** The key of the method by which an object describes itself. */
  public static Symbol hook(Realm realm) {
    Symbol symbol = realm.agent.symbols.get(HOOK);
    if (symbol == null) {
      symbol = new Symbol(HOOK);
      realm.agent.symbols.put(HOOK, symbol);
    }
    return symbol;
  }

  /** A value inside the one being shown. */
  String member(Object value) {
    margin += 2;
    String text = show(value);
    margin -= 2;
    return text;
  }

  /** An iterator's entry: it looks like an array, but is no level of its own. */
  String pair(Object key, Object value) {
    List<String> halves = List.of(member(key), member(value));
    Outline outline = new Outline(List.of(), "");
    outline.opening = "[";
    outline.closing = "]";
    boolean isShallow = levelLastOpened - open.size() < MOST_LEVELS_ON_A_LINE;
    return new Lines(options, margin + 2).join(open.getLast(), outline, halves, isShallow);
  }

  boolean isTooDeep() {
    return open.size() > options.depth();
  }

  String indented(String text) {
    return margin == 0 ? text : text.replace("\n", "\n" + " ".repeat(margin));
  }

  private String show(Object value) {
    if (!(value instanceof JsObject object)) {
      return Literals.of(value, options, margin);
    }
    realm.agent.interrupts.poll();
    return show(object, object);
  }

  /** No trap runs: a proxy is shown by its target, and is only the receiver of a hook. */
  private String show(JsObject object, JsObject receiver) {
    if (object instanceof ProxyObject proxy) {
      JsObject target = proxy.target();
      if (target == null) {
        return "<Revoked Proxy>";
      } else if (!options.showProxy()) {
        return "Proxy(" + show(target, receiver) + ")";
      }
    } else if (options.customInspect()) {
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
      return "[Circular *" + (referenced.indexOf(object) + 1) + "]";
    }
    return expand(object, Outlines.of(this, object));
  }

  /** The receiver itself, if there is no hook. A class's prototype does not use its own. */
  private Object describedBySelf(JsObject object, JsObject receiver) {
    Symbol key = realm.agent.symbols.get(HOOK);
    if (key == null
        || !(object.get(key) instanceof JsFunction hook)
        || (object.get("constructor") instanceof JsObject type
            && type.get("prototype") == object)) {
      return receiver;
    }
    JsObject settings = options.toObject(realm);
    settings.put("stylize", InspectorTable.stylize(realm));
    return hook.call(
        receiver, options.depth() - open.size(), settings, InspectorTable.inspectValue(realm));
  }

  @Builtin(name = "inspect", length = 2, kind = Builtin.Kind.HIDDEN)
  static Object inspectValue(Realm realm, Object self, Object value, Object options) {
    return inspect(realm, value, InspectOptions.DEFAULTS.overriddenBy(options));
  }

  @Builtin(name = "stylize", length = 2, kind = Builtin.Kind.HIDDEN)
  static Object stylize(Realm realm, Object self, Object text) {
    return text;
  }

  private String expand(JsObject object, Outline outline) {
    if (outline.contents == null && outline.keys.isEmpty()) {
      return outline.label.isEmpty() ? outline.opening + outline.closing : outline.label;
    } else if (isTooDeep()) {
      return outline.abbreviation;
    }
    int level = open.size();
    levelLastOpened = level;
    open.add(object);
    List<String> entries = new ArrayList<>();
    if (outline.contents != null) {
      outline.contents.accept(entries);
    }
    for (Object key : outline.keys) {
      entries.add(property(object, key));
    }
    open.removeLast();
    int reference = referenced.indexOf(object) + 1;
    if (reference > 0) {
      outline.label = ("<ref *" + reference + "> " + outline.label).stripTrailing();
    }
    boolean isShallow = levelLastOpened - level < MOST_LEVELS_ON_A_LINE;
    return new Lines(options, margin).join(object, outline, entries, isShallow);
  }

  private String property(JsObject object, Object key) {
    Descriptor own = object.getOwnProperty(key);
    for (JsObject link = object.getPrototypeOf();
        own == null && link != null;
        link = link.getPrototypeOf()) {
      own = link.getOwnProperty(key);
    }
    String name = own != null && own.enumerable() ? Literals.key(key) : "[" + key + "]";
    return name + ": " + (own == null ? "undefined" : valueOf(own));
  }

  /** Getters do not run. */
  String valueOf(Descriptor property) {
    if (!(property.stored() instanceof Accessor accessor)) {
      return member(property.stored());
    } else if (accessor.getter() != null) {
      return accessor.setter() != null ? "[Getter/Setter]" : "[Getter]";
    }
    return accessor.setter() != null ? "[Setter]" : "undefined";
  }
}
