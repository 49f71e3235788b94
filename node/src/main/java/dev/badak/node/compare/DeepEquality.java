package dev.badak.node.compare;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.host.Host;
import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.buffer.JsArrayBuffer;
import dev.badak.runtime.builtin.BuiltinFunction;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Descriptor;
import dev.badak.runtime.object.Equality;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsError;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.PrimitiveWrapper;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.operation.Comparison;
import dev.badak.runtime.promise.JsPromise;
import dev.badak.runtime.value.Strings;
import dev.badak.runtime.value.Symbol;
import dev.badak.stdlib.collection.JsMap;
import dev.badak.stdlib.collection.JsSet;
import dev.badak.stdlib.date.JsDate;
import dev.badak.stdlib.regexp.RegExpObject;
import dev.badak.stdlib.weak.JsWeakMap;
import dev.badak.stdlib.weak.JsWeakSet;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;

/** One comparison of two values and all that they hold. */
final class DeepEquality {
  final Realm realm;
  final Likeness likeness;

  /** The objects being compared, each with its partner. Cycles must close on both sides at once. */
  private final IdentityHashMap<JsObject, JsObject> openActual = new IdentityHashMap<>();

  private final IdentityHashMap<JsObject, JsObject> openExpected = new IdentityHashMap<>();

  DeepEquality(Realm realm, Likeness likeness) {
    this.realm = realm;
    this.likeness = likeness;
  }

  boolean test(Object actual, Object expected) {
    if (Equality.sameValue(actual, expected)) {
      return true;
    } else if (!isComposite(actual) || !isComposite(expected)) {
      return likeness == Likeness.LOOSE
          && !isComposite(actual)
          && !isComposite(expected)
          && Comparison.looselyEqual(actual, expected);
    }
    realm.agent.interrupts.poll();
    JsObject a = (JsObject) actual;
    JsObject b = (JsObject) expected;
    if (openActual.containsKey(a) || openExpected.containsKey(b)) {
      return openActual.get(a) == b;
    }
    openActual.put(a, b);
    openExpected.put(b, a);
    boolean isEqual = sameKind(a, b) && sameContents(a, b) && sameProperties(a, b);
    openActual.remove(a);
    openExpected.remove(b);
    return isEqual;
  }

  static boolean isComposite(Object value) {
    return value instanceof JsObject && !(value instanceof JsFunction);
  }

  /** Whether the actual value has the right number of something. */
  boolean isEnough(long actual, long expected) {
    return likeness == Likeness.PARTIAL ? actual >= expected : actual == expected;
  }

  private boolean sameKind(JsObject a, JsObject b) {
    return (likeness != Likeness.STRICT || sameClass(a, b))
        && JsArray.isArray(a) == JsArray.isArray(b)
        && Objects.equals(a.builtinTag(), b.builtinTag())
        && tagOf(a).equals(tagOf(b));
  }

  /** A coded error has a prototype of its own, but is still of its standard class. */
  private static boolean sameClass(JsObject a, JsObject b) {
    return a.getPrototypeOf() == b.getPrototypeOf()
        || (a.get("constructor") instanceof BuiltinFunction type
            && !a.hasOwn("constructor")
            && b.get("constructor") == type);
  }

  private static String tagOf(JsObject object) {
    Object tag = object.get(Symbol.TO_STRING_TAG);
    return Strings.isString(tag) ? Strings.flat(tag) : "";
  }

  /** What an object holds apart from its enumerable named properties. */
  private boolean sameContents(JsObject a, JsObject b) {
    Sequences sequences = new Sequences(this);
    if (JsArray.isArray(a)) {
      return sequences.sameElements(a, b);
    } else if (isError(a) || isError(b)) {
      return isError(a) && isError(b) && sameErrors(a, b);
    } else if (a.getClass() != b.getClass() && (hasSlots(a) || hasSlots(b))) {
      return false;
    }
    return switch (a) {
      case JsDate date -> Double.compare(date.time(), ((JsDate) b).time()) == 0;
      case RegExpObject regexp ->
          regexp.source().equals(((RegExpObject) b).source())
              && regexp.flags().equals(((RegExpObject) b).flags())
              && Equality.strict(a.get("lastIndex"), b.get("lastIndex"));
      case PrimitiveWrapper box -> Equality.sameValue(box.value(), ((PrimitiveWrapper) b).value());
      case BufferView view -> sequences.sameViews(view, (BufferView) b);
      case JsArrayBuffer memory -> sequences.sameMemory(memory, (JsArrayBuffer) b);
      case JsSet set -> new Pairing(this, false).test(set.table, ((JsSet) b).table);
      case JsMap map -> new Pairing(this, true).test(map.table, ((JsMap) b).table);
      case JsWeakMap _, JsWeakSet _, JsPromise _ -> false;
      default ->
          switch (tagOf(a)) {
            case "URL" -> Equality.strict(a.get("href"), b.get("href"));
            case "KeyObject" -> Conversions.toBoolean(Access.invoke(realm, a, "equals", b));
            case "CryptoKey" ->
                Conversions.toBoolean(
                    Access.invoke(
                        realm,
                        Host.of(realm).parts.get("internal/crypto/web/crypto-key"),
                        "areEqual",
                        a,
                        b));
            default -> true;
          };
    };
  }

  private static boolean hasSlots(JsObject object) {
    return object instanceof JsDate
        || object instanceof RegExpObject
        || object instanceof PrimitiveWrapper
        || object instanceof BufferView
        || object instanceof JsArrayBuffer
        || object instanceof JsSet
        || object instanceof JsMap
        || object instanceof JsWeakMap
        || object instanceof JsWeakSet
        || object instanceof JsPromise;
  }

  private boolean isError(JsObject object) {
    return object instanceof JsError
        || JsFunction.inherits(object, realm.intrinsic(Intrinsic.ERROR_PROTOTYPE));
  }

  /** These count although they are not enumerable. The stack never does. */
  private boolean sameErrors(JsObject a, JsObject b) {
    for (String key : List.of("message", "name", "cause", "errors")) {
      Object wanted = b.get(key);
      boolean isOpen =
          wanted == UNDEFINED || (key.equals("message") && Equality.strict(wanted, ""));
      if (!isEnumerable(b, key)
          && !(likeness == Likeness.PARTIAL && isOpen)
          && !test(a.get(key), wanted)) {
        return false;
      }
    }
    return isEnough(a.hasOwn("cause") ? 1 : 0, b.hasOwn("cause") ? 1 : 0);
  }

  private boolean sameProperties(JsObject a, JsObject b) {
    List<Object> wanted = keysOf(b);
    if (!isEnough(keysOf(a).size(), wanted.size())) {
      return false;
    }
    for (Object key : wanted) {
      if (!isEnumerable(a, key) || !test(a.get(key), b.get(key))) {
        return false;
      }
    }
    return true;
  }

  private List<Object> keysOf(JsObject object) {
    boolean isArray = JsArray.isArray(object);
    List<Object> keys = new ArrayList<>();
    for (Object key : object.keysBesideList()) {
      if (!(isArray && key instanceof Long)
          && !(likeness == Likeness.LOOSE && key instanceof Symbol)
          && isEnumerable(object, key)) {
        keys.add(key);
      }
    }
    return keys;
  }

  private static boolean isEnumerable(JsObject object, Object key) {
    Descriptor own = object.getOwnProperty(key);
    return own != null && own.enumerable();
  }
}
