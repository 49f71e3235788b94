package dev.badak.node.error;

import static dev.badak.runtime.object.Conversions.toText;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Numbers;

/**
 * {@link NodeErrors} for the parts that are written in JavaScript. The {@code require…} functions
 * throw or return their value; the others return an error.
 */
public final class ErrorsBinding {
  private ErrorsBinding() {}

  public static JsObject create(Realm realm) {
    JsObject binding = realm.newObject();
    ErrorsBindingTable.install(realm, binding);
    return binding;
  }

  @Builtin(name = "error")
  static Object error(Realm realm, Object self, Object code, Object message) {
    return NodeErrors.error(toText(code), toText(message)).value();
  }

  @Builtin(name = "typeError")
  static Object typeError(Realm realm, Object self, Object code, Object message) {
    return NodeErrors.typeError(toText(code), toText(message)).value();
  }

  @Builtin(name = "rangeError")
  static Object rangeError(Realm realm, Object self, Object code, Object message) {
    return NodeErrors.rangeError(toText(code), toText(message)).value();
  }

  @Builtin(name = "unsupported")
  static Object unsupported(Realm realm, Object self, Object what) {
    return NodeErrors.unsupported(toText(what)).value();
  }

  @Builtin(name = "invalidType")
  static Object invalidType(Realm realm, Object self, Object name, Object expected, Object actual) {
    return NodeErrors.invalidType(toText(name), toText(expected), actual).value();
  }

  @Builtin(name = "invalidValue")
  static Object invalidValue(Realm realm, Object self, Object name, Object actual, Object problem) {
    String why = problem == UNDEFINED ? "is invalid" : toText(problem);
    return NodeErrors.invalidValue(toText(name), actual, why).value();
  }

  @Builtin(name = "outOfRange")
  static Object outOfRange(Realm realm, Object self, Object name, Object range, Object actual) {
    return NodeErrors.outOfRange(toText(name), toText(range), actual).value();
  }

  @Builtin(name = "describeKind")
  static Object describeKind(Realm realm, Object self, Object value) {
    return NodeErrors.kindOf(value);
  }

  @Builtin(name = "requireFunction")
  static Object requireFunction(Realm realm, Object self, Object name, Object value) {
    return NodeErrors.requireFunction(toText(name), value);
  }

  @Builtin(name = "requireString")
  static Object requireString(Realm realm, Object self, Object name, Object value) {
    return NodeErrors.requireString(toText(name), value);
  }

  @Builtin(name = "requireNumber")
  static double requireNumber(Realm realm, Object self, Object name, Object value) {
    return NodeErrors.requireNumber(toText(name), value);
  }

  @Builtin(name = "requireBoolean")
  static boolean requireBoolean(Realm realm, Object self, Object name, Object value) {
    return NodeErrors.requireBoolean(toText(name), value);
  }

  @Builtin(name = "requireObject")
  static Object requireObject(Realm realm, Object self, Object name, Object value) {
    return NodeErrors.requireObject(toText(name), value);
  }

  @Builtin(name = "requireArray")
  static Object requireArray(Realm realm, Object self, Object name, Object value) {
    return NodeErrors.requireArray(toText(name), value);
  }

  /** The bounds default to those of the safe integers. */
  @Builtin(name = "requireInteger")
  static long requireInteger(
      Realm realm, Object self, Object name, Object value, Object min, Object max) {
    return NodeErrors.requireInteger(
        toText(name),
        value,
        min == UNDEFINED ? -Numbers.MAX_SAFE_INTEGER : (long) Numbers.unbox(min),
        max == UNDEFINED ? Numbers.MAX_SAFE_INTEGER : (long) Numbers.unbox(max));
  }
}
