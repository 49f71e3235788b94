package dev.badak.runtime.exotic;

import static dev.badak.runtime.value.Oddball.NULL;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Descriptor;
import dev.badak.runtime.object.Elements;
import dev.badak.runtime.object.Equality;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.operation.DescriptorObjects;
import dev.badak.runtime.value.Strings;
import dev.badak.runtime.value.Symbol;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Holds a trap's answer against what the target has made permanent (ECMA-262
 * #sec-invariants-of-the-essential-internal-methods). Each method throws a TypeError if they
 * differ.
 */
final class Invariants {
  private static final String DESCRIBE = "getOwnPropertyDescriptor";
  private static final String DEFINE = "defineProperty";

  private Invariants() {}

  static @Nullable JsObject prototype(JsObject target, Object answer) {
    JsObject prototype = answer instanceof JsObject object ? object : null;
    if (prototype == null && answer != NULL) {
      throw broken("getPrototypeOf", "trap returned neither object nor null");
    }
    if (!target.isExtensible() && target.getPrototypeOf() != prototype) {
      throw broken(
          "getPrototypeOf",
          "proxy target is non-extensible but the trap did not return its actual prototype");
    }
    return prototype;
  }

  static void prototypeSet(JsObject target, @Nullable JsObject prototype) {
    if (!target.isExtensible() && target.getPrototypeOf() != prototype) {
      throw broken(
          "setPrototypeOf",
          "trap returned truish for setting a new prototype on the non-extensible proxy target");
    }
  }

  static boolean extensibility(JsObject target, boolean answer) {
    if (answer != target.isExtensible()) {
      throw broken(
          "isExtensible",
          "trap result does not reflect extensibility of proxy target (which is '"
              + !answer
              + "')");
    }
    return answer;
  }

  static void extensionsPrevented(JsObject target) {
    if (target.isExtensible()) {
      throw broken("preventExtensions", "trap returned truish but the proxy target is extensible");
    }
  }

  static @Nullable Descriptor descriptor(JsObject target, Object key, Object answer) {
    if (answer != UNDEFINED && !(answer instanceof JsObject)) {
      throw broken(
          DESCRIBE, "trap returned neither object nor undefined for property '" + key + "'");
    }
    Descriptor actual = target.getOwnProperty(key);
    if (answer == UNDEFINED) {
      absent(target, key, actual, DESCRIBE, "undefined");
      return null;
    }
    boolean extensible = target.isExtensible();
    Descriptor given = DescriptorObjects.read(answer);
    Descriptor complete = Descriptor.ofStored(given.stored(), given.attributes());
    compatible(DESCRIBE, key, complete, actual, extensible);
    return complete;
  }

  static void defined(JsObject target, Object key, Descriptor descriptor) {
    Descriptor actual = target.getOwnProperty(key);
    compatible(DEFINE, key, descriptor, actual, target.isExtensible());
  }

  private static void compatible(
      String trap,
      Object key,
      Descriptor claimed,
      @Nullable Descriptor actual,
      boolean extensible) {
    if (actual == null ? !extensible : !claimed.mayReplace(actual)) {
      throw broken(
          trap, "the descriptor of property '" + key + "' is incompatible with the proxy target");
    }
    if (actual == null || actual.configurable()) {
      if (claimed.mentions(Attributes.CONFIGURABLE) && !claimed.configurable()) {
        throw broken(
            trap,
            "trap reported non-configurability for property '"
                + key
                + "' which is either non-existent or configurable in the proxy target");
      }
    } else if (actual.writable() && claimed.mentions(Attributes.WRITABLE) && !claimed.writable()) {
      throw broken(
          trap,
          "trap reported non-configurable and non-writable for property '"
              + key
              + "' which is writable in the proxy target");
    }
  }

  /** The trap said that the property is not there, or is there no longer. */
  static void absent(
      JsObject target, Object key, @Nullable Descriptor actual, String trap, String answer) {
    if (actual != null && (!actual.configurable() || !target.isExtensible())) {
      throw broken(
          trap,
          "trap returned "
              + answer
              + " for property '"
              + key
              + (actual.configurable()
                  ? "' which exists in the non-extensible proxy target"
                  : "' which is non-configurable in the proxy target"));
    }
  }

  static Object read(JsObject target, Object key, Object value) {
    Descriptor actual = target.getOwnProperty(key);
    if (actual == null || actual.configurable()) {
      return value;
    }
    if (contradictsConstant(actual, value)) {
      throw broken(
          "get",
          "property '"
              + key
              + "' is a read-only and non-configurable data property on the proxy target but the"
              + " proxy did not return its actual value");
    }
    if (actual.getter() == UNDEFINED && value != UNDEFINED) {
      throw broken(
          "get",
          "property '"
              + key
              + "' is a non-configurable accessor property on the proxy target and does not have"
              + " a getter function, but the trap did not return 'undefined'");
    }
    return value;
  }

  static void written(JsObject target, Object key, Object value) {
    Descriptor actual = target.getOwnProperty(key);
    if (actual != null
        && !actual.configurable()
        && (contradictsConstant(actual, value) || actual.setter() == UNDEFINED)) {
      throw broken(
          "set",
          "trap returned truish for property '"
              + key
              + "' which exists in the proxy target as a non-configurable and non-writable "
              + (actual.isData()
                  ? "data property with a different value"
                  : "accessor property without a setter"));
    }
  }

  private static boolean contradictsConstant(Descriptor actual, Object value) {
    return actual.isData() && !actual.writable() && !Equality.sameValue(value, actual.stored());
  }

  static List<Object> keys(JsObject target, Object answer) {
    List<Object> keys = listOfKeys(answer);
    Set<Object> unmatched = HashSet.newHashSet(keys.size());
    for (Object key : keys) {
      if (!unmatched.add(key)) {
        throw broken("ownKeys", "trap returned duplicate entries: '" + key + "'");
      }
    }
    boolean extensible = target.isExtensible();
    List<Object> required = new ArrayList<>();
    for (Object key : target.ownKeys()) {
      Descriptor actual = target.getOwnProperty(key);
      if (!extensible || (actual != null && !actual.configurable())) {
        required.add(key);
      }
    }
    for (Object key : required) {
      if (!unmatched.remove(key)) {
        throw broken("ownKeys", "trap result did not include '" + key + "'");
      }
    }
    if (!extensible && !unmatched.isEmpty()) {
      throw broken("ownKeys", "trap returned extra keys but proxy target is non-extensible");
    }
    return keys;
  }

  private static List<Object> listOfKeys(Object answer) {
    if (!(answer instanceof JsObject list)) {
      throw Errors.typeError("CreateListFromArrayLike called on non-object");
    }
    long length = Access.lengthOfArrayLike(list);
    if (length > Elements.MAX_DENSE) {
      throw Errors.rangeError("Invalid array length");
    }
    List<Object> keys = new ArrayList<>();
    for (long i = 0; i < length; i++) {
      Object name = list.get(i);
      if (!(name instanceof Symbol) && !Strings.isString(name)) {
        throw Errors.typeError(Errors.describe(name) + " is not a valid property name");
      }
      keys.add(Conversions.toPropertyKey(name));
    }
    return keys;
  }

  private static JsException broken(String trap, String reason) {
    return Errors.typeError("'" + trap + "' on proxy: " + reason);
  }
}
