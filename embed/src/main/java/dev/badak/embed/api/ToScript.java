package dev.badak.embed.api;

import static dev.badak.runtime.value.Oddball.NULL;

import dev.badak.runtime.buffer.JsTypedArray;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Keys;
import dev.badak.runtime.value.Numbers;
import dev.badak.stdlib.collection.JsMap;
import dev.badak.stdlib.date.JsDate;
import java.lang.reflect.Array;
import java.lang.reflect.RecordComponent;
import java.math.BigInteger;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Converts Java values as this package's own comment describes. */
final class ToScript {
  /** The furthest that a {@code Date} may be from 1970. */
  private static final long MAX_SECONDS = 8_640_000_000_000L;

  private final Session session;

  ToScript(Session session) {
    this.session = session;
  }

  /** A null array is what Java passes for a lone {@code null}. */
  Object call(JsFunction function, Object self, @Nullable Object @Nullable [] arguments) {
    if (arguments == null) {
      return function.call(self, NULL);
    }
    return switch (arguments.length) {
      case 0 -> function.call(self);
      case 1 -> function.call(self, convert(arguments[0]));
      case 2 -> function.call(self, convert(arguments[0]), convert(arguments[1]));
      default -> function.apply(self, convertAll(arguments));
    };
  }

  Object[] convertAll(@Nullable Object @Nullable [] values) {
    return values == null ? new Object[] {NULL} : elementsOf(values, 0);
  }

  Object convert(@Nullable Object value) {
    return value instanceof Integer || value instanceof String ? value : convert(value, 0);
  }

  private Object convert(@Nullable Object value, int depth) {
    if (value instanceof String || value instanceof Integer) {
      return value;
    } else if (value == null) {
      return NULL;
    } else if (value instanceof Boolean truth) {
      return truth ? Boolean.TRUE : Boolean.FALSE;
    } else if (value instanceof Number number) {
      return fromNumber(number);
    } else if (value instanceof Value own) {
      return unwrap(own);
    } else if (depth == ToJava.MAX_DEPTH) {
      throw new IllegalArgumentException(
          "Cannot convert data that has a cycle or is nested so deeply");
    }
    return copy(value, depth + 1);
  }

  private Object copy(Object value, int depth) {
    Realm realm = session.realm();
    return switch (value) {
      case Collection<?> values -> JsArray.of(realm, elementsOf(values.toArray(), depth));
      case Map<?, ?> map -> fromMap(map, depth);
      case byte[] bytes -> JsTypedArray.wrap(realm, bytes.clone());
      case CharSequence _, Character _ -> value.toString();
      case Enum<?> constant -> constant.name();
      case Optional<?> optional -> convert(optional.orElse(null), depth);
      case Instant instant -> fromInstant(instant);
      case CompletionStage<?> stage -> session.futures().toPromise(stage);
      case Record record when !HostClass.of(record.getClass()).hasExports() ->
          fromRecord(record, depth);
      default -> {
        if (value.getClass().isArray()) {
          yield JsArray.of(realm, elementsOf(value, depth));
        }
        Value proxied = ScriptProxy.valueOf(value);
        yield proxied != null && proxied.fits(session)
            ? proxied.raw
            : session.hostObjects().wrap(value);
      }
    };
  }

  private Object unwrap(Value value) {
    if (!value.fits(session)) {
      throw new IllegalArgumentException(
          "The value belongs to another context; copy it with as(Object.class)");
    }
    return value.raw;
  }

  private static Object fromNumber(Number number) {
    if (number instanceof Long || number instanceof AtomicLong) {
      long whole = number.longValue();
      boolean isSafe = whole >= -Numbers.MAX_SAFE_INTEGER && whole <= Numbers.MAX_SAFE_INTEGER;
      return isSafe ? Numbers.box(whole) : BigInteger.valueOf(whole);
    } else if (number instanceof BigInteger big) {
      return big.getClass() == BigInteger.class ? big : new BigInteger(big.toByteArray());
    }
    return Numbers.box(number.doubleValue());
  }

  private JsDate fromInstant(Instant instant) {
    if (Math.abs(instant.getEpochSecond()) >= MAX_SECONDS) {
      throw new IllegalArgumentException("No Date can hold " + instant);
    }
    return new JsDate(
        session.realm().intrinsic(Intrinsic.DATE_PROTOTYPE), (double) instant.toEpochMilli());
  }

  private Object[] elementsOf(Object array, int depth) {
    Object[] elements = new Object[Array.getLength(array)];
    for (int i = 0; i < elements.length; i++) {
      elements[i] =
          convert(array instanceof Object[] values ? values[i] : Array.get(array, i), depth);
    }
    return elements;
  }

  private JsObject fromMap(Map<?, ?> map, int depth) {
    for (Object key : map.keySet()) {
      if (!(key instanceof String)) {
        JsMap pairs = new JsMap(session.realm().intrinsic(Intrinsic.MAP_PROTOTYPE));
        map.forEach((from, to) -> pairs.table.put(convert(from, depth), convert(to, depth)));
        return pairs;
      }
    }
    JsObject object = session.realm().newObject();
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      Object key = Keys.of((String) entry.getKey());
      object.expectComputedKey(key);
      object.put(key, convert(entry.getValue(), depth));
    }
    return object;
  }

  private JsObject fromRecord(Record record, int depth) {
    RecordClass type = RecordClass.of(record.getClass());
    List<RecordComponent> components = type.components;
    JsObject object = session.realm().newObject();
    for (int i = 0; i < components.size(); i++) {
      object.put(components.get(i).getName(), convert(type.read(record, i), depth));
    }
    return object;
  }
}
