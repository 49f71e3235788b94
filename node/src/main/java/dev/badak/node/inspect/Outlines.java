package dev.badak.node.inspect;

import static java.util.Objects.requireNonNull;

import dev.badak.interpreter.module.ModuleNamespace;
import dev.badak.runtime.buffer.JsArrayBuffer;
import dev.badak.runtime.buffer.JsDataView;
import dev.badak.runtime.buffer.JsTypedArray;
import dev.badak.runtime.object.Descriptor;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.PrimitiveWrapper;
import dev.badak.runtime.object.ProxyObject;
import dev.badak.runtime.object.StringWrapper;
import dev.badak.runtime.operation.TypeTests;
import dev.badak.runtime.promise.JsPromise;
import dev.badak.runtime.value.Symbol;
import dev.badak.stdlib.collection.CollectionIterator;
import dev.badak.stdlib.collection.JsMap;
import dev.badak.stdlib.collection.JsSet;
import dev.badak.stdlib.date.JsDate;
import dev.badak.stdlib.family.IterationKind;
import dev.badak.stdlib.regexp.RegExpObject;
import dev.badak.stdlib.weak.JsWeakMap;
import dev.badak.stdlib.weak.JsWeakSet;
import java.util.ArrayList;
import java.util.List;

/** Outlines each kind of object. */
final class Outlines {
  /** How far up from an instance hidden properties are looked for. */
  private static final int PROTOTYPES_SHOWN = 3;

  private Outlines() {}

  static Outline of(Inspector inspector, JsObject object) {
    if (object instanceof ProxyObject proxy) {
      Outline outline = new Outline(List.of(), "Proxy [Array]");
      bracket(outline, "Proxy ");
      outline.contents =
          entries -> {
            entries.add(inspector.member(requireNonNull(proxy.target())));
            entries.add(inspector.member(requireNonNull(proxy.handler())));
          };
      return outline;
    }
    TypeName name = TypeName.of(inspector, object);
    Outline outline = new Outline(keys(inspector, object), name.abbreviation(object));
    Contents contents = new Contents(inspector);
    switch (object) {
      case JsArray array when isList(array) -> {
        bracket(outline, name.isPlain("Array") ? "" : name.prefix("Array", array.length()));
        outline.contents = array.length() == 0 ? null : entries -> contents.of(array, entries);
      }
      case JsTypedArray array -> {
        bracket(outline, name.prefix(array.type.arrayName(), array.length()));
        outline.contents =
            array.length() == 0 && !inspector.options.showHidden
                ? null
                : entries -> contents.of(array, entries);
      }
      case JsArrayBuffer memory -> {
        outline.opening =
            name.prefix(memory.shared == null ? "ArrayBuffer" : "SharedArrayBuffer") + "{";
        outline.contents = entries -> contents.of(memory, entries);
      }
      case JsDataView view -> {
        outline.opening = name.prefix("DataView") + "{";
        outline.contents = entries -> contents.of(view, entries);
      }
      case JsPromise promise -> {
        outline.opening = name.prefix("Promise") + "{";
        outline.contents = entries -> contents.of(promise, entries);
      }
      case JsMap map -> {
        outline.opening = name.prefix("Map", map.table.size()) + "{";
        outline.contents = map.table.size() == 0 ? null : entries -> contents.of(map, entries);
      }
      case JsSet set -> {
        outline.opening = name.prefix("Set", set.table.size()) + "{";
        outline.contents = set.table.size() == 0 ? null : entries -> contents.of(set, entries);
      }
      case CollectionIterator iterator -> {
        String kind = iterator.isOverMap() ? "Map" : "Set";
        outline.opening =
            (name.tag().isEmpty() || name.tag().equals(kind + " Iterator")
                    ? "["
                    : "[" + name.tag() + "] [")
                + kind
                + (iterator.kind() == IterationKind.ENTRIES ? " Entries] {" : " Iterator] {");
        outline.contents = entries -> contents.of(iterator, entries);
      }
      case JsFunction function ->
          outline.label = alone(inspector, outline, Labels.of(function, name), "special");
      case RegExpObject regexp -> {
        outline.label = inspector.paint(Labels.of(regexp, name), "regexp");
        outline.abbreviation = outline.label;
        outline.isAbbreviationPainted = true;
      }
      case JsDate date ->
          outline.label = alone(inspector, outline, Labels.of(inspector.realm, date, name), "date");
      case PrimitiveWrapper wrapper ->
          outline.label =
              alone(
                  inspector,
                  outline,
                  Labels.of(wrapper, name, inspector),
                  TypeTests.typeOf(wrapper.value()));
      default -> outlineOrdinary(inspector, object, name, outline);
    }
    return outline;
  }

