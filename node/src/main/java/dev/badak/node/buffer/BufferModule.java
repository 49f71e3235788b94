package dev.badak.node.buffer;

import static dev.badak.runtime.object.Attributes.ALL;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.badak.node.encoding.Encoding;
import dev.badak.node.encoding.Utf8;
import dev.badak.node.error.NodeErrors;
import dev.badak.node.host.Host;
import dev.badak.node.host.LazyExport;
import dev.badak.node.host.Parts;
import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.buffer.JsArrayBuffer;
import dev.badak.runtime.buffer.JsDataView;
import dev.badak.runtime.buffer.JsTypedArray;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Oddball;
import dev.badak.runtime.value.Strings;
import java.util.Base64;

/** The module {@code buffer}. */
public final class BufferModule {
  private BufferModule() {}

  public static JsObject create(Realm realm) {
    JsObject module = realm.newObject();
    module.put("Buffer", Buffers.of(realm).constructor());
    BufferModuleTable.install(realm, module);
    Object longest = Numbers.box(Numbers.MAX_SAFE_INTEGER);
    module.put("kMaxLength", longest);
    module.put("kStringMaxLength", Strings.MAX_LENGTH);
    JsObject constants = realm.newObject();
    constants.put("MAX_LENGTH", longest, Attributes.ENUMERABLE);
    constants.put("MAX_STRING_LENGTH", Strings.MAX_LENGTH, Attributes.ENUMERABLE);
    module.put("constants", constants, Attributes.ENUMERABLE);
    Parts parts = Host.of(realm).parts;
    module.putLazy("Blob", new LazyExport(parts, "internal/blob", "Blob"), ALL);
    module.putLazy(
        "resolveObjectURL",
        new LazyExport(parts, "internal/url/object_urls", "resolveObjectURL"),
        ALL);
    module.putLazy("File", new LazyExport(parts, "internal/blob", "File"), ALL);
    return module;
  }

  @Builtin(
      name = "INSPECT_MAX_BYTES",
      kind = Builtin.Kind.GETTER,
      attributes = Attributes.ENUMERABLE | Attributes.CONFIGURABLE)
  static double bytesInspected(Realm realm, Object self) {
    return Buffers.of(realm).bytesInspected;
  }

  @Builtin(
      name = "INSPECT_MAX_BYTES",
      kind = Builtin.Kind.SETTER,
      attributes = Attributes.ENUMERABLE | Attributes.CONFIGURABLE)
  static void setBytesInspected(Realm realm, Object self, Object value) {
    double count = NodeErrors.requireNumber("INSPECT_MAX_BYTES", value);
    if (!(count >= 0)) {
      throw NodeErrors.outOfRange("INSPECT_MAX_BYTES", ">= 0", value);
    }
    Buffers.of(realm).bytesInspected = count;
  }

  @Builtin(name = "transcode", length = 3, attributes = ALL)
  static Object transcode(Realm realm, Object self, Object source, Object fromName, Object toName) {
    JsTypedArray bytes = Buffers.requireBytes("source", source);
    if (bytes.length() == 0) {
      return Buffers.of(realm).allocate(0);
    }
    Encoding from = ofCharacters(fromName);
    Encoding to = ofCharacters(toName);
    String text = ByteRange.of(bytes).toText(from == Encoding.ASCII ? Encoding.LATIN1 : from);
    return Buffers.of(realm)
        .wrap(
            switch (to) {
              case ASCII -> text.getBytes(US_ASCII);
              case LATIN1 -> text.getBytes(ISO_8859_1);
              default -> to.toBytes(text);
            });
  }

  private static Encoding ofCharacters(Object name) {
    Encoding encoding = Oddball.isNullish(name) ? Encoding.UTF8 : Encoding.named(name.toString());
    if (encoding == null || encoding.spellsBytes()) {
      String code = "U_ILLEGAL_ARGUMENT_ERROR";
      JsException failure =
          Errors.of(Intrinsic.ERROR_PROTOTYPE, "Unable to transcode Buffer [" + code + "]");
      ((JsObject) failure.value()).put("code", code);
      throw failure;
    }
    return encoding;
  }

  @Builtin(name = "isUtf8", length = 1, attributes = ALL)
  static boolean isUtf8(Realm realm, Object self, Object input) {
    ByteRange range = requireInput(input);
    return Utf8.isValid(range.bytes, range.start, range.end);
  }

  @Builtin(name = "isAscii", length = 1, attributes = ALL)
  static boolean isAscii(Realm realm, Object self, Object input) {
    ByteRange range = requireInput(input);
    int bits = 0;
    for (int i = range.start; i < range.end; i++) {
      bits |= range.bytes[i];
    }
    return bits >= 0;
  }

  private static ByteRange requireInput(Object input) {
    ByteRange range = input instanceof JsDataView ? null : ByteRange.ofSource(input);
    if (range == null) {
      throw NodeErrors.invalidType(
          "input", "an instance of ArrayBuffer, Buffer, or TypedArray", input);
    } else if ((input instanceof BufferView view ? view.buffer : input)
            instanceof JsArrayBuffer memory
        && memory.detached) {
      throw NodeErrors.error(
          "ERR_INVALID_STATE", "Invalid state: Cannot validate on a detached buffer");
    }
    return range;
  }

  /** https://html.spec.whatwg.org/#dom-btoa */
  @Builtin(name = "btoa", length = 1, attributes = ALL)
  static Object btoa(Realm realm, Object self, Object[] arguments) {
    String text = requireText(arguments);
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) > 0xFF) {
        throw invalidCharacter(realm, "Invalid character");
      }
    }
    return Encoding.BASE64.toText(text.getBytes(ISO_8859_1));
  }

  /** https://infra.spec.whatwg.org/#forgiving-base64-decode, whose rules the JDK's decoder has. */
  @Builtin(name = "atob", length = 1, attributes = ALL)
  static Object atob(Realm realm, Object self, Object[] arguments) {
    String digits = requireText(arguments).replaceAll("[ \t\n\f\r]", "");
    try {
      return new String(Base64.getDecoder().decode(digits), ISO_8859_1);
    } catch (IllegalArgumentException malformed) {
      throw invalidCharacter(
          realm,
          digits.matches("[A-Za-z0-9+/]*")
              ? "The string to be decoded is not correctly encoded."
              : "Invalid character");
    }
  }

  private static String requireText(Object[] arguments) {
    if (arguments.length == 0) {
      throw NodeErrors.typeError("ERR_MISSING_ARGS", "The \"input\" argument must be specified");
    }
    return Conversions.toText(arguments[0]);
  }

  private static JsException invalidCharacter(Realm realm, String message) {
    return NodeErrors.domException(realm, "InvalidCharacterError", message);
  }
}
