package dev.badak.stdlib.json;

import static dev.badak.runtime.value.Oddball.NULL;

import dev.badak.runtime.object.Accessor;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Elements;
import dev.badak.runtime.object.EnumerableKeys;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Field;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.PrimitiveWrapper;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.operation.GrowingText;
import dev.badak.runtime.value.Keys;
import dev.badak.runtime.value.NumberText;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Strings;
import dev.badak.runtime.value.Symbol;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * ECMA-262 #sec-serializejsonproperty, into one buffer. A key here is a property key, or an {@link
 * Integer} for an array's element. Nesting too deep for the stack is a RangeError.
 */
public final class JsonWriter {
  private static final int LONGEST_GAP = 10;
  private static final int SHALLOW = 64;

  private final Realm realm;
  private final ShapePlan.Cache plans;
  private final @Nullable JsFunction replacer;
  private final Object @Nullable [] allowedKeys;
  private final String gap;
  private final StringBuilder out = new StringBuilder(128);

  /** The objects being written, outermost first, and the key that each was found under. */
  private final List<JsObject> path = new ArrayList<>();

  private final List<Object> pathKeys = new ArrayList<>();

  /** The same objects, once they have been too many to search. */
  private @Nullable Set<JsObject> deepPath;

  private JsonWriter(Realm realm, Object replacer, Object space) {
    this.realm = realm;
    this.plans = ShapePlan.Cache.of(realm);
    this.replacer = replacer instanceof JsFunction function ? function : null;
    this.allowedKeys =
        this.replacer == null && JsArray.isArray(replacer)
            ? keyList(realm, (JsObject) replacer)
            : null;
    this.gap = gapOf(unwrap(space));
  }

  /** {@code JSON.stringify}; null for a value that has no JSON form. */
  public static @Nullable String stringify(
      Realm realm, Object value, Object replacer, Object space) {
    JsonWriter writer = new JsonWriter(realm, replacer, space);
    JsObject holder = realm.newObject();
    if (writer.replacer != null) {
      holder.put("", value);
    }
    try {
      if (!writer.write(holder, "", value)) {
        return null;
      }
    } catch (OutOfMemoryError full) {
      throw GrowingText.outgrown(writer.out.length(), full);
    }
    writer.checkLength(0);
    return writer.out.toString();
  }

  /** False if the value has no JSON form, and nothing was written. */
  private boolean write(JsObject holder, Object key, Object stored) {
    if (replacer == null && writePrimitive(stored)) {
      return true;
    }
    Object value = afterToJson(key, stored);
    if (replacer != null) {
      value = replacer.call(holder, key.toString(), value);
    }
    value = unwrap(value);
    if (value instanceof RawJson raw) {
      out.append(raw.text);
    } else if (value instanceof JsObject object && !(value instanceof JsFunction)) {
      writeContainer(key, object);
    } else if (value instanceof BigInteger) {
      throw Errors.typeError("Do not know how to serialize a BigInt");
    } else {
      return writePrimitive(value);
    }
    return true;
  }

  private Object afterToJson(Object key, Object value) {
    boolean mayHaveOne = value instanceof BigInteger;
    if (value instanceof JsObject object) {
      ShapePlan plan = plans.planFor(object);
      mayHaveOne = plan == null || !plan.lacksToJson();
    }
    return mayHaveOne && Access.get(realm, value, "toJSON") instanceof JsFunction toJson
        ? toJson.call(value, key.toString())
        : value;
  }

  private boolean writePrimitive(Object value) {
    if (Strings.isString(value)) {
      checkLength(Strings.length(value));
      JsonStrings.quote(out, Strings.flat(value));
    } else if (value instanceof Integer integer) {
      out.append(integer.intValue());
    } else if (value instanceof Double number && Double.isFinite(number)) {
      NumberText.append(out, number);
    } else if (value instanceof Boolean truth) {
      out.append(truth.booleanValue());
    } else if (value == NULL || value instanceof Double) {
      out.append("null");
    } else {
      return false;
    }
    return true;
  }

