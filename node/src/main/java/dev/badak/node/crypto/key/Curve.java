package dev.badak.node.crypto.key;

import dev.badak.node.crypto.der.Der;
import dev.badak.node.crypto.der.Octets;
import dev.badak.node.crypto.failure.CryptoFailure;
import dev.badak.node.crypto.failure.Reason;
import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A named elliptic curve. Points are in SEC 1's uncompressed form unless a method says otherwise.
 */
public abstract sealed class Curve permits NistCurve, LibraryCurve {
  public static final int COMPRESSED = 2;
  public static final int UNCOMPRESSED = 4;

  /** OpenSSL's. */
  public final String name;

  public final @Nullable String nistName;
  public final BigInteger order;
  final String oid;

  /** Of a coordinate, in bytes. */
  final int size;

  Curve(String name, @Nullable String nistName, String oid, BigInteger order, int fieldBits) {
    this.name = name;
    this.nistName = nistName;
    this.oid = oid;
    this.order = order;
    size = Math.ceilDiv(fieldBits, Byte.SIZE);
  }

  public static Curve named(String name) {
    Curve curve = find(name);
    if (curve == null) {
      throw CryptoFailure.typeError("ERR_CRYPTO_INVALID_CURVE", "Invalid EC curve name");
    }
    return curve;
  }

  private static @Nullable Curve find(String nameOrOid) {
    Curve curve = NistCurve.find(nameOrOid);
    return curve != null ? curve : LibraryCurve.find(nameOrOid);
  }

  /** From ECParameters, which may spell out the numbers of a named curve. */
  static Curve read(Der parameters) {
    Curve curve =
        find(parameters.tag == Der.OID ? parameters.oid() : LibraryCurve.oidOf(parameters));
    if (curve == null) {
      throw Reason.UNSUPPORTED.failure();
    }
    return curve;
  }

  public static List<String> names() {
    return LibraryCurve.allNames();
  }

  /** Takes any form, and gives null for what is not a point of the group. */
  public abstract byte @Nullable [] decode(byte[] point);

  /** The form is {@link #COMPRESSED}, {@link #UNCOMPRESSED}, or their sum for the hybrid. */
  public final byte[] encode(byte[] point, int form) {
    if (form == UNCOMPRESSED) {
      return point.clone();
    }
    byte[] compressed = library().compress(point);
    byte[] result = form == COMPRESSED ? compressed : point.clone();
    result[0] = (byte) (form | (compressed[0] & 1));
    return result;
  }

  public final boolean acceptsSecret(BigInteger secret) {
    return secret.signum() > 0 && secret.compareTo(order) < 0;
  }

  /** Of a secret, or of half a signature, in bytes. */
  public final int scalarSize() {
    return Octets.sizeOf(order);
  }

  abstract LibraryCurve library();

  public abstract EcKey generate(SecureRandom random);

  /** ECDSA over a digest, giving r and s side by side. */
  public abstract byte[] sign(EcKey key, byte[] digest, SecureRandom random);

  public abstract boolean verify(EcKey key, byte[] digest, byte[] signature);

  /** ECDH, giving the x coordinate. */
  public abstract byte[] agree(EcKey ours, EcKey theirs);
}
