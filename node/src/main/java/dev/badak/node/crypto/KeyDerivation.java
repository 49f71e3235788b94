package dev.badak.node.crypto;

import static dev.badak.node.crypto.CryptoBinding.bytesOf;
import static dev.badak.node.error.NodeErrors.requireInteger;
import static dev.badak.runtime.object.Code.arg;

import dev.badak.node.buffer.Buffers;
import dev.badak.node.context.Background;
import dev.badak.node.error.NodeErrors;
import dev.badak.runtime.buffer.JsArrayBuffer;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Numbers;
import java.nio.ByteBuffer;
import javax.crypto.Mac;

/**
 * PBKDF2 and HKDF over the JDK's HMAC. The JDK's own versions will not do: one takes passwords only
 * as text, and the other only three digests.
 */
final class KeyDerivation {
  private static final int MAX_INFO_LENGTH = 1024;
  private static final int MAX_HKDF_BLOCKS = 255;

  private KeyDerivation() {}

  /** Takes a password, salt, iterations, key length, digest and callback. */
  @Builtin(name = "pbkdf2")
  static Object pbkdf2(Realm realm, Object self, Object[] arguments) {
    NodeErrors.requireString("digest", arg(arguments, 4));
    byte[] password = bytesOf("password", arg(arguments, 0));
    byte[] salt = bytesOf("salt", arg(arguments, 1));
    long iterations = requireInteger("iterations", arg(arguments, 2), 1, Integer.MAX_VALUE);
    long length = requireInteger("keylen", arg(arguments, 3), 0, Integer.MAX_VALUE);
    Mac mac = Digest.named(arg(arguments, 4)).newHmac(password);
    byte[] key = JsArrayBuffer.allocate(length);
    return Background.run(
        realm,
        arg(arguments, 5),
        () -> stretch(mac, salt, iterations, key),
        Buffers.of(realm)::wrap);
  }

  /** RFC 8018, section 5.2 */
  private static byte[] stretch(Mac mac, byte[] salt, long iterations, byte[] key) {
    int size = mac.getMacLength();
    for (int block = 0; block < Math.ceilDiv(key.length, size); block++) {
      int start = block * size;
      int count = Math.min(size, key.length - start);
      mac.update(salt);
      byte[] link = ByteBuffer.allocate(Integer.BYTES).putInt(block + 1).array();
      for (long round = 0; round < iterations; round++) {
        link = mac.doFinal(link);
        for (int i = 0; i < count; i++) {
          key[start + i] ^= link[i];
        }
      }
    }
    return key;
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
    Digest digest = Digest.named(arg(arguments, 0));
    Mac extractor = digest.newHmac(salt);
    if (length > (long) MAX_HKDF_BLOCKS * extractor.getMacLength()) {
      throw NodeErrors.rangeError("ERR_CRYPTO_INVALID_KEYLEN", "Invalid key length");
    }
    return Background.run(
        realm,
        arg(arguments, 5),
        () -> expand(digest.newHmac(extractor.doFinal(material)), info, (int) length),
        key -> JsArrayBuffer.wrap(realm, key));
  }

  /** RFC 5869, section 2.3 */
  private static byte[] expand(Mac mac, byte[] info, int length) {
    ByteBuffer key = ByteBuffer.allocate(length);
    byte[] block = {};
    for (int number = 1; key.hasRemaining(); number++) {
      mac.update(block);
      mac.update(info);
      mac.update((byte) number);
      block = mac.doFinal();
      key.put(block, 0, Math.min(block.length, key.remaining()));
    }
    return key.array();
  }
}
