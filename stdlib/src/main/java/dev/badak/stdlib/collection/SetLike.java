package dev.badak.stdlib.collection;

import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Iteration;
import dev.badak.runtime.value.NumberText;

/** The argument of a set method: anything with a size, has and keys (ECMA-262 #sec-set-records). */
record SetLike(JsObject object, double size, JsFunction hasMethod, JsFunction keysMethod) {
  /** ECMA-262 #sec-getsetrecord */
  static SetLike of(Object value) {
    if (!(value instanceof JsObject object)) {
      throw Errors.typeError(Errors.describe(value) + " is not a set-like object");
    }
    double size = Conversions.toNumber(object.get("size"));
    if (Double.isNaN(size)) {
      throw Errors.typeError("The .size property must not be NaN");
    } else if (size <= -1) {
      throw Errors.rangeError("'" + NumberText.format(size) + "' is an invalid size");
    }
    return new SetLike(
        object,
        Math.floor(Math.abs(size)),
        JsFunction.cast(object.get("has")),
        JsFunction.cast(object.get("keys")));
  }

  boolean has(Object value) {
    return Conversions.toBoolean(hasMethod.call(object, value));
  }

  Iteration keys(Realm realm) {
    return Iteration.from(realm, object, keysMethod);
  }
}
