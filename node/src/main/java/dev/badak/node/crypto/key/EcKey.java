package dev.badak.node.crypto.key;

import static dev.badak.node.crypto.der.DerWriter.bits;
import static dev.badak.node.crypto.der.DerWriter.explicit;
import static dev.badak.node.crypto.der.DerWriter.integer;
import static dev.badak.node.crypto.der.DerWriter.octets;
import static dev.badak.node.crypto.der.DerWriter.oid;
import static dev.badak.node.crypto.der.DerWriter.sequence;

import dev.badak.node.crypto.der.Der;
import dev.badak.node.crypto.der.Octets;
import dev.badak.node.crypto.failure.Reason;
import java.math.BigInteger;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A key for ECDSA and ECDH. Its point is known to be on its curve. */
public final class EcKey extends AsymmetricKey {
  static final String OID = "1.2.840.10045.2.1";

  public final Curve curve;
  private final byte[] point;
  private final @Nullable BigInteger d;

  /** Whether files give the curve's numbers in place of its name. */
  private final boolean spellsOutCurve;

  EcKey(Curve curve, byte[] point, @Nullable BigInteger d, boolean spellsOutCurve) {
    this.curve = curve;
    this.point = point;
    this.d = d;
    this.spellsOutCurve = spellsOutCurve;
  }

  /** Null unless the bytes are a point of the curve. */
  public static @Nullable EcKey ofPoint(Curve curve, byte[] encoded) {
    byte[] point = curve.decode(encoded);
    return point == null ? null : new EcKey(curve, point, null, false);
  }

  /** The curve must accept the secret. */
  public static EcKey ofSecret(Curve curve, BigInteger secret) {
    return new EcKey(curve, curve.library().pointFor(secret), secret, false);
  }

  static EcKey read(Der parameters, byte @Nullable [] encoded, @Nullable BigInteger secret) {
    Curve curve = Curve.read(parameters);
    if (secret != null && !curve.acceptsSecret(secret)) {
      throw Reason.UNSUPPORTED.failure();
    }
    byte[] point =
        encoded == null ? curve.library().pointFor(secret(secret)) : curve.decode(encoded);
    if (point == null) {
      throw Reason.UNSUPPORTED.failure();
    }
    return new EcKey(curve, point, secret, parameters.tag != Der.OID);
  }

  /** An ECPrivateKey (RFC 5915), which leaves out the curve when it is inside PKCS #8. */
  static EcKey fromSec1(Der fields, @Nullable Der outerParameters) {
    Der parameters = outerParameters != null ? outerParameters : fields.explicit(0);
    Der point = fields.explicit(1);
    if (parameters == null) {
      throw Reason.UNSUPPORTED.failure();
    }
    return read(
        parameters, point == null ? null : point.bits(), Octets.toNumber(fields.get(1).octets()));
  }

  public EcKey spellingOutCurve(boolean spells) {
    return new EcKey(curve, point, d, spells);
  }

  BigInteger d() {
    return secret(d);
  }

  public byte[] secretBytes() {
    return Octets.of(d(), curve.scalarSize());
  }

  private byte[] parameters() {
    return spellsOutCurve ? curve.library().spelledOut() : oid(curve.oid);
  }

  byte[] sec1() {
    return fields(explicit(0, parameters()));
  }

  private byte[] fields(byte[] parameters) {
    return sequence(integer(1), octets(secretBytes()), parameters, explicit(1, bits(point)));
  }

  @Override
  public boolean matches(AsymmetricKey other) {
    return other instanceof EcKey that
        && curve.name.equals(that.curve.name)
        && Arrays.equals(point, that.point);
  }

  @Override
  public PublicKey toPublicKey() {
    return spellsOutCurve ? spellingOutCurve(false).toPublicKey() : super.toPublicKey();
  }

  @Override
  public PrivateKey toPrivateKey() {
    return spellsOutCurve ? spellingOutCurve(false).toPrivateKey() : super.toPrivateKey();
  }

  @Override
  public String type() {
    return "ec";
  }

  @Override
  public boolean isPrivate() {
    return d != null;
  }

  @Override
  public Map<String, Object> details() {
    return Map.of("namedCurve", curve.name);
  }

  @Override
  byte[] algorithm() {
    return sequence(oid(OID), parameters());
  }

  @Override
  public byte[] publicBytes() {
    return point.clone();
  }

  @Override
  byte[] privateBytes() {
    return fields(new byte[0]);
  }

  @Override
  String javaName() {
    return "EC";
  }
}
