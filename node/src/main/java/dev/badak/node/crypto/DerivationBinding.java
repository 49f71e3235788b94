package dev.badak.node.crypto;

import static dev.badak.node.crypto.Operands.bytesOf;
import static dev.badak.node.crypto.Operands.digestOf;
import static dev.badak.node.crypto.Operands.intOf;
import static dev.badak.node.error.NodeErrors.requireInteger;
import static dev.badak.runtime.object.Code.arg;

import dev.badak.node.crypto.hash.Digest;
import dev.badak.node.crypto.hash.KeyDerivation;
import dev.badak.node.crypto.hash.MemoryHard;
import dev.badak.node.crypto.hash.MemoryHard.Cost;
import dev.badak.node.error.NodeErrors;
import dev.badak.runtime.buffer.JsArrayBuffer;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Numbers;

/** Keys from passwords and from other keys. */
final class DerivationBinding {
  private static final int MAX_INFO_LENGTH = 1024;
  private static final int MAX_HKDF_BLOCKS = 255;

  private DerivationBinding() {}

  /** Takes a password, salt, iterations, key length, digest and callback. */
  @Builtin(name = "pbkdf2")
  static Object pbkdf2(Realm realm, Object self, Object[] arguments) {
    NodeErrors.requireString("digest", arg(arguments, 4));
    byte[] password = bytesOf("password", arg(arguments, 0));
    byte[] salt = bytesOf("salt", arg(arguments, 1));
    int iterations = (int) requireInteger("iterations", arg(arguments, 2), 1, Integer.MAX_VALUE);
    int length = (int) requireInteger("keylen", arg(arguments, 3), 0, Integer.MAX_VALUE);
    Digest digest = digestOf(arg(arguments, 4));
    return Jobs.run(
        realm,
        arg(arguments, 5),
        () -> KeyDerivation.pbkdf2(digest, password, salt, iterations, length));
  }

  /** Takes a digest, key material, salt, info, key length and callback. */
  @Builtin(name = "hkdf")
  static Object hkdf(Realm realm, Object self, Object[] arguments) {
    NodeErrors.requireString("digest", arg(arguments, 0));
    byte[] material = bytesOf("ikm", arg(arguments, 1));
    byte[] salt = bytesOf("salt", arg(arguments, 2));
    byte[] info = bytesOf("info", arg(arguments, 3));
    long length = requireInteger("length", arg(arguments, 4), 0, JsArrayBuffer.MAX_BYTE_LENGTH);
    if (info.length > MAX_INFO_LENGTH) {
      throw NodeErrors.outOfRange(
          "info", "at most " + MAX_INFO_LENGTH + " bytes", Numbers.box(info.length));
    }
    Digest digest = digestOf(arg(arguments, 0));
    if (length > (long) MAX_HKDF_BLOCKS * digest.size) {
      throw NodeErrors.rangeError("ERR_CRYPTO_INVALID_KEYLEN", "Invalid key length");
    }
    return Jobs.run(
        realm,
        arg(arguments, 5),
        () -> KeyDerivation.hkdf(digest, material, salt, info, (int) length));
  }

  /** Takes N, r, p, a key length, password, salt and callback. */
  @Builtin(name = "scrypt")
  static Object scrypt(Realm realm, Object self, Object[] arguments) {
    Cost cost = costOf(arguments);
    int length = intOf(arguments[3]);
    byte[] password = bytesOf(arguments[4]);
    byte[] salt = bytesOf(arguments[5]);
    return Jobs.run(
        realm, arg(arguments, 6), () -> MemoryHard.scrypt(password, salt, cost, length));
  }

  /** Takes memory, passes, lanes, a length, variant, message, nonce, secret, data and callback. */
  @Builtin(name = "argon2")
  static Object argon2(Realm realm, Object self, Object[] arguments) {
    Cost cost = costOf(arguments);
    int length = intOf(arguments[3]);
    int variant = intOf(arguments[4]);
    byte[] message = bytesOf(arguments[5]);
    byte[] nonce = bytesOf(arguments[6]);
    byte[] secret = bytesOf(arguments[7]);
    byte[] data = bytesOf(arguments[8]);
    return Jobs.run(
        realm,
        arg(arguments, 9),
        () -> MemoryHard.argon2(variant, message, nonce, secret, data, cost, length));
  }

  private static Cost costOf(Object[] arguments) {
    return new Cost(intOf(arguments[0]), intOf(arguments[1]), intOf(arguments[2]));
  }
}
