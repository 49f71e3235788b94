package dev.badak.node.inspect;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.buffer.JsArrayBuffer;
import dev.badak.runtime.buffer.JsDataView;
import dev.badak.runtime.buffer.JsTypedArray;
import dev.badak.runtime.object.Descriptor;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.promise.JsPromise;
import dev.badak.stdlib.collection.CollectionIterator;
import dev.badak.stdlib.collection.JsMap;
import dev.badak.stdlib.collection.JsSet;
import dev.badak.stdlib.collection.OrderedTable;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiFunction;

/** The entries of containers, as far as they are not named properties. */
final class Contents {
  private final Inspector inspector;
  private final int limit;

  Contents(Inspector inspector) {
    this.inspector = inspector;
    this.limit = inspector.options.maxArrayLength;
  }

  /** A run of holes is one entry. */
  void of(JsArray array, List<Object> entries) {
    long length = array.length();
    long index = 0;
    Iterator<Object> present = null;
    while (index < length && entries.size() < limit) {
      Descriptor element = array.getOwnProperty(index);
      if (element != null) {
        entries.add(Properties.valueOf(inspector, array, element));
        index++;
        continue;
      }
      present = present != null ? present : array.ownKeys().iterator();
      long next = index;
      while (next <= index) {
        next = present.next() instanceof Long found ? found : length;
      }
      entries.add(
          inspector.paint("<" + Literals.count(next - index, "empty item") + ">", "undefined"));
      index = next;
    }
    addRemainder(length - index, entries);
  }

  void of(JsTypedArray array, List<Object> entries) {
    for (int i = 0; i < Math.min(array.length(), limit); i++) {
      entries.add(inspector.member(array.getElement(i)));
    }
    addRemainder(array.length() - entries.size(), entries);
    if (inspector.options.showHidden) {
      entries.add(slot("BYTES_PER_ELEMENT", array.type.size()));
      entries.add(slot("length", array.length()));
      addWindow(array, entries);
      String kind = array.buffer.shared == null ? "ArrayBuffer" : "SharedArrayBuffer";
      entries.add(
          slotName("buffer")
              + kind
              + " { [byteLength]: "
              + inspector.member(array.buffer.byteLength())
              + " }");
    }
  }

  void of(JsDataView view, List<Object> entries) {
    addWindow(view, entries);
    entries.add(slot("buffer", view.buffer));
  }

  private String slot(String name, Object value) {
    return slotName(name) + inspector.member(value);
  }

  private String slotName(String name) {
    return inspector.paint("[" + name + "]", "string") + ": ";
  }

  private void addWindow(BufferView view, List<Object> entries) {
    entries.add(slot("byteLength", view.byteLength()));
    entries.add(slot("byteOffset", view.isOutOfBounds() ? UNDEFINED : view.byteOffset));
  }

  void of(JsArrayBuffer memory, List<Object> entries) {
    if (memory.detached) {
      entries.add(inspector.paint("(detached)", "special"));
    } else {
      int shown = Math.min(memory.byteLength(), limit);
      int rest = memory.byteLength() - shown;
      entries.add(
          inspector.paint("[Uint8Contents]", "special")
              + ": <"
              + HexFormat.ofDelimiter(" ").formatHex(memory.read(0, shown))
              + (rest == 0 ? ">" : " " + Literals.remainder(rest, "byte") + ">"));
    }
    entries.add(slot("byteLength", memory.byteLength()));
  }

  void of(JsPromise promise, List<Object> entries) {
    entries.add(
        switch (promise.state()) {
          case PENDING -> inspector.paint("<pending>", "special");
          case FULFILLED -> inspector.member(promise.result());
          case REJECTED ->
              inspector.paint("<rejected>", "special") + " " + inspector.member(promise.result());
        });
  }

  void of(JsMap map, List<Object> entries) {
    addEach(
        map.table.cursor(),
        (key, value) -> inspector.member(key) + " => " + inspector.member(value),
        entries);
  }

  void of(JsSet set, List<Object> entries) {
    addEach(set.table.cursor(), (key, value) -> inspector.member(key), entries);
  }

  void of(CollectionIterator iterator, List<Object> entries) {
    OrderedTable.Cursor rest = iterator.preview();
    if (rest != null) {
      addEach(
          rest,
          (key, value) ->
              switch (iterator.kind()) {
                case KEYS -> inspector.member(key);
                case VALUES -> inspector.member(value);
                case ENTRIES -> inspector.pair(key, value);
              },
          entries);
    }
  }

  private void addEach(
      OrderedTable.Cursor cursor, BiFunction<Object, Object, String> show, List<Object> entries) {
    long omitted = 0;
    for (Object key = cursor.next(); key != null; key = cursor.next()) {
      if (entries.size() < limit) {
        entries.add(show.apply(key, cursor.value()));
      } else {
        omitted++;
      }
    }
    addRemainder(omitted, entries);
  }

  private static void addRemainder(long count, List<Object> entries) {
    if (count > 0) {
      entries.add(Literals.remainder(count, "item"));
    }
  }
}