  /** A label is coloured only when no properties follow it. */
  private static String alone(Inspector inspector, Outline outline, String label, String kind) {
    return outline.keys.isEmpty() ? inspector.paint(label, kind) : label;
  }

  /** An array that has been given an unrelated prototype is shown as any other object. */
  private static boolean isList(JsArray array) {
    return array.getPrototypeOf() == null || array.has(Symbol.ITERATOR);
  }

  private static void outlineOrdinary(
      Inspector inspector, JsObject object, TypeName name, Outline outline) {
    if (ErrorLabel.isError(inspector.realm, object)) {
      outline.label = inspector.indented(ErrorLabel.of(inspector, object, name, outline.keys));
    } else if (object instanceof JsWeakMap || object instanceof JsWeakSet) {
      outline.opening = name.prefix(object instanceof JsWeakMap ? "WeakMap" : "WeakSet") + "{";
      outline.contents = entries -> entries.add(inspector.paint("<items unknown>", "special"));
    } else if ("Arguments".equals(object.builtinTag())) {
      outline.opening = "[Arguments] {";
    } else if (name.tag().equals("URL")
        && !inspector.isTooDeep()
        && ErrorLabel.read(object, "href") instanceof String href) {
      outline.label = href;
    } else if (object instanceof ModuleNamespace) {
      outline.opening = "[Module: null prototype] {";
    } else if (!name.isPlain("Object")) {
      outline.opening = name.prefix("Object") + "{";
    }
  }

  private static void bracket(Outline outline, String prefix) {
    outline.opening = prefix + "[";
    outline.closing = "]";
    outline.isList = true;
  }

  private static List<Object> keys(Inspector inspector, JsObject object) {
    boolean showHidden = inspector.options.showHidden;
    boolean isIndexed =
        (object instanceof JsArray array && isList(array))
            || object instanceof JsTypedArray
            || object instanceof StringWrapper;
    List<Object> keys = new ArrayList<>();
    if (showHidden && isIndexed && object.hasOwn("length")) {
      keys.add("length");
    }
    if (object instanceof ModuleNamespace) {
      keys.addAll(object.ownKeys());
      keys.removeIf(key -> key instanceof Symbol && !showHidden);
      return keys;
    }
    for (Object key : isIndexed ? object.namedKeys() : object.ownKeys()) {
      Descriptor own = object.getOwnProperty(key);
      if (own != null && (showHidden || own.enumerable())) {
        keys.add(key);
      }
    }
    if (showHidden) {
      addInherited(object, keys);
    }
    return keys;
  }

  /** What a script's own classes give the object, methods aside. */
  private static void addInherited(JsObject object, List<Object> keys) {
    JsObject prototype = object.getPrototypeOf();
    for (int i = 0;
        i < PROTOTYPES_SHOWN && prototype != null && !TypeName.isStandardPrototype(prototype);
        i++) {
      for (Object key : prototype.ownKeys()) {
        if (!keys.contains(key)
            && !object.hasOwn(key)
            && !(prototype.ownStored(key) instanceof JsFunction)) {
          keys.add(key);
        }
      }
      prototype = prototype.getPrototypeOf();
    }
  }
}
