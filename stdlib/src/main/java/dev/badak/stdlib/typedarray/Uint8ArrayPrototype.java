package dev.badak.stdlib.typedarray;

import dev.badak.runtime.buffer.ElementType;
import dev.badak.runtime.buffer.JsTypedArray;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Strings;
import dev.badak.stdlib.family.Family;
import java.util.Base64;
import java.util.HexFormat;

/** ECMA-262 #sec-additional-properties-of-the-uint8array-prototype-object */
final class Uint8ArrayPrototype {
  private Uint8ArrayPrototype() {}

  @Builtin(name = "toBase64")
  static String toBase64(Realm realm, Object self, Object options) {
    JsTypedArray array = receiver(self, "toBase64");
    Base64.Encoder encoder =
        Base64Options.isUrlSafe(options) ? Base64.getUrlEncoder() : Base64.getEncoder();
    boolean unpadded = Conversions.toBoolean(Base64Options.get(options, "omitPadding"));
    checkLength(Math.ceilDiv(TypedArrays.validate(array, "toBase64").length(), 3) * 4L);
    return (unpadded ? encoder.withoutPadding() : encoder).encodeToString(array.copyOfBytes());
  }

  @Builtin(name = "toHex", pure = true)
  static String toHex(Realm realm, Object self) {
    JsTypedArray array = TypedArrays.validate(receiver(self, "toHex"), "toHex");
    checkLength(2L * array.length());
    return HexFormat.of().formatHex(array.copyOfBytes());
  }

  @Builtin(name = "setFromBase64", length = 1)
  static JsObject setFromBase64(Realm realm, Object self, Object string, Object options) {
    JsTypedArray array = receiver(self, "setFromBase64");
    String text = Uint8ArrayConstructor.requireString(string);
    Base64Options chosen = Base64Options.forDecoding(options);
    return Base64Decoder.decode(text, chosen, TypedArrays.validate(array, "setFromBase64").length())
        .writeTo(realm, array);
  }

  @Builtin(name = "setFromHex", length = 1)
  static JsObject setFromHex(Realm realm, Object self, Object string) {
    JsTypedArray array = receiver(self, "setFromHex");
    String text = Uint8ArrayConstructor.requireString(string);
    return HexDecoder.decode(text, TypedArrays.validate(array, "setFromHex").length())
        .writeTo(realm, array);
  }

  private static JsTypedArray receiver(Object self, String method) {
    if (self instanceof JsTypedArray array && array.type == ElementType.UINT8) {
      return array;
    }
    throw Family.incompatible(self, "Uint8Array.prototype." + method);
  }

  private static void checkLength(long length) {
    if (length > Strings.MAX_LENGTH) {
      throw Errors.rangeError("Invalid string length");
    }
  }
}
