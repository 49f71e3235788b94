package dev.badak.node.crypto.key;

import static dev.badak.node.crypto.der.DerWriter.element;
import static dev.badak.node.crypto.der.DerWriter.octets;
import static dev.badak.node.crypto.der.DerWriter.oid;
import static dev.badak.node.crypto.der.DerWriter.sequence;

import dev.badak.node.crypto.der.Der;
import dev.badak.node.crypto.failure.CryptoFailure;
import java.security.SecureRandom;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A key on one of the curves of RFC 8410, or for ML-DSA or ML-KEM. */
public final class OctetKey extends AsymmetricKey {
  public final OctetKind kind;
  private final byte[] publicBytes;

  /** For a lattice, the seed or else the expanded key. */
  private final byte @Nullable [] secret;

  private OctetKey(OctetKind kind, byte[] publicBytes, byte @Nullable [] secret) {
    this.kind = kind;
    this.publicBytes = publicBytes;
    this.secret = secret;
  }

  public static OctetKey of(OctetKind kind, byte[] bytes, boolean isPrivate) {
    if (bytes.length != (isPrivate ? kind.secretSize : kind.publicSize)) {
      throw invalid();
    }
    return isPrivate ? ofSecret(kind, bytes) : new OctetKey(kind, bytes, null);
  }

  private static OctetKey ofSecret(OctetKind kind, byte[] secret) {
    return new OctetKey(kind, OctetAlgorithms.publicKeyFor(kind, secret), secret);
  }

  public static OctetKey generate(OctetKind kind, SecureRandom random) {
    byte[] secret = new byte[kind.secretSize];
    random.nextBytes(secret);
    return ofSecret(kind, secret);
  }

  /** A lattice key comes as its seed, expanded, or both (RFC 9881). */
  static OctetKey fromPkcs8(OctetKind kind, Der choice) {
    if (!kind.isLattice()) {
      return of(kind, choice.octets(), true);
    }
    return switch (choice.tag) {
      case Der.IMPLICIT -> of(kind, choice.content(), true);
      case Der.SEQUENCE -> of(kind, choice.get(0).octets(), true);
      default -> ofSecret(kind, choice.octets());
    };
  }

  public static CryptoFailure invalid() {
    return CryptoFailure.typeError("ERR_INVALID_ARG_VALUE", "Invalid key data");
  }

  byte[] secret() {
    return secret(secret);
  }

  /** The private key, or for a lattice its seed. */
  public byte[] secretBytes() {
    if (secret().length != kind.secretSize) {
      throw CryptoFailure.failed("key does not have an available seed");
    }
    return secret().clone();
  }

  @Override
  public String type() {
    return kind.type();
  }

  @Override
  public boolean isPrivate() {
    return secret != null;
  }

  @Override
  public Map<String, Object> details() {
    return Map.of();
  }

  @Override
  byte[] algorithm() {
    return sequence(oid(kind.oid));
  }

  @Override
  public byte[] publicBytes() {
    return publicBytes.clone();
  }

  @Override
  byte[] privateBytes() {
    boolean isSeed = kind.isLattice() && secret().length == kind.secretSize;
    return isSeed ? element(Der.IMPLICIT, secret()) : octets(secret());
  }

  @Override
  String javaName() {
    return kind.title();
  }
}
