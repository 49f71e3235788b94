package dev.badak.node.introspection;

import dev.badak.interpreter.module.ModuleNamespace;
import dev.badak.node.inspect.FunctionKinds;
import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.buffer.ElementType;
import dev.badak.runtime.buffer.JsArrayBuffer;
import dev.badak.runtime.buffer.JsDataView;
import dev.badak.runtime.buffer.JsTypedArray;
import dev.badak.runtime.builtin.BuiltinFunction;
import dev.badak.runtime.coroutine.JsAsyncGenerator;
import dev.badak.runtime.coroutine.JsGenerator;
import dev.badak.runtime.exotic.ArgumentsObject;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.JsError;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.PrimitiveWrapper;
import dev.badak.runtime.object.ProxyObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.TypeTests;
import dev.badak.runtime.promise.JsPromise;
import dev.badak.runtime.value.Symbol;
import dev.badak.stdlib.collection.CollectionIterator;
import dev.badak.stdlib.collection.JsMap;
import dev.badak.stdlib.collection.JsSet;
import dev.badak.stdlib.date.JsDate;
import dev.badak.stdlib.regexp.RegExpObject;
import dev.badak.stdlib.weak.JsWeakMap;
import dev.badak.stdlib.weak.JsWeakSet;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code util/types}: what a value is inside, whatever its prototype claims. */
public final class TypeChecks extends Code {
  private static final String KINDS =
      "ArgumentsObject ArrayBuffer AsyncFunction BigIntObject BooleanObject Date External"
          + " GeneratorFunction GeneratorObject Map MapIterator ModuleNamespaceObject NativeError"
          + " NumberObject Promise Proxy RegExp Set SetIterator SharedArrayBuffer StringObject"
          + " SymbolObject WeakMap WeakSet AnyArrayBuffer BoxedPrimitive ArrayBufferView DataView"
          + " TypedArray KeyObject CryptoKey";

  private final String kind;

  private TypeChecks(String kind) {
    this.kind = kind;
  }

  public static JsObject create(Realm realm) {
    JsObject types = realm.newObject();
    List<String> kinds = new ArrayList<>(List.of(KINDS.split(" ", -1)));
    for (ElementType type : ElementType.values()) {
      kinds.add(type.arrayName());
    }
    for (String kind : kinds) {
      types.put(
          "is" + kind, new BuiltinFunction(realm, new TypeChecks(kind), "is" + kind, 1, false));
    }
    return types;
  }

  @Override
  public Object callN(JsFunction callee, Object self, Object[] arguments) {
    return call1(callee, self, arg(arguments, 0));
  }

  @Override
  public Object call1(JsFunction callee, Object self, Object value) {
    return value instanceof JsObject object && test(object);
  }

  private boolean test(JsObject value) {
    return switch (kind) {
      case "ArgumentsObject" -> value instanceof ArgumentsObject;
      case "ArrayBuffer" -> value instanceof JsArrayBuffer memory && memory.shared == null;
      case "SharedArrayBuffer" -> value instanceof JsArrayBuffer memory && memory.shared != null;
      case "AnyArrayBuffer" -> value instanceof JsArrayBuffer;
      case "ArrayBufferView" -> value instanceof BufferView;
      case "DataView" -> value instanceof JsDataView;
      case "TypedArray" -> value instanceof JsTypedArray;
      case "AsyncFunction" -> FunctionKinds.isAsync(value);
      case "GeneratorFunction" -> FunctionKinds.isGenerator(value);
      case "GeneratorObject" -> value instanceof JsGenerator || value instanceof JsAsyncGenerator;
      case "BoxedPrimitive" -> value instanceof PrimitiveWrapper;
      case "BigIntObject" -> boxes(value, "bigint");
      case "BooleanObject" -> boxes(value, "boolean");
      case "NumberObject" -> boxes(value, "number");
      case "StringObject" -> boxes(value, "string");
      case "SymbolObject" -> boxes(value, "symbol");
      case "Date" -> value instanceof JsDate;
      case "Map" -> value instanceof JsMap;
      case "Set" -> value instanceof JsSet;
      case "MapIterator" -> value instanceof CollectionIterator iterator && iterator.isOverMap();
      case "SetIterator" -> value instanceof CollectionIterator iterator && !iterator.isOverMap();
      case "WeakMap" -> value instanceof JsWeakMap;
      case "WeakSet" -> value instanceof JsWeakSet;
      case "ModuleNamespaceObject" -> value instanceof ModuleNamespace;
      case "NativeError" -> value instanceof JsError;
      case "Promise" -> value instanceof JsPromise;
      case "Proxy" -> value instanceof ProxyObject;
      case "RegExp" -> value instanceof RegExpObject;
      // Only native addons make these.
      case "External" -> false;
      case "KeyObject", "CryptoKey" -> kind.equals(inheritedTag(value));
      default -> value instanceof JsTypedArray array && array.type.arrayName().equals(kind);
    };
  }

  private static boolean boxes(JsObject value, String type) {
    return value instanceof PrimitiveWrapper box && TypeTests.typeOf(box.value()).equals(type);
  }

  private static @Nullable Object inheritedTag(JsObject value) {
    return value instanceof ProxyObject || value.hasOwn(Symbol.TO_STRING_TAG)
        ? null
        : value.get(Symbol.TO_STRING_TAG);
  }
}
