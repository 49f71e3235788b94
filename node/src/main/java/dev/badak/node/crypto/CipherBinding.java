package dev.badak.node.crypto;

import static dev.badak.node.crypto.Operands.bytesOf;
import static dev.badak.node.crypto.Operands.field;
import static dev.badak.node.crypto.Operands.intOf;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.buffer.ByteRange;
import dev.badak.node.crypto.cipher.CipherKind;
import dev.badak.node.crypto.cipher.Mode;
import dev.badak.node.crypto.cipher.SymmetricCipher;
import dev.badak.node.crypto.cipher.SymmetricCipher.Tuning;
import dev.badak.node.error.NodeErrors;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Strings;
import java.util.function.Consumer;

/** Symmetric ciphers. */
final class CipherBinding {
  private CipherBinding() {}

  static CipherKind kindOf(Object name) {
    CipherKind kind = CipherKind.find(Strings.flat(name));
    if (kind == null) {
      throw NodeErrors.error("ERR_CRYPTO_UNKNOWN_CIPHER", "Unknown cipher");
    }
    return kind;
  }

  @Builtin(name = "getCiphers")
  static Object getCiphers(Realm realm, Object self) {
    return JsArray.copyOf(realm, CipherKind.names());
  }

  /** Undefined if there is no such cipher, or if it does not take lengths that are given. */
  @Builtin(name = "describe")
  static Object describe(Realm realm, Object self, Object name, Object keySize, Object ivSize) {
    CipherKind kind =
        Strings.isString(name)
            ? CipherKind.find(Strings.flat(name))
            : CipherKind.withNid(intOf(name));
    if (kind == null) {
      return UNDEFINED;
    }
    int ivLength = intOf(ivSize, kind.ivLength());
    if (intOf(keySize, kind.keyLength()) != kind.keyLength() || !kind.acceptsIv(ivLength)) {
      return UNDEFINED;
    }
    JsObject info = realm.newObject();
    boolean isStream = kind.mode() == Mode.STREAM || kind.mode() == Mode.POLY1305;
    info.put("mode", kind.mode().label());
    info.put("name", kind.name());
    info.put("nid", kind.nid() == 0 ? UNDEFINED : kind.nid());
    info.put("keyLength", kind.keyLength());
    info.put("blockSize", isStream ? UNDEFINED : kind.blockSize());
    info.put("ivLength", ivLength == 0 ? UNDEFINED : ivLength);
    return info;
  }

  /** Takes a name, whether it encrypts, a key, an IV, and the fields of a {@link Tuning}. */
  @Builtin(name = "start")
  static Object start(Realm realm, Object self, Object[] arguments) {
    CipherKind kind = kindOf(arguments[0]);
    boolean encrypts = (Boolean) arguments[1];
    byte[] key = bytesOf("key", arguments[2]);
    byte[] iv = bytesOf("iv", arguments[3]);
    Tuning tuning =
        new Tuning(
            intOf(field(arguments[4], "tagLength"), Tuning.USUAL.tagLength()),
            intOf(field(arguments[4], "stealing"), Tuning.USUAL.stealing()),
            intOf(field(arguments[4], "counterBits"), Tuning.USUAL.counterBits()));
    return Jobs.now(realm, () -> new SymmetricCipher(kind, encrypts, key, iv, tuning));
  }

  @Builtin(name = "update")
  static Object update(Realm realm, Object self, Object handle, Object data, Object encoding) {
    ByteRange chunk = Operands.chunkOf(data, encoding);
    return Jobs.now(realm, () -> cipherOf(handle).update(chunk.bytes, chunk.start, chunk.length()));
  }

  @Builtin(name = "finish")
  static Object finish(Realm realm, Object self, Object handle) {
    return Jobs.now(realm, cipherOf(handle)::finish);
  }

  @Builtin(name = "processAll")
  static Object processAll(Realm realm, Object self, Object handle, Object data, Object callback) {
    SymmetricCipher cipher = cipherOf(handle);
    byte[] message = bytesOf(data);
    return Jobs.run(realm, callback, () -> cipher.process(message));
  }

  @Builtin(name = "setPadding")
  static Object setPadding(Realm realm, Object self, Object handle, Object pads) {
    return change(realm, handle, cipher -> cipher.setPadding(Conversions.toBoolean(pads)));
  }

  @Builtin(name = "associate")
  static Object associate(Realm realm, Object self, Object handle, Object data, Object length) {
    byte[] bytes = bytesOf("aadbuf", data);
    return change(realm, handle, cipher -> cipher.associate(bytes, intOf(length, -1)));
  }

  @Builtin(name = "setTag")
  static Object setTag(Realm realm, Object self, Object handle, Object tag) {
    byte[] bytes = bytesOf("buffer", tag);
    return change(realm, handle, cipher -> cipher.setTag(bytes));
  }

  @Builtin(name = "getTag")
  static Object getTag(Realm realm, Object self, Object handle) {
    return Jobs.now(realm, cipherOf(handle)::tag);
  }

  private static Object change(Realm realm, Object handle, Consumer<SymmetricCipher> action) {
    return Jobs.now(
        realm,
        () -> {
          action.accept(cipherOf(handle));
          return null;
        });
  }

  private static SymmetricCipher cipherOf(Object handle) {
    return Handle.open(handle, SymmetricCipher.class);
  }
}
