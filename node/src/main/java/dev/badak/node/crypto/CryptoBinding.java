package dev.badak.node.crypto;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.buffer.Buffers;
import dev.badak.node.context.Background;
import dev.badak.node.encoding.Encoding;
import dev.badak.node.error.NodeErrors;
import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.buffer.JsArrayBuffer;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Strings;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.UUID;

/**
 * What {@code crypto}'s JavaScript calls: one table of functions for each family. A function whose
 * last argument is a callback works on the pool if it is given one.
 */
public final class CryptoBinding {
  private CryptoBinding() {}

  public static JsObject create(Realm realm) {
    JsObject binding = realm.newObject();
    CryptoBindingTable.install(realm, binding);
    HashBindingTable.install(realm, binding);
    KeyDerivationTable.install(realm, binding);
    return binding;
  }

  /** A copy of a buffer's or view's bytes, or a string's in UTF-8. */
  static byte[] bytesOf(String name, Object value) {
    return Strings.isString(value)
        ? Encoding.UTF8.toBytes(Strings.flat(value))
        : binaryOf(name, value, "of type string or an instance of");
  }

  private static byte[] binaryOf(String name, Object value, String expected) {
    if (value instanceof BufferView view) {
      return view.copyOfBytes();
    } else if (value instanceof JsArrayBuffer buffer) {
      return buffer.read(0, buffer.byteLength());
    }
    throw NodeErrors.invalidType(
        name, expected + " ArrayBuffer, Buffer, TypedArray, or DataView", value);
  }

  @Builtin(name = "copyBytes")
  static Object copyBytes(Realm realm, Object self, Object name, Object value) {
    return Buffers.of(realm).wrap(bytesOf(Strings.flat(name), value));
  }

  @Builtin(name = "timingSafeEqual", length = 2)
  static boolean timingSafeEqual(Realm realm, Object self, Object a, Object b) {
    byte[] first = binaryOf("buf1", a, "an instance of");
    byte[] second = binaryOf("buf2", b, "an instance of");
    if (first.length != second.length) {
      throw NodeErrors.rangeError(
          "ERR_CRYPTO_TIMING_SAFE_EQUAL_LENGTH", "Input buffers must have the same byte length");
    }
    return MessageDigest.isEqual(first, second);
  }

  @Builtin(name = "digest")
  static Object digest(Realm realm, Object self, Object algorithm, Object data, Object callback) {
    MessageDigest hash = Digest.named(algorithm).newHash();
    byte[] bytes = binaryOf("data", data, "an instance of");
    return Background.run(
        realm, callback, () -> hash.digest(bytes), result -> JsArrayBuffer.wrap(realm, result));
  }

  @Builtin(name = "randomBytes")
  static Object randomBytes(Realm realm, Object self, Object size, Object callback) {
    byte[] bytes = JsArrayBuffer.allocate((long) Numbers.unbox(size));
    SecureRandom random = randomOf(realm);
    return Background.run(
        realm,
        callback,
        () -> {
          random.nextBytes(bytes);
          return bytes;
        },
        Buffers.of(realm)::wrap);
  }

  /** The caller has checked that {@code min < max}. */
  @Builtin(name = "randomInt")
  static long randomInt(Realm realm, Object self, Object min, Object max) {
    return randomOf(realm).nextLong((long) Numbers.unbox(min), (long) Numbers.unbox(max));
  }

  @Builtin(name = "randomUUID")
  static Object randomUuid(Realm realm, Object self, Object options) {
    if (options != UNDEFINED) {
      NodeErrors.requireObject("options", options);
    }
    return UUID.randomUUID().toString();
  }

  private static SecureRandom randomOf(Realm realm) {
    SecureRandom random = realm.agent.attachment(SecureRandom.class);
    return random != null ? random : realm.agent.attach(SecureRandom.class, new SecureRandom());
  }
}
