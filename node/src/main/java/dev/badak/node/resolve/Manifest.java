package dev.badak.node.resolve;

import static dev.badak.runtime.object.Conversions.toText;

import dev.badak.node.encoding.Utf8;
import dev.badak.node.error.NodeErrors;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Strings;
import dev.badak.stdlib.json.JsonParser;
import org.jspecify.annotations.Nullable;

/**
 * What resolution needs of a {@code package.json}.
 *
 * @param type "module" or "commonjs", if it says either
 */
public record Manifest(
    String file,
    @Nullable String name,
    @Nullable String main,
    @Nullable String type,
    @Nullable Object exports,
    @Nullable JsObject imports) {

  static Manifest parse(Realm realm, String file, byte[] bytes) {
    if (!Utf8.isValid(bytes, 0, bytes.length)) {
      throw invalid(file, "It must be saved as UTF-8.");
    }
    Object json;
    try {
      json = JsonParser.parse(realm, Disk.textOf(bytes));
    } catch (JsException malformed) {
      throw invalid(file, toText(((JsObject) malformed.value()).get("message")));
    }
    if (!(json instanceof JsObject fields) || json instanceof JsArray) {
      throw invalid(file, "It must hold an object.");
    }
    String type = strictString(file, fields, "type");
    Object exports = fields.ownStored("exports");
    return new Manifest(
        file,
        strictString(file, fields, "name"),
        string(fields, "main"),
        "module".equals(type) || "commonjs".equals(type) ? type : null,
        exports instanceof JsObject ? exports : string(fields, "exports"),
        fields.ownStored("imports") instanceof JsObject imports ? imports : null);
  }

  public String directory() {
    return FileNames.directory(file);
  }

  static JsException invalid(String file, String reason) {
    return NodeErrors.error(
        "ERR_INVALID_PACKAGE_CONFIG", "Invalid package config " + file + ". " + reason);
  }

  private static @Nullable String string(JsObject fields, String key) {
    Object value = fields.ownStored(key);
    return value != null && Strings.isString(value) ? Strings.flat(value) : null;
  }

  /** For the fields that Node refuses, rather than ignores, when they hold something else. */
  private static @Nullable String strictString(String file, JsObject fields, String key) {
    String text = string(fields, key);
    if (text == null && fields.ownStored(key) != null) {
      throw invalid(file, "Its \"" + key + "\" must be a string.");
    }
    return text;
  }
}
