package dev.badak.stdlib.json;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;

/** ECMA-262 #sec-json-object */
public final class JsonObject implements Family {
  @Override
  public JsObject create(Realm realm, Intrinsic intrinsic) {
    return Family.inheriting(realm, Intrinsic.OBJECT_PROTOTYPE);
  }

  @Override
  public void populate(Realm realm, Intrinsic intrinsic, JsObject json) {
    JsonObjectTable.install(realm, json);
    Family.putTag(json, "JSON");
  }

  /** ECMA-262 #sec-json.parse */
  @Builtin(name = "parse", length = 2)
  static Object parse(Realm realm, Object self, Object text, Object reviver) {
    String source = Conversions.toText(text);
    return reviver instanceof JsFunction function
        ? new Reviver(realm, function).revive(JsonParser.parseWithSource(realm, source))
        : JsonParser.parse(realm, source);
  }

  /** ECMA-262 #sec-json.stringify */
  @Builtin(name = "stringify", length = 3)
  static Object stringify(Realm realm, Object self, Object value, Object replacer, Object space) {
    String text = JsonWriter.stringify(realm, value, replacer, space);
    return text == null ? UNDEFINED : text;
  }

  /** ECMA-262 #sec-json.rawjson */
  @Builtin(name = "rawJSON", length = 1)
  static Object rawJson(Realm realm, Object self, Object value) {
    String text = Conversions.toText(value);
    if (JsonParser.parse(realm, text) instanceof JsObject
        || JsonScanner.isSpace(text.charAt(0))
        || JsonScanner.isSpace(text.charAt(text.length() - 1))) {
      throw Errors.syntaxError("Invalid value for JSON.rawJSON");
    }
    return RawJson.of(text);
  }

  @Builtin(name = "isRawJSON", length = 1, pure = true)
  static boolean isRawJson(Realm realm, Object self, Object value) {
    return value instanceof RawJson;
  }
}
