package dev.badak.node.crypto.key;

import static dev.badak.node.crypto.der.DerWriter.bits;
import static dev.badak.node.crypto.der.DerWriter.integer;
import static dev.badak.node.crypto.der.DerWriter.octets;
import static dev.badak.node.crypto.der.DerWriter.sequence;

import dev.badak.node.crypto.der.Der;
import dev.badak.node.crypto.failure.CryptoFailure;
import java.security.KeyFactory;
import java.security.MessageDigest;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A public key, or a private key together with its public one. Keys never change, so threads may
 * share them. {@link KeyReader} reads them from files.
 */
public abstract sealed class AsymmetricKey permits RsaKey, GroupKey, EcKey, OctetKey {
  private volatile @Nullable PublicKey jdkPublic;
  private volatile @Nullable PrivateKey jdkPrivate;

  /** Node's {@code asymmetricKeyType}. */
  public abstract String type();

  public abstract boolean isPrivate();

  /** Node's {@code asymmetricKeyDetails}. */
  public abstract Map<String, Object> details();

  /** The encoded AlgorithmIdentifier. */
  abstract byte[] algorithm();

  /** What a SubjectPublicKeyInfo holds. */
  public abstract byte[] publicBytes();

  /** What a PrivateKeyInfo holds. */
  abstract byte[] privateBytes();

  abstract String javaName();

  public final byte[] spki() {
    return sequence(algorithm(), bits(publicBytes()));
  }

  public final byte[] pkcs8() {
    return sequence(integer(0), algorithm(), octets(privateBytes()));
  }

  public final AsymmetricKey publicPart() {
    return isPrivate() ? KeyReader.fromSpki(Der.parse(spki())) : this;
  }

  /** Whether both belong to one pair. */
  public boolean matches(AsymmetricKey other) {
    return MessageDigest.isEqual(spki(), other.spki());
  }

  public PublicKey toPublicKey() {
    PublicKey key = jdkPublic;
    if (key == null) {
      key = CryptoFailure.attempt(() -> factory().generatePublic(new X509EncodedKeySpec(spki())));
      jdkPublic = key;
    }
    return key;
  }

  public PrivateKey toPrivateKey() {
    PrivateKey key = jdkPrivate;
    if (key == null) {
      key =
          CryptoFailure.attempt(() -> factory().generatePrivate(new PKCS8EncodedKeySpec(pkcs8())));
      jdkPrivate = key;
    }
    return key;
  }

  private KeyFactory factory() {
    return CryptoFailure.attempt(() -> KeyFactory.getInstance(javaName()));
  }

  static <T> T secret(@Nullable T part) {
    if (part == null) {
      throw CryptoFailure.failed("The operation needs a private key");
    }
    return part;
  }
}
