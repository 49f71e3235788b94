package dev.badak.stdlib.typedarray;

import dev.badak.runtime.buffer.JsTypedArray;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Strings;

/** ECMA-262 #sec-additional-properties-of-the-uint8array-constructor */
final class Uint8ArrayConstructor {
  private Uint8ArrayConstructor() {}

  @Builtin(name = "fromBase64", length = 1)
  static JsTypedArray fromBase64(Realm realm, Object self, Object string, Object options) {
    return Base64Decoder.decode(
            requireString(string), Base64Options.forDecoding(options), Integer.MAX_VALUE)
        .toArray(realm);
  }

  @Builtin(name = "fromHex", length = 1)
  static JsTypedArray fromHex(Realm realm, Object self, Object string) {
    return HexDecoder.decode(requireString(string), Integer.MAX_VALUE).toArray(realm);
  }

  static String requireString(Object value) {
    if (!Strings.isString(value)) {
      throw Errors.typeError("input argument must be a string");
    }
    return Strings.flat(value);
  }
}
