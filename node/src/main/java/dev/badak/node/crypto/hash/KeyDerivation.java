package dev.badak.node.crypto.hash;

import dev.badak.node.crypto.der.Octets;

/**
 * PBKDF2 and HKDF. The JDK's own versions will not do: one takes passwords only as text, and the
 * other only three digests.
 */
public final class KeyDerivation {
  private KeyDerivation() {}

  /** RFC 8018, section 5.2 */
  public static byte[] pbkdf2(
      Digest digest, byte[] password, byte[] salt, int iterations, int length) {
    Hmac hmac = new Hmac(digest, password);
    byte[] key = new byte[length];
    for (int block = 0; block < Math.ceilDiv(length, digest.size); block++) {
      byte[] link = Octets.join(salt, Octets.ofInt(block + 1));
      for (int round = 0; round < iterations; round++) {
        link = hmac.of(link);
        Octets.xor(key, block * digest.size, link);
      }
    }
    return key;
  }

  /** RFC 5869 */
  public static byte[] hkdf(Digest digest, byte[] material, byte[] salt, byte[] info, int length) {
    Hmac hmac = new Hmac(digest, new Hmac(digest, salt).of(material));
    byte[] key = new byte[length];
    byte[] link = {};
    for (int block = 0; block < Math.ceilDiv(length, digest.size); block++) {
      link = hmac.of(link, info, new byte[] {(byte) (block + 1)});
      Octets.xor(key, block * digest.size, link);
    }
    return key;
  }
}
