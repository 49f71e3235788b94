package dev.badak.stdlib.error;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsError;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Iteration;

/** ECMA-262 #sec-error-constructor, and the constructors that inherit from it. */
final class ErrorConstructors {
  private ErrorConstructors() {}

  @Builtin(name = "Error", length = 1, kind = Builtin.Kind.CONSTRUCTOR)
  static JsError error(Realm realm, Object newTarget, Object message, Object options) {
    return create(realm, newTarget, ErrorType.ERROR, message, options);
  }

  @Builtin(name = "EvalError", length = 1, kind = Builtin.Kind.CONSTRUCTOR)
  static JsError evalError(Realm realm, Object newTarget, Object message, Object options) {
    return create(realm, newTarget, ErrorType.EVAL, message, options);
  }

  @Builtin(name = "RangeError", length = 1, kind = Builtin.Kind.CONSTRUCTOR)
  static JsError rangeError(Realm realm, Object newTarget, Object message, Object options) {
    return create(realm, newTarget, ErrorType.RANGE, message, options);
  }

  @Builtin(name = "ReferenceError", length = 1, kind = Builtin.Kind.CONSTRUCTOR)
  static JsError referenceError(Realm realm, Object newTarget, Object message, Object options) {
    return create(realm, newTarget, ErrorType.REFERENCE, message, options);
  }

  @Builtin(name = "SyntaxError", length = 1, kind = Builtin.Kind.CONSTRUCTOR)
  static JsError syntaxError(Realm realm, Object newTarget, Object message, Object options) {
    return create(realm, newTarget, ErrorType.SYNTAX, message, options);
  }

  @Builtin(name = "TypeError", length = 1, kind = Builtin.Kind.CONSTRUCTOR)
  static JsError typeError(Realm realm, Object newTarget, Object message, Object options) {
    return create(realm, newTarget, ErrorType.TYPE, message, options);
  }

  @Builtin(name = "URIError", length = 1, kind = Builtin.Kind.CONSTRUCTOR)
  static JsError uriError(Realm realm, Object newTarget, Object message, Object options) {
    return create(realm, newTarget, ErrorType.URI, message, options);
  }

  /** ECMA-262 #sec-aggregate-error */
  @Builtin(name = "AggregateError", length = 2, kind = Builtin.Kind.CONSTRUCTOR)
  static JsError aggregateError(
      Realm realm, Object newTarget, Object errors, Object message, Object options) {
    JsError error = create(realm, newTarget, ErrorType.AGGREGATE, message, options);
    JsArray list = JsArray.empty(realm);
    Iteration.of(realm, errors).forEach(list::append);
    error.put("errors", list, Attributes.HIDDEN);
    return error;
  }

  /** ECMA-262 #sec-suppressederror */
  @Builtin(name = "SuppressedError", length = 3, kind = Builtin.Kind.CONSTRUCTOR)
  static JsError suppressedError(
      Realm realm, Object newTarget, Object latest, Object suppressed, Object message) {
    JsError error = create(realm, newTarget, ErrorType.SUPPRESSED, message, UNDEFINED);
    error.put("error", latest, Attributes.HIDDEN);
    error.put("suppressed", suppressed, Attributes.HIDDEN);
    return error;
  }

  /** ECMA-262 #sec-error.iserror */
  @Builtin(name = "isError", length = 1, pure = true)
  static boolean isError(Realm realm, Object self, Object value) {
    return value instanceof JsError;
  }

  private static JsError create(
      Realm realm, Object newTarget, ErrorType type, Object message, Object options) {
    JsFunction subclass =
        newTarget instanceof JsFunction function && function != realm.intrinsic(type.constructor)
            ? function
            : null;
    JsError error =
        new JsError(
            subclass == null
                ? realm.intrinsic(type.prototype)
                : subclass.prototypeFor(type.prototype));
    StackTraces.of(realm).capture(error, subclass);
    if (message != UNDEFINED) {
      error.put("message", Conversions.toStringValue(message), Attributes.HIDDEN);
    }
    if (options instanceof JsObject object && object.has("cause")) {
      error.put("cause", object.get("cause"), Attributes.HIDDEN);
    }
    return error;
  }
}
