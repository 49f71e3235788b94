package dev.badak.node.crypto;

import static dev.badak.node.crypto.Operands.binaryOf;
import static dev.badak.node.crypto.Operands.randomOf;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.buffer.Buffers;
import dev.badak.node.error.NodeErrors;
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

  /** Hashes, derivation and random values, which are all that most programs use. */
  public static JsObject create(Realm realm) {
    JsObject binding = realm.newObject();
    CryptoBindingTable.install(realm, binding);
    HashBindingTable.install(realm, binding);
    DerivationBindingTable.install(realm, binding);
    return binding;
  }

  public static JsObject createForCiphers(Realm realm) {
    JsObject binding = realm.newObject();
    CipherBindingTable.install(realm, binding);
    return binding;
  }

  public static JsObject createForKeys(Realm realm) {
    JsObject binding = realm.newObject();
    KeyBindingTable.install(realm, binding);
    KeyUseBindingTable.install(realm, binding);
    PrimeBindingTable.install(realm, binding);
    CertificateBindingTable.install(realm, binding);
    return binding;
  }

  @Builtin(name = "copyBytes")
  static Object copyBytes(Realm realm, Object self, Object name, Object value) {
    return Buffers.of(realm).wrap(Operands.bytesOf(Strings.flat(name), value));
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

  @Builtin(name = "randomBytes")
  static Object randomBytes(Realm realm, Object self, Object size, Object callback) {
    byte[] bytes = JsArrayBuffer.allocate((long) Numbers.unbox(size));
    SecureRandom random = randomOf(realm);
    return Jobs.run(
        realm,
        callback,
        () -> {
          random.nextBytes(bytes);
          return bytes;
        });
  }

  /** The caller has checked that {@code min < max}. */
  @Builtin(name = "randomInt")
  static long randomInt(Realm realm, Object self, Object min, Object max) {
    return randomOf(realm).nextLong((long) Numbers.unbox(min), (long) Numbers.unbox(max));
  }

  @Builtin(name = "randomUUID")
  static Object randomUuid(Realm realm, Object self, Object options) {
    if (options != UNDEFINED) {
      // It chooses only whether Node takes its random bytes in batches.
      Object isUncached = NodeErrors.requireObject("options", options).get("disableEntropyCache");
      NodeErrors.requireBoolean(
          "options.disableEntropyCache", isUncached == UNDEFINED ? false : isUncached);
    }
    return UUID.randomUUID().toString();
  }
}
