package dev.badak.node.inspect;

import static dev.badak.runtime.object.Attributes.ALL;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Accessor;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Descriptor;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.operation.Arithmetic;
import dev.badak.runtime.value.Symbol;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The entries of an open object: its contents, then its properties, sorted if that is asked. */
final class Properties {
  private Properties() {}

  static List<Object> entries(Inspector inspector, JsObject object, Outline outline) {
    List<Object> entries = new ArrayList<>();
    if (outline.contents != null) {
      outline.contents.accept(entries);
    }
    int firstProperty = entries.size();
    for (Object key : outline.keys) {
      entries.add(property(inspector, object, key, outline.isList));
    }
    if (!inspector.options.sorted.equals(false)) {
      sort(inspector, entries.subList(outline.isList ? firstProperty : 0, entries.size()));
    }
    return entries;
  }

  private static void sort(Inspector inspector, List<Object> entries) {
    if (!(inspector.options.sorted instanceof JsFunction comparison)) {
      entries.sort(Comparator.comparing(Object::toString));
      return;
    }
    // Java's sort throws when a script's comparison contradicts itself.
    JsArray array = JsArray.copyOf(inspector.realm, entries);
    Access.invoke(inspector.realm, array, "sort", comparison);
    for (int i = 0; i < entries.size(); i++) {
      entries.set(i, Conversions.toText(array.get(i)));
    }
  }

  private static Object property(Inspector inspector, JsObject object, Object key, boolean inList) {
    Descriptor found;
    try {
      found = object.getOwnProperty(key);
    } catch (JsException unset) {
      // Only a module's namespace throws here, for a binding that is not initialised.
      return name(inspector, key, true) + ": " + inspector.paint("<uninitialized>", "special");
    }
    boolean isInherited = found == null;
    for (JsObject link = isInherited ? object.getPrototypeOf() : null;
        found == null && link != null;
        link = link.getPrototypeOf()) {
      found = link.getOwnProperty(key);
    }
    if (found == null) {
      found = Descriptor.data(UNDEFINED, ALL);
    }
    boolean hangs = inspector.options.compact == InspectOptions.HANGING && !inList;
    inspector.margin += hangs ? 1 : 0;
    Object value = valueOf(inspector, object, found);
    inspector.margin -= hangs ? 1 : 0;
    String gap =
        hangs && TextWidth.visible(value.toString()) > inspector.options.breakLength
            ? "\n" + " ".repeat(inspector.margin + 3)
            : " ";
    String start = name(inspector, key, found.enumerable()) + ":" + gap;
    Object entry = value instanceof String text ? start + text : Arithmetic.concat(start, value);
    return isInherited && inspector.options.colors ? "\033[2m" + entry + "\033[22m" : entry;
  }

  private static String name(Inspector inspector, Object key, boolean isEnumerable) {
    String text = key.toString();
    if (key instanceof Symbol) {
      text = inspector.paint(Literals.escape(text, '\''), "symbol");
    } else if (text.equals("__proto__")) {
      text = "['__proto__']";
    } else if (Literals.isPlainName(text)) {
      text = inspector.paint(text, "name");
    } else {
      text = inspector.paint(Literals.quote(text), "string");
    }
    return isEnumerable ? text : "[" + text + "]";
  }

  static Object valueOf(Inspector inspector, JsObject object, Descriptor property) {
    if (!(property.stored() instanceof Accessor accessor)) {
      return inspector.lazyMember(property.stored());
    }
    JsFunction getter = accessor.getter();
    boolean hasSetter = accessor.setter() != null;
    if (getter == null) {
      return hasSetter ? inspector.paint("[Setter]", "special") : inspector.member(UNDEFINED);
    }
    String label = hasSetter ? "[Getter/Setter" : "[Getter";
    Object wanted = inspector.options.getters;
    if (!wanted.equals(true) && !wanted.equals(hasSetter ? "set" : "get")) {
      return inspector.paint(label + "]", "special");
    }
    String shown;
    try {
      Object value = getter.call(object);
      if (value instanceof JsObject && !(value instanceof JsFunction)) {
        return inspector.paint(label + "]", "special") + " " + inspector.member(value);
      }
      shown = inspector.member(value);
    } catch (JsException failure) {
      shown = "<Inspection threw (" + inspector.member(failure.value()) + ")>";
    }
    return inspector.paint(label + ":", "special") + " " + shown + inspector.paint("]", "special");
  }
}
