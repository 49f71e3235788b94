package dev.badak.node.crypto.operation;

import static dev.badak.node.crypto.der.DerWriter.octets;
import static dev.badak.node.crypto.der.DerWriter.sequence;

import dev.badak.node.crypto.der.Octets;
import dev.badak.node.crypto.failure.Reason;
import dev.badak.node.crypto.hash.Digest;
import dev.badak.node.crypto.key.RsaKey;
import java.math.BigInteger;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * RSA's two signature encodings (RFC 8017, section 9). The JDK's PSS cannot start from a digest,
 * which is all that a stream leaves, nor find the length of the salt for itself.
 */
final class RsaSignatures {
  private static final int SALT_AS_DIGEST = -1;
  private static final byte TRAILER = (byte) 0xbc;

  private final RsaKey key;
  private final Digest digest;
  private final Digest maskDigest;
  private final boolean isPss;

  /** Negative for the longest when signing, and for any when verifying. */
  private final int saltLength;

  RsaSignatures(
      RsaKey key, Digest digest, @Nullable Digest mask, int padding, @Nullable Integer salt) {
    this.key = key;
    this.digest = digest;
    isPss = padding == RsaPadding.PSS || (padding == RsaPadding.USUAL && key.isPss);
    if (!isPss && (key.isPss || (padding != RsaPadding.USUAL && padding != RsaPadding.PKCS1))) {
      throw Reason.ILLEGAL_OR_UNSUPPORTED_PADDING_MODE.failure();
    }
    RsaKey.Pss limits = key.restriction;
    maskDigest = limits != null ? limits.maskDigest() : mask != null ? mask : digest;
    if (salt == null) {
      saltLength = limits == null ? -2 : limits.saltLength();
    } else {
      saltLength = salt == SALT_AS_DIGEST ? digest.size : salt;
    }
    if (limits != null && limits.digest() != digest) {
      throw Reason.DIGEST_NOT_ALLOWED.failure();
    } else if (limits != null && saltLength >= 0 && saltLength < limits.saltLength()) {
      throw Reason.PSS_SALTLEN_TOO_SMALL.failure();
    }
  }

  byte[] sign(byte[] hash, SecureRandom random) {
    if (!isPss) {
      return key.applyPrivate(pkcs1(hash));
    }
    int room = blockSize() - digest.size - 2;
    if (room < Math.max(saltLength, 0)) {
      throw Reason.DATA_TOO_LARGE_FOR_KEY_SIZE.failure();
    }
    byte[] salt = new byte[saltLength < 0 ? room : saltLength];
    random.nextBytes(salt);
    return key.applyPrivate(pss(hash, salt));
  }

  /** Encodes afresh and compares, which leaves a forger no slack in the parsing. */
  boolean verify(byte[] hash, byte[] signature) {
    if (signature.length != key.size()
        || Octets.toNumber(signature).compareTo(key.modulus) >= 0
        || blockSize() < digest.size + 2) {
      return false;
    }
    byte[] block = key.applyPublic(signature);
    if (!isPss) {
      return digestInfo(hash).length <= key.size() - RsaPadding.OVERHEAD
          && MessageDigest.isEqual(block, pkcs1(hash));
    }
    int hashStart = block.length - 1 - digest.size;
    byte[] field =
        masked(
            Arrays.copyOfRange(block, block.length - blockSize(), hashStart),
            Arrays.copyOfRange(block, hashStart, block.length - 1));
    BigInteger marked = Octets.toNumber(field);
    byte[] salt = Octets.of(marked, Math.max(0, Octets.sizeOf(marked) - 1));
    return (saltLength < 0 || salt.length == saltLength)
        && MessageDigest.isEqual(block, pss(hash, salt));
  }

  private byte[] digestInfo(byte[] hash) {
    return sequence(RsaKey.identifierOf(digest), octets(hash));
  }

  private byte[] pkcs1(byte[] hash) {
    return RsaPadding.withOnes(digestInfo(hash), key.size(), Reason.DIGEST_TOO_BIG_FOR_RSA_KEY);
  }

  /** PSS has one bit fewer than the modulus. */
  private int blockSize() {
    return Math.ceilDiv(key.modulus.bitLength() - 1, Byte.SIZE);
  }

  private byte[] pss(byte[] hash, byte[] salt) {
    byte[] seed = digest.of(new byte[8], hash, salt);
    byte[] zeros = new byte[blockSize() - digest.size - 2 - salt.length];
    byte[] field = masked(Octets.join(zeros, new byte[] {1}, salt), seed);
    return Octets.join(new byte[key.size() - blockSize()], field, seed, new byte[] {TRAILER});
  }

  private byte[] masked(byte[] field, byte[] seed) {
    RsaPadding.mask(maskDigest, field, seed);
    field[0] &= (byte) (0xff >> (Byte.SIZE * blockSize() - key.modulus.bitLength() + 1));
    return field;
  }
}
