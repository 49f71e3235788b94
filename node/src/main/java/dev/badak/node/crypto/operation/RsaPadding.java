package dev.badak.node.crypto.operation;

import dev.badak.node.crypto.der.Octets;
import dev.badak.node.crypto.failure.Reason;
import dev.badak.node.crypto.hash.Digest;
import java.util.Arrays;

/** OpenSSL's numbers for RSA's paddings, and what signatures and encryption share of them. */
public final class RsaPadding {
  public static final int USUAL = 0;
  public static final int PKCS1 = 1;
  static final int NONE = 3;
  static final int OAEP = 4;
  public static final int PSS = 6;

  /** What PKCS #1 v1.5 adds at the least. */
  static final int OVERHEAD = 11;

  private RsaPadding() {}

  /** PKCS #1 v1.5's block of type 1. */
  static byte[] withOnes(byte[] data, int size, Reason ifTooLong) {
    if (data.length > size - OVERHEAD) {
      throw ifTooLong.failure();
    }
    byte[] padding = new byte[size - data.length];
    Arrays.fill(padding, 2, padding.length - 1, (byte) 0xff);
    padding[1] = 1;
    return Octets.join(padding, data);
  }

  /** Applies MGF1 in place. */
  static void mask(Digest digest, byte[] target, byte[] seed) {
    for (int block = 0; block * digest.size < target.length; block++) {
      Octets.xor(target, block * digest.size, digest.of(seed, Octets.ofInt(block)));
    }
  }
}
