package dev.badak.node.fs;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.buffer.Buffers;
import dev.badak.node.encoding.Encoding;
import dev.badak.node.error.NodeErrors;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Equality;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Oddball;
import dev.badak.runtime.value.Strings;
import org.jspecify.annotations.Nullable;

/** An {@code options} argument: an object, an encoding's name, or nothing. */
final class FileOptions {
  private final Object given;
  private final boolean wantsBuffer;

  /** Null if the script names none. */
  final @Nullable Encoding encoding;

  FileOptions(Object given) {
    if (!(given instanceof JsObject || given instanceof Oddball || Strings.isString(given))) {
      throw NodeErrors.invalidType("options", "one of type string or object", given);
    }
    this.given = given;
    Object name = Strings.isString(given) ? given : get("encoding");
    wantsBuffer = Equality.strict(name, "buffer");
    encoding = Strings.isString(name) ? Encoding.named(Strings.flat(name)) : null;
    if (encoding == null && !wantsBuffer && Conversions.toBoolean(name)) {
      throw NodeErrors.invalidValue("encoding", name, "is invalid encoding");
    }
  }

  Object get(String key) {
    return given instanceof JsObject object ? object.get(key) : UNDEFINED;
  }

  JsObject toObject(Realm realm) {
    if (given instanceof JsObject object) {
      return object;
    }
    JsObject object = realm.newObject();
    if (Strings.isString(given)) {
      object.put("encoding", given);
    }
    return object;
  }

  Encoding encodingOrUtf8() {
    return encoding == null ? Encoding.UTF8 : encoding;
  }

  /** A file's name in the encoding asked for. */
  Object toName(Realm realm, byte[] name) {
    return wantsBuffer ? Buffers.of(realm).wrap(name) : encodingOrUtf8().toText(name);
  }
}
