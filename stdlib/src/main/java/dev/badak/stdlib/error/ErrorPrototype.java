package dev.badak.stdlib.error;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;

/** ECMA-262 #sec-properties-of-the-error-prototype-object */
final class ErrorPrototype {
  private ErrorPrototype() {}

  /** ECMA-262 #sec-error.prototype.tostring */
  @Builtin(name = "toString")
  static String toText(Realm realm, Object self) {
    JsObject error = Family.receiver(self, JsObject.class, "Error.prototype.toString");
    String name = text(error, "name", "Error");
    String message = text(error, "message", "");
    return name.isEmpty() ? message : message.isEmpty() ? name : name + ": " + message;
  }

  private static String text(JsObject error, String key, String ifUndefined) {
    Object value = error.get(key);
    return value == UNDEFINED ? ifUndefined : Conversions.toText(value);
  }
}
