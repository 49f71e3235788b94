package dev.badak.embed.api;

import dev.badak.embed.api.Value.Kind;
import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.buffer.ElementType;
import dev.badak.runtime.buffer.JsArrayBuffer;
import dev.badak.runtime.buffer.JsDataView;
import dev.badak.runtime.buffer.JsTypedArray;
import dev.badak.runtime.object.Elements;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsError;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.ProxyObject;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.operation.EnumerableProperties;
import dev.badak.runtime.promise.JsPromise;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Oddball;
import dev.badak.runtime.value.Strings;
import dev.badak.runtime.value.Symbol;
import dev.badak.stdlib.collection.JsMap;
import dev.badak.stdlib.collection.JsSet;
import dev.badak.stdlib.collection.OrderedTable;
import dev.badak.stdlib.date.JsDate;
import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.math.BigInteger;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** Converts JavaScript values as {@link Value#as} describes. */
final class ToJava {
  /** Deeper data is taken to hold a cycle. A thread's smallest usual stack has room for this. */
  static final int MAX_DEPTH = 256;

  private final Session session;

  ToJava(Session session) {
    this.session = session;
  }

  /** It reads nothing that changes, so any thread may ask. */
  static Kind kindOf(Object value) {
    if (!(value instanceof JsObject)) {
      return kindOfPrimitive(value);
    }
    return switch (value) {
      case JsArray _ -> Kind.ARRAY;
      case JsFunction _ -> Kind.FUNCTION;
      case JsTypedArray array -> array.type == ElementType.UINT8 ? Kind.BYTES : Kind.ARRAY;
      case JsDataView _, JsArrayBuffer _ -> Kind.BYTES;
      case JsMap _ -> Kind.MAP;
      case JsSet _ -> Kind.SET;
      case JsDate _ -> Kind.DATE;
      case JsError _ -> Kind.ERROR;
      case JsPromise _ -> Kind.PROMISE;
      case HostObject _ -> Kind.HOST;
      case ProxyObject proxy when proxy.target() instanceof JsArray -> Kind.ARRAY;
      default -> Kind.OBJECT;
    };
  }

  private static Kind kindOfPrimitive(Object value) {
    if (Numbers.isNumber(value)) {
      return Kind.NUMBER;
    } else if (Strings.isString(value)) {
      return Kind.STRING;
    } else if (value instanceof Oddball) {
      return value == Oddball.NULL ? Kind.NULL : Kind.UNDEFINED;
    }
    return value instanceof Boolean
        ? Kind.BOOLEAN
        : value instanceof BigInteger ? Kind.BIGINT : Kind.SYMBOL;
  }

  @Nullable Object convert(Object value, Type type) {
    return convert(value, type, 0);
  }

  private @Nullable Object convert(Object value, Type type, int depth) {
    Class<?> erased = erase(type);
    if (erased == Value.class || (value instanceof Symbol && erased == Object.class)) {
      return Value.of(session, value);
    } else if (erased == void.class || erased == Void.class) {
      return null;
    } else if (erased == Optional.class) {
      return Optional.ofNullable(convert(value, argument(type, 0), depth));
    } else if (erased == CompletableFuture.class || erased == CompletionStage.class) {
      CompletionStage<?> stage = session.futures().toFuture(promiseOf(value), argument(type, 0));
      return stage;
    } else if (value instanceof Oddball && !erased.isPrimitive()) {
      return null;
    } else if (!(value instanceof JsObject object)) {
      return ToPrimitive.convert(value, erased);
    } else {
      Object original = HostObjects.targetOf(object);
      if (erased.isInstance(original)) {
        return original;
      } else if (depth == MAX_DEPTH) {
        throw new ClassCastException("Cannot convert data that has a cycle or is nested so deeply");
      }
      session.realm().agent.interrupts.poll();
      return erased == Object.class
          ? convert(object, naturalType(object), depth)
          : copy(object, type, erased, depth + 1);
    }
  }

  private static Class<?> naturalType(JsObject object) {
    return switch (kindOf(object)) {
      case ARRAY -> List.class;
      case BYTES -> byte[].class;
      case MAP, OBJECT -> Map.class;
      case SET -> Set.class;
      case DATE -> Instant.class;
      case PROMISE -> CompletableFuture.class;
      default -> Value.class;
    };
  }

  private Object copy(JsObject object, Type type, Class<?> erased, int depth) {
    Kind kind = kindOf(object);
    if (erased == byte[].class && kind == Kind.BYTES) {
      return object instanceof JsArrayBuffer buffer
          ? buffer.read(0, buffer.byteLength())
          : ((BufferView) object).copyOfBytes();
    } else if (erased.isArray()) {
      Type element =
          type instanceof GenericArrayType array
              ? array.getGenericComponentType()
              : erased.componentType();
      return toArray(toList(object, element, depth), erased.componentType());
    } else if (erased == List.class || erased == Collection.class || erased == Iterable.class) {
      return toList(object, argument(type, 0), depth);
    } else if (erased == Set.class) {
      return new LinkedHashSet<>(toList(object, argument(type, 0), depth));
    } else if (erased == Map.class && (kind == Kind.MAP || kind == Kind.OBJECT)) {
      return toMap(object, argument(type, 0), argument(type, 1), depth);
    } else if (erased.isRecord() && kind != Kind.ARRAY) {
      return toRecord(object, erased, depth);
    } else if (erased == Instant.class
        && object instanceof JsDate date
        && !Double.isNaN(date.time())) {
      return Instant.ofEpochMilli((long) date.time());
    } else if (erased.isInterface() && !Map.class.isAssignableFrom(erased)) {
      return ScriptProxy.create(Value.of(session, object), type, erased);
    }
    throw ToPrimitive.mismatch(object, erased);
  }

  List<@Nullable Object> toList(Object value, Type element, int depth) {
    List<@Nullable Object> list = new ArrayList<>();
    if (value instanceof JsSet set) {
      OrderedTable.Cursor cursor = set.table.cursor();
      for (Object member = cursor.next(); member != null; member = cursor.next()) {
        list.add(convert(member, element, depth));
      }
      return list;
    }
    if (!(value instanceof JsObject array)
        || (kindOf(array) != Kind.ARRAY && !(array instanceof JsTypedArray))) {
      throw ToPrimitive.mismatch(value, List.class);
    }
    long length = Access.lengthOfArrayLike(array);
    if (length > Elements.MAX_DENSE) {
      throw new ClassCastException("Cannot copy an array of length " + length);
    }
    for (long i = 0; i < length; i++) {
      session.realm().agent.interrupts.poll();
      list.add(convert(array.get(i), element, depth));
    }
    return list;
  }

  static Object toArray(List<@Nullable Object> values, Class<?> component) {
    Object array = Array.newInstance(component, values.size());
    for (int i = 0; i < values.size(); i++) {
      Array.set(array, i, values.get(i));
    }
    return array;
  }

  private Map<?, ?> toMap(JsObject object, Type keyType, Type valueType, int depth) {
    Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
    if (object instanceof JsMap pairs) {
      OrderedTable.Cursor cursor = pairs.table.cursor();
      for (Object key = cursor.next(); key != null; key = cursor.next()) {
        Object value = cursor.value();
        map.put(convert(key, keyType, depth), convert(value, valueType, depth));
      }
    } else {
      EnumerableProperties.forEach(
          object,
          false,
          (key, value) ->
              map.put(convert(key.toString(), keyType, depth), convert(value, valueType, depth)));
    }
    return map;
  }

  private Object toRecord(JsObject object, Class<?> type, int depth) {
    RecordClass record = RecordClass.of(type);
    List<RecordComponent> components = record.components;
    @Nullable Object[] values = new Object[components.size()];
    for (int i = 0; i < values.length; i++) {
      RecordComponent component = components.get(i);
      try {
        values[i] = convert(object.get(component.getName()), component.getGenericType(), depth);
      } catch (ClassCastException mismatch) {
        throw depth > 1
            ? mismatch
            : new ClassCastException(
                mismatch.getMessage() + ", in " + type.getSimpleName() + "." + component.getName());
      }
    }
    return record.construct(values);
  }

  JsPromise promiseOf(Object value) {
    return value instanceof JsPromise promise
        ? promise
        : JsPromise.resolved(session.realm(), value);
  }

  private static Type argument(Type type, int index) {
    return switch (type) {
      case ParameterizedType generic -> generic.getActualTypeArguments()[index];
      case WildcardType wildcard -> argument(wildcard.getUpperBounds()[0], index);
      default -> Object.class;
    };
  }

  private static Class<?> erase(Type type) {
    if (type instanceof Class<?> plain) {
      return plain;
    }
    return switch (type) {
      case ParameterizedType generic -> erase(generic.getRawType());
      case GenericArrayType array -> erase(array.getGenericComponentType()).arrayType();
      case WildcardType wildcard -> erase(wildcard.getUpperBounds()[0]);
      case TypeVariable<?> variable -> erase(variable.getBounds()[0]);
      default -> Object.class;
    };
  }
}
