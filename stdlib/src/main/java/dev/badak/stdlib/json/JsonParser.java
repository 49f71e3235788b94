package dev.badak.stdlib.json;

import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Keys;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Turns JSON text into values, without recursion. The members of every unfinished object and array
 * wait on one stack, so each is made once, at its final size and shape, when its bracket closes.
 */
public final class JsonParser {
  private final Realm realm;
  private final String text;
  private final JsonScanner scanner;
  private final JsonObjects objects;

  /** Whether each value is wrapped in a {@link Parsed}. */
  private final boolean keepsSource;

  /** An array's values, or an object's keys and values by turns. */
  private Object[] members = new Object[32];

  private int top;

  /** Where the members of each unfinished container start; complemented for an array. */
  private int[] starts = new int[8];

  private int depth;

  private JsonParser(Realm realm, String text, boolean keepsSource) {
    this.realm = realm;
    this.text = text;
    this.scanner = new JsonScanner(text);
    this.objects = JsonObjects.of(realm);
    this.keepsSource = keepsSource;
  }

  /** ECMA-262 #sec-ParseJSON */
  public static Object parse(Realm realm, String text) {
    return new JsonParser(realm, text, false).document();
  }

  static Parsed parseWithSource(Realm realm, String text) {
    return (Parsed) new JsonParser(realm, text, true).document();
  }

  private Object document() {
    Object value = descend();
    while (depth > 0) {
      push(value);
      boolean inArray = starts[depth - 1] < 0;
      if (scanner.take(',')) {
        if (!inArray) {
          readKey("Expected double-quoted property name");
        }
        value = descend();
      } else if (scanner.take(inArray ? ']' : '}')) {
        value = close();
      } else {
        throw scanner.error(
            inArray
                ? "Expected ',' or ']' after array element"
                : "Expected ',' or '}' after property value");
      }
    }
    if (scanner.peek() != JsonScanner.END) {
      throw JsonErrors.at(
          text, scanner.position(), "Unexpected non-whitespace character after JSON");
    }
    return value;
  }

  /** Opens containers until it has a whole value: a primitive, or an empty container. */
  private Object descend() {
    while (true) {
      int first = scanner.peek();
      if (first != '[' && first != '{') {
        int start = scanner.position();
        Object value = scanner.primitive(first);
        return keepsSource
            ? new Parsed(value, text.substring(start, scanner.position()), Map.of())
            : value;
      }
      scanner.take((char) first);
      int[] naturals =
          first == '[' && !keepsSource && Character.isDigit(scanner.peek())
              ? scanner.naturals()
              : null;
      if (naturals != null) {
        realm.agent.interrupts.poll();
        return new JsArray(realm.arrayShape(), naturals, naturals.length);
      }
      if (depth == starts.length) {
        starts = Arrays.copyOf(starts, 2 * depth);
      }
      starts[depth++] = first == '[' ? ~top : top;
      if (scanner.take(first == '[' ? ']' : '}')) {
        return close();
      } else if (first == '{') {
        readKey("Expected property name or '}'");
      }
    }
  }

  private void readKey(String problemIfNone) {
    if (scanner.peek() != '"') {
      throw scanner.error(problemIfNone);
    }
    push(scanner.key(objects));
    if (!scanner.take(':')) {
      throw scanner.error("Expected ':' after property name");
    }
  }

  private void push(Object member) {
    if (top == members.length) {
      members = Arrays.copyOf(members, 2 * top);
    }
    members[top++] = member;
  }

  private Object close() {
    realm.agent.interrupts.poll();
    boolean array = starts[--depth] < 0;
    int end = top;
    top = array ? ~starts[depth] : starts[depth];
    Map<Object, Parsed> records = keepsSource ? unwrap(top, end, array) : null;
    JsObject value =
        array
            ? JsArray.of(realm, Arrays.copyOfRange(members, top, end))
            : objects.create(members, top, end);
    return records == null ? value : new Parsed(value, null, records);
  }

  /** Replaces the records in a range by their values, and returns them by key. */
  private Map<Object, Parsed> unwrap(int from, int to, boolean array) {
    Map<Object, Parsed> records = new HashMap<>();
    for (int i = from; i < to; i++) {
      if (members[i] instanceof Parsed parsed) {
        records.put(array ? Keys.of(i - from) : members[i - 1], parsed);
        members[i] = parsed.value();
      }
    }
    return records;
  }
}
