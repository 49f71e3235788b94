package dev.badak.node.crypto.operation;

import static java.math.BigInteger.ONE;

import dev.badak.node.crypto.der.Der;
import dev.badak.node.crypto.der.DerWriter;
import dev.badak.node.crypto.der.Octets;
import dev.badak.node.crypto.failure.CryptoFailure;
import dev.badak.node.crypto.failure.Reason;
import dev.badak.node.crypto.hash.Digest;
import dev.badak.node.crypto.key.AsymmetricKey;
import dev.badak.node.crypto.key.EcKey;
import dev.badak.node.crypto.key.GroupKey;
import dev.badak.node.crypto.key.OctetAlgorithms;
import dev.badak.node.crypto.key.OctetKey;
import dev.badak.node.crypto.key.RsaKey;
import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Signs and verifies with one key of any kind. The fields are options, to be set before use. */
public final class Signatures {
  public int padding = RsaPadding.USUAL;
  public @Nullable Integer saltLength;
  public @Nullable Digest maskDigest;

  /** Whether DSA and ECDSA put r and s side by side (IEEE P1363), and not in DER. */
  public boolean isFlat;

  public byte[] context = {};

  private final AsymmetricKey key;
  private final @Nullable Digest chosen;

  public Signatures(AsymmetricKey key, @Nullable Digest digest) {
    this.key = key;
    chosen = digest;
  }

  private Digest digest() {
    if (context.length > 0) {
      throw CryptoFailure.failed("Context parameter is unsupported");
    } else if (chosen != null) {
      return chosen;
    }
    return key instanceof RsaKey rsa && rsa.restriction != null
        ? rsa.restriction.digest()
        : Digest.SHA256;
  }

  public byte[] sign(byte[] message, SecureRandom random) {
    return key instanceof OctetKey octets
        ? OctetAlgorithms.sign(checked(octets), message, context, random)
        : signHash(digest().of(message), random);
  }

  public boolean verify(byte[] message, byte[] signature) {
    if (key instanceof OctetKey octets) {
      return OctetAlgorithms.verify(checked(octets), message, context, signature);
    }
    return !isMalformed(signature) && verifyHash(digest().of(message), signature);
  }

  /** These algorithms hash the message in their own way. */
  private OctetKey checked(OctetKey octets) {
    if (!octets.kind.signs()) {
      throw Reason.OPERATION_NOT_SUPPORTED_FOR_THIS_KEYTYPE.failure();
    } else if (chosen != null) {
      throw Reason.INVALID_DIGEST.failure();
    }
    return octets;
  }

  public byte[] signHash(byte[] hash, SecureRandom random) {
    if (key instanceof RsaKey rsa) {
      return withRsa(rsa).sign(hash, random);
    }
    int size = Octets.sizeOf(order());
    byte[] flat =
        key instanceof EcKey ec
            ? ec.curve.sign(ec, hash, random)
            : Dsa.sign((GroupKey) key, hash, size, random);
    return isFlat ? flat : DerWriter.integers(halves(flat));
  }

  public boolean verifyHash(byte[] hash, byte[] signature) {
    if (key instanceof RsaKey rsa) {
      return withRsa(rsa).verify(hash, signature);
    } else if (isMalformed(signature)) {
      throw CryptoFailure.failed("Malformed signature");
    }
    BigInteger order = order();
    BigInteger[] pair = isFlat ? halves(signature) : fromDer(signature);
    if (pair == null
        || pair[0].min(pair[1]).compareTo(ONE) < 0
        || pair[0].max(pair[1]).compareTo(order) >= 0) {
      return false;
    }
    int size = Octets.sizeOf(order);
    return key instanceof EcKey ec
        ? ec.curve.verify(ec, hash, Octets.join(Octets.of(pair[0], size), Octets.of(pair[1], size)))
        : Dsa.verify((GroupKey) key, hash, pair[0], pair[1]);
  }

  private boolean isMalformed(byte[] signature) {
    return isFlat && !(key instanceof RsaKey) && signature.length != 2 * Octets.sizeOf(order());
  }

  private RsaSignatures withRsa(RsaKey rsa) {
    return new RsaSignatures(rsa, digest(), maskDigest, padding, saltLength);
  }

  private BigInteger order() {
    if (key instanceof EcKey ec) {
      return ec.curve.order;
    } else if (key instanceof GroupKey dsa && dsa.group.q() != null) {
      return dsa.group.q();
    } else if (key instanceof OctetKey octets && octets.kind.signs()) {
      throw CryptoFailure.error("ERR_CRYPTO_UNSUPPORTED_OPERATION", "Unsupported crypto operation");
    }
    throw Reason.OPERATION_NOT_SUPPORTED_FOR_THIS_KEYTYPE.failure();
  }

  private static BigInteger[] halves(byte[] flat) {
    int size = flat.length / 2;
    return new BigInteger[] {new BigInteger(1, flat, 0, size), new BigInteger(1, flat, size, size)};
  }

  /** Null unless the encoding is the only one that DER allows. */
  private static BigInteger @Nullable [] fromDer(byte[] signature) {
    try {
      Der fields = Der.parse(signature);
      BigInteger[] pair = {fields.get(0).integer(), fields.get(1).integer()};
      return Arrays.equals(signature, DerWriter.integers(pair)) ? pair : null;
    } catch (CryptoFailure malformed) {
      return null;
    }
  }
}