  private void writeContainer(Object key, JsObject object) {
    boolean array = JsArray.isArray(object);
    int earlier = placeOnPath(object);
    pathKeys.add(key);
    if (earlier >= 0) {
      throw JsonErrors.circular(
          path.subList(earlier, path.size()), pathKeys.subList(earlier + 1, pathKeys.size()));
    }
    path.add(object);
    out.append(array ? '[' : '{');
    int start = out.length();
    if (array) {
      writeElements(object);
    } else {
      writeMembers(object, start);
    }
    path.removeLast();
    pathKeys.removeLast();
    if (deepPath != null) {
      deepPath.remove(object);
    }
    if (out.length() > start) {
      breakLine();
    }
    out.append(array ? ']' : '}');
  }

  /** -1 unless the object is being written already. It is about to join the path. */
  private int placeOnPath(JsObject object) {
    if (deepPath == null && path.size() == SHALLOW) {
      deepPath = new HashSet<>(path);
    }
    return deepPath != null && deepPath.add(object) ? -1 : path.indexOf(object);
  }

  private void writeElements(JsObject array) {
    long length = Access.lengthOfArrayLike(array);
    checkLength(2 * length);
    for (int i = 0; i < length; i++) {
      separate(i > 0);
      if (!write(array, i, array.get(i))) {
        out.append("null");
      }
    }
  }

  private void writeMembers(JsObject object, int start) {
    ShapePlan plan =
        allowedKeys == null && object.elements == Elements.NONE ? plans.planFor(object) : null;
    if (plan == null) {
      for (Object key : allowedKeys != null ? allowedKeys : EnumerableKeys.own(object)) {
        int mark = out.length();
        separate(mark > start);
        JsonStrings.quote(out, key.toString()).append(':');
        finishMember(mark, object, key, object.get(key));
      }
      return;
    }
    // Fast path: read the fields directly, for as long as no script changes the shape.
    for (int i = 0; i < plan.fields.length; i++) {
      Field field = plan.fields[i];
      int mark = out.length();
      Object value =
          object.shape == plan.shape
              ? Accessor.resolve(field.read(object), object)
              : object.get(field.key);
      if (gap.isEmpty()) {
        out.append(mark > start ? plan.labelsAfterComma[i] : plan.labels[i]);
      } else {
        separate(mark > start);
        out.append(plan.labels[i]);
      }
      if (replacer != null || !gap.isEmpty() || !writePrimitive(value)) {
        finishMember(mark, object, field.key, value);
      }
    }
    realm.agent.interrupts.poll();
    checkLength(0);
  }

  /** Writes the value, or takes back all that follows the mark if it has no JSON form. */
  private void finishMember(int mark, JsObject object, Object key, Object value) {
    if (!gap.isEmpty()) {
      out.append(' ');
    }
    if (!write(object, key, value)) {
      out.setLength(mark);
    }
  }

  private void separate(boolean followsAnother) {
    realm.agent.interrupts.poll();
    checkLength(0);
    if (followsAnother) {
      out.append(',');
    }
    breakLine();
  }

  private void breakLine() {
    if (!gap.isEmpty()) {
      out.append('\n').repeat(gap, path.size());
    }
  }

  private void checkLength(long extra) {
    GrowingText.expect(out, extra);
  }

  private static Object[] keyList(Realm realm, JsObject list) {
    Set<Object> keys = new LinkedHashSet<>();
    for (long i = 0, length = Access.lengthOfArrayLike(list); i < length; i++) {
      realm.agent.interrupts.poll();
      Object item = list.get(i);
      Object inner = item instanceof PrimitiveWrapper wrapper ? wrapper.value() : item;
      if (Strings.isString(inner) || Numbers.isNumber(inner)) {
        keys.add(Keys.of(Conversions.toText(item)));
      }
    }
    return keys.toArray();
  }

  private static String gapOf(Object space) {
    if (Numbers.isNumber(space)) {
      return " ".repeat(Math.clamp((long) Numbers.unbox(space), 0, LONGEST_GAP));
    }
    String text = Strings.isString(space) ? Strings.flat(space) : "";
    return text.substring(0, Math.min(text.length(), LONGEST_GAP));
  }

  /** Number and String objects are converted, so their own methods have a say. */
  private static Object unwrap(Object value) {
    if (!(value instanceof PrimitiveWrapper wrapper) || wrapper.value() instanceof Symbol) {
      return value;
    } else if (Numbers.isNumber(wrapper.value())) {
      return Numbers.box(Conversions.toNumber(wrapper));
    }
    return Strings.isString(wrapper.value()) ? Conversions.toText(wrapper) : wrapper.value();
  }
}
